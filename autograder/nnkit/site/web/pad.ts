// A square to draw on, with a mouse, a pen or a finger.

import { button, element } from "./dom.ts";
import type { Point } from "./protocol.ts";
import { word } from "./words.ts";

const SIDE = 480;

export function pad(
  label: string,
  set: (strokes: Point[][]) => void,
): [HTMLElement, (strokes: Point[][]) => void] {
  const canvas = element("canvas", { width: SIDE, height: SIDE, role: "img", ariaLabel: label });
  const pen = canvas.getContext("2d")!;
  let strokes: Point[][] = [];
  let isDrawing = false;

  function redraw(): void {
    pen.clearRect(0, 0, SIDE, SIDE);
    Object.assign(pen, { lineWidth: SIDE / 16, lineCap: "round", lineJoin: "round" });
    for (const stroke of strokes) {
      pen.beginPath();
      for (const [x, y] of [stroke[0], ...stroke]) pen.lineTo(x * SIDE, y * SIDE + 0.01);
      pen.lineTo(stroke.at(-1)![0] * SIDE, stroke.at(-1)![1] * SIDE);
      pen.stroke();
    }
  }

  function extend(event: PointerEvent): void {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    strokes.at(-1)!.push([(event.clientX - left) / width, (event.clientY - top) / height]);
    redraw();
  }

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    isDrawing = true;
    strokes = [...strokes, []];
    extend(event);
  };
  canvas.onpointermove = (event) => isDrawing && extend(event);
  canvas.onlostpointercapture = () => {
    isDrawing = false;
    set(strokes);
  };
  const clear = button(word("clear"), () => set([]));
  const surface = element("div", { className: "pad" }, element("span", {}, label), canvas, clear);
  return [surface, (now) => {
    if (!isDrawing) strokes = now;
    redraw();
  }];
}
