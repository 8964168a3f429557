// What the teacher's tabs share.

import type { Api } from "./api.ts";
import { type Child, element } from "./dom.ts";

export interface About {
  title: string;
  released: string[];
  hasRoster: boolean;
  code: string;
  address: string;
  picture: string;
  students: { id: string; name: string; removed: boolean }[];
  problem: string;
}

export class Desk {
  constructor(
    readonly api: Api,
    readonly pane: HTMLElement,
    readonly about: About,
    readonly exercise: string,
    readonly refresh: () => Promise<void>,
  ) {}

  ask<T>(method: string, path: string, body?: unknown): Promise<T> {
    return this.api.json<T>(method, `class${path}`, body);
  }

  async change(method: string, path: string, body?: unknown): Promise<void> {
    await this.ask(method, path, body);
    await this.refresh();
  }

  /** Draws again whenever the answer changes, for as long as the tab is shown. */
  async follow<T>(path: string, pause: number, draw: (answer: T) => void): Promise<void> {
    let last = "";
    while (this.pane.isConnected) {
      const trouble = document.getElementById("trouble")!;
      try {
        const answer = await this.ask<T & { problem?: string }>("GET", path);
        trouble.textContent = answer.problem ?? "";
        // Not under a finger that is on its way down, or the click would be lost.
        if (JSON.stringify(answer) !== last && !this.pane.matches(":active")) {
          last = JSON.stringify(answer);
          this.keepingFocus(() => draw(answer));
        }
      } catch (error) {
        trouble.textContent = (error as Error).message;
      }
      await new Promise((end) => setTimeout(end, pause));
    }
  }

  private keepingFocus(draw: () => void): void {
    const name = (control: Element) => control.ariaLabel ?? control.textContent;
    const focused = this.pane.contains(document.activeElement) && name(document.activeElement!);
    draw();
    const twin = focused &&
      [...this.pane.querySelectorAll("button")].find((b) => name(b) === focused);
    if (twin) twin.focus({ preventScroll: true });
  }
}

export function table(headings: string[], rows: Child[][]): HTMLElement {
  const head = element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)));
  const body = rows.map((cells) =>
    element("tr", {}, ...cells.map((cell) => element("td", {}, cell)))
  );
  const whole = element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
  return element("div", { className: "sheet" }, whole);
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return element("section", {}, element("h2", {}, title), ...children);
}

export function row(...children: Child[]): HTMLElement {
  return element("div", { className: "row" }, ...children);
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return element("label", { className: "field" }, label, control);
}

export function listing(lines: [text: string, isAtFault: boolean][]): HTMLElement {
  const shown = lines.map(([text, isAtFault]) =>
    element("span", { className: isAtFault ? "at-fault" : "" }, text || " ")
  );
  return element("pre", { className: "listing", tabIndex: 0 }, ...shown);
}

export function numbered(code: string, atFault: (number | null)[] = []): HTMLElement {
  const lines = code.trimEnd().split("\n").slice(0, 3000);
  return listing(
    lines.map((text, i) => [`${String(i + 1).padStart(3)}  ${text}`, atFault.includes(i + 1)]),
  );
}
