// The current language, and every text in it.

import type { Exercise, Texts } from "./course.ts";

let translations: Record<string, Texts> = {};
let current = "en";

export function learn(texts: Record<string, Texts>): void {
  translations = texts;
}

export function language(): string {
  return current;
}

export function speak(code: string): void {
  current = document.documentElement.lang = code in translations ? code : "en";
  for (const element of document.querySelectorAll<HTMLElement>("[data-word]")) {
    element.textContent = word(element.dataset.word!);
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.setAttribute("aria-label", word(element.dataset.label!));
  }
}

export function course(): Texts {
  return translations[current];
}

export function exerciseNamed(id: string): Exercise | undefined {
  return course().exercises.find((exercise) => exercise.id.toLowerCase() === id.toLowerCase());
}

export function word(key: string, values: Record<string, string | number> = {}): string {
  return (course()?.words[key] ?? key).replace(/{(\w+)}/g, (_field, name) => String(values[name]));
}

export function outOf(score: number, most: number): string {
  return `${score.toLocaleString(current)}/${most.toLocaleString(current)}`;
}

export function dateAndTime(time: number | string): string {
  return new Date(time).toLocaleString(current, { dateStyle: "medium", timeStyle: "short" });
}

/** For JSON. Half of an emoji is no text, and Python would refuse the whole request. */
export function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
