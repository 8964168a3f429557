// Small helpers for the page. Text goes in as text, never as HTML.

import { word } from "./words.ts";

export type Child = Node | string | false | undefined;

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, label);
}

let fading: ReturnType<typeof setTimeout> | undefined;

export function announce(text: string): void {
  byId("toast").textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => byId("toast").textContent = "", 9000);
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Opens the one dialog. Any button in it closes it, apart from a form's. */
export function dialog(title: string, ...children: Child[]): void {
  const box = byId<HTMLDialogElement>("dialog");
  fill(box, element("h2", { id: "dialog-title" }, title), ...children);
  box.onclick = ({ target }) => {
    if ((target as Element).closest("button[type=button]")) box.close();
  };
  box.showModal();
}

/** For the dialog: a button that does nothing but close it. */
export function closeButton(label: "close" | "cancel" = "close"): HTMLButtonElement {
  return button(word(label), () => {});
}

/** A whole page in the dialog, where it can run nothing. */
export function showPage(title: string, html: string, ...children: Child[]): void {
  const frame = element("iframe", { title });
  frame.setAttribute("sandbox", "");
  frame.srcdoc = html;
  dialog(title, frame, ...children);
}

export function base64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function reveal(target: HTMLElement): void {
  target.scrollIntoView({ block: "nearest" });
}
