// What the pane under the editor shows: a verdict, a program's output, hints.

import { button, element } from "./dom.ts";
import type { FunctionVerdict, Verdict } from "./protocol.ts";
import { outOf, word } from "./words.ts";

export const SIGNS = { passed: "✓", wrong: "✗", crashed: "✗", too_slow: "✗", not_started: "○" };

/** Indented lines are code. */
export function message(text: string, className = "message"): HTMLElement {
  const blocks = text.match(/(^ .*\n?)+|^.+/gm) ?? [];
  const shown = blocks.map((block) =>
    block.startsWith(" ")
      ? code(block)
      : element("p", {}, block.replace(/ (?=[?!:;»])|(?<=«) /g, "\u00a0"))
  );
  return element("div", { className }, ...shown);
}

function code(block: string): HTMLElement {
  // A line with marks under it must not wrap. It scrolls, by the keyboard too.
  const marks = /^ *\^+$/m.test(block) ? { className: "marked", tabIndex: 0 } : {};
  return element("pre", marks, block.replace(/^ {1,2}/gm, "").trimEnd());
}

export function scoreboard(verdict: Verdict, choose: (name: string) => void): HTMLElement {
  const functions = verdict.functions.map((found) => functionRow(found, verdict.shown, choose));
  const questions = verdict.questions.map(([name, answered, said]) => {
    const status = answered ? "passed" : "not_started";
    return element(
      "li",
      {},
      element("span", { className: `chip ${status}` }, ...label(status, name, said)),
    );
  });
  const score = word("score", { score: outOf(verdict.score, verdict.most) });
  const list = element("ul", { className: "chips" }, ...functions, ...questions);
  return element("div", { className: "scoreboard" }, element("h2", {}, score), list);
}

function functionRow(
  found: FunctionVerdict,
  shown: string,
  choose: (name: string) => void,
): HTMLElement {
  const parts = label(found.status, found.name, `${found.verdict} ${found.points}`);
  const className = `chip ${found.status}`;
  if (found.status === "passed") return element("li", {}, element("span", { className }, ...parts));
  const chip = button("", () => choose(found.name), className);
  chip.append(...parts);
  chip.ariaPressed = String(found.name === shown);
  return element("li", {}, chip);
}

function label(status: keyof typeof SIGNS, name: string, said: string): (Node | string)[] {
  const sign = element("span", { ariaHidden: "true" }, SIGNS[status]);
  return [sign, " ", element("code", {}, name), " ", said];
}

export function hints(name: string, all: string[], count: number): HTMLElement {
  const shown = all.slice(0, count).map((text, i) => {
    const title = word("hintTitle", { number: i + 1, total: all.length, name });
    return element("p", {}, element("strong", {}, title), element("br"), text);
  });
  const none = !all.length && element("p", {}, word("noHint", { name }));
  return element("div", { className: "hints" }, none, ...shown);
}
