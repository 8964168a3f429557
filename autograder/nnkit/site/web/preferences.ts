// The language and the theme: the browser's own, until another is chosen.

import { byId } from "./dom.ts";
import { attempt } from "./store.ts";
import { language, speak } from "./words.ts";

function remembered(name: string): string | null | undefined {
  return attempt(() => localStorage.getItem(`nnkit-${name}`));
}

function remember(name: string, value: string): void {
  attempt(() => localStorage.setItem(`nnkit-${name}`, value));
}

export function offerPreferences(onLanguage: () => void): void {
  const root = document.documentElement;
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = remembered("theme") ?? (isDark ? "dark" : "light");
  byId("theme").onclick = () => {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    remember("theme", root.dataset.theme);
  };
  const select = byId<HTMLSelectElement>("language");
  speak(remembered("language") ?? navigator.language.slice(0, 2));
  select.value = language();
  select.onchange = () => {
    speak(select.value);
    remember("language", select.value);
    onLanguage();
  };
}

/** A menu closes once it is used, on Escape, and on a click elsewhere. */
export function closeMenusPolitely(): void {
  const close = (except?: Element | null) => {
    for (const menu of document.querySelectorAll<HTMLDetailsElement>("details.menu[open]")) {
      if (menu === except) continue;
      if (menu.contains(document.activeElement)) menu.querySelector("summary")!.focus();
      menu.open = false;
    }
  };
  addEventListener(
    "click",
    ({ target }) => close((target as Element).closest("summary")?.parentElement),
    true,
  );
  addEventListener("keydown", ({ key }) => key === "Escape" && close());
}
