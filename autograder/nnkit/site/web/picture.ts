// A live picture's controls. What they show is computed in Python, by the exercise's live.py.

import { button, byId, element, fill } from "./dom.ts";
import { pad } from "./pad.ts";
import type { Control, Frame } from "./protocol.ts";
import { Cancelled, Problem, type Python } from "./python.ts";
import { message } from "./results.ts";
import { drawn } from "./views.ts";
import { word } from "./words.ts";

const FRAME = 60; // ms, at least

export class Picture {
  private source = { exercise: "", code: "" };
  private values: Record<string, unknown> = {};
  private widgets = new Map<string, (control: Control) => void>();
  private plays = 0;

  constructor(private readonly python: Python) {}

  clear(): void {
    this.plays++;
    this.values = {};
    this.widgets.clear();
    fill(byId("controls"));
    fill(byId("views"));
  }

  show(exercise: string, code: string): Promise<void> {
    this.source = { exercise, code };
    if (!this.widgets.size) {
      fill(byId("views"), element("p", { className: "quiet" }, word("working")));
    }
    return this.play("");
  }

  private async play(name: string): Promise<void> {
    const play = ++this.plays;
    try {
      const request = { action: "picture", ...this.source, values: this.values, name } as const;
      let frame = await this.python.ask<Frame>(request);
      const { turn } = this.python;
      for (let count = 1; frame.views && play === this.plays; count++) {
        frame.controls.forEach((control) => this.update(control));
        fill(byId("views"), ...frame.views.map(drawn));
        const pause = new Promise((end) => setTimeout(end, FRAME));
        frame = await this.python.ask<Frame>({ action: "frame" });
        await pause;
        if (this.python.turn !== turn + count) return; // Check, say, was pressed meanwhile
      }
    } catch (error) {
      if (error instanceof Cancelled) return;
      if (!(error instanceof Problem)) throw error;
      this.clear();
      fill(byId("views"), message(error.message, "message note"));
    }
  }

  private update(control: Control): void {
    if (!this.widgets.has(control.name)) {
      const [widget, update] = widgetFor(control, (value) => {
        this.values[control.name] = value;
        this.play(control.name);
      });
      this.widgets.set(control.name, update);
      byId("controls").append(widget);
    }
    this.values[control.name] = control.value;
    this.widgets.get(control.name)!(control);
  }
}

type Widget = [HTMLElement, (control: Control) => void];

function widgetFor(control: Control, set: (value: unknown) => void): Widget {
  const caption = element("span", {}, control.label);
  switch (control.kind) {
    case "choice": {
      const options = control.options.map((text) => element("option", {}, text));
      const select = element("select", { onchange: () => set(select.selectedIndex) }, ...options);
      return [
        element("label", {}, caption, select),
        (now) => select.selectedIndex = Number(now.value),
      ];
    }
    case "stepper":
      return stepper(caption, set);
    case "button": {
      let presses = control.value;
      return [button(control.label, () => set(++presses)), () => {}];
    }
    case "pad": {
      const [surface, redraw] = pad(control.label, set);
      return [surface, (now) => now.kind === "pad" && redraw(now.value)];
    }
  }
}

function stepper(caption: HTMLElement, set: (value: number) => void): Widget {
  const slider = element("input", { type: "range", min: "0" });
  const move = (steps: number) => {
    slider.valueAsNumber += steps;
    set(slider.valueAsNumber);
  };
  slider.oninput = () => move(0);
  const row = element(
    "div",
    { className: "stepper" },
    element("label", {}, caption, slider),
    button(word("back"), () => move(-1)),
    button(word("forward"), () => move(1)),
  );
  return [row, (now) => {
    if (now.kind === "stepper") Object.assign(slider, { max: now.most, value: now.value });
  }];
}
