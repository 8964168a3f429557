// Draws the views of nnkit/live.py. They are on white in both themes, like the lessons' figures.

import { element } from "./dom.ts";
import type { Plane, View } from "./protocol.ts";
import { language } from "./words.ts";

const SIDE = 480;
const INK = "#1d2430";
const COLOURS = ["#c8550a", "#1f66b0"];
const PALE = [[253, 230, 210], [220, 234, 250]];

export function drawn(view: View): HTMLElement {
  if (view.kind === "caption") return element("p", { className: "caption" }, view.title);
  const caption = element("figcaption", {}, view.title);
  return element("figure", { className: view.kind }, caption, body(view));
}

function body(view: Exclude<View, { kind: "caption" }>): HTMLElement {
  switch (view.kind) {
    case "plane":
      return canvas(view.title, (pen) => plane(pen, view));
    case "curve":
      return canvas(view.title, (pen) => curve(pen, view.values));
    case "image":
      return canvas(view.title, (pen) => image(pen, view.pixels));
    case "bars":
      return bars(view.labels, view.shares);
    case "table":
      return table(view);
  }
}

function canvas(label: string, draw: (pen: CanvasRenderingContext2D) => void): HTMLElement {
  const made = element("canvas", { width: SIDE, height: SIDE, role: "img", ariaLabel: label });
  const pen = made.getContext("2d")!;
  Object.assign(pen, { font: "24px system-ui, sans-serif", fillStyle: INK, strokeStyle: INK });
  draw(pen);
  return made;
}

function plane(pen: CanvasRenderingContext2D, view: Plane): void {
  regions(pen, view.heights, view.level);
  const [low, high] = view.bounds;
  const across = (x: number) => SIDE * (x - low) / (high - low);
  const down = (y: number) => SIDE - across(y);
  pen.globalAlpha = 0.25;
  pen.fillRect(across(0), 0, 1.5, SIDE);
  pen.fillRect(0, down(0), SIDE, 1.5);
  pen.globalAlpha = 1;
  pen.fillText(`↑ ${view.axes[1]}`, 8, 28);
  pen.textAlign = "right";
  pen.fillText(`${view.axes[0]} →`, SIDE - 8, SIDE - 10);
  const radius = view.points.length > 30 ? 5 : 12;
  for (const [x, y, group] of view.points) {
    pen.fillStyle = COLOURS[group ? 1 : 0];
    pen.beginPath();
    // The shape says the class too, for those who do not see the colours.
    if (group) pen.arc(across(x), down(y), radius, 0, 2 * Math.PI);
    else pen.rect(across(x) - radius, down(y) - radius, 2 * radius, 2 * radius);
    pen.fill();
  }
  pen.lineWidth = radius / 3;
  for (const [x, y] of view.ringed) {
    pen.beginPath();
    pen.arc(across(x), down(y), 2.1 * radius, 0, 2 * Math.PI);
    pen.stroke();
  }
}

/** Between the grid's points the height is interpolated, so a straight boundary is exact. */
function regions(pen: CanvasRenderingContext2D, heights: number[][], level: number): void {
  const cells = heights.length - 1;
  const sides = new Uint8Array(SIDE * SIDE);
  const picture = pen.createImageData(SIDE, SIDE);
  for (let i = 0; i < sides.length; i++) {
    const x = cells * (i % SIDE + 0.5) / SIDE;
    const y = cells * (1 - (Math.floor(i / SIDE) + 0.5) / SIDE);
    const column = Math.floor(x);
    const along = (row: number[]) => row[column] + (x - column) * (row[column + 1] - row[column]);
    const below = along(heights[Math.floor(y)]);
    sides[i] = Number(below + (y % 1) * (along(heights[Math.floor(y) + 1]) - below) >= level);
    const isEdge = (i % SIDE > 2 && sides[i - 3] !== sides[i]) ||
      (i >= 3 * SIDE && sides[i - 3 * SIDE] !== sides[i]);
    picture.data.set(isEdge ? [29, 36, 48] : PALE[sides[i]], 4 * i);
    picture.data[4 * i + 3] = 255;
  }
  pen.putImageData(picture, 0, 0);
}

function curve(pen: CanvasRenderingContext2D, values: number[]): void {
  const margin = 40;
  const top = Math.max(...values, 1e-9);
  const span = SIDE - 2 * margin;
  pen.fillRect(margin, margin, 1.5, span);
  pen.fillRect(margin, SIDE - margin, span, 1.5);
  pen.fillText(top.toLocaleString(language(), { maximumSignificantDigits: 3 }), 8, 28);
  pen.fillText("0", 16, SIDE - margin + 8);
  Object.assign(pen, { strokeStyle: COLOURS[1], lineWidth: 4, lineJoin: "round" });
  values.forEach((value, i) => {
    pen.lineTo(
      margin + span * i / Math.max(1, values.length - 1),
      SIDE - margin - span * value / top,
    );
  });
  pen.stroke();
}

function image(pen: CanvasRenderingContext2D, pixels: number[][]): void {
  const side = SIDE / pixels.length;
  pixels.forEach((row, y) =>
    row.forEach((ink, x) => {
      pen.globalAlpha = ink;
      pen.fillRect(Math.floor(x * side), Math.floor(y * side), Math.ceil(side), Math.ceil(side));
    })
  );
}

function bars(labels: string[], shares: number[]): HTMLElement {
  const rows = labels.flatMap((label, i) => [
    element("strong", {}, label),
    element("progress", { value: shares[i] || 0, ariaLabel: label }),
    element("span", {}, (shares[i] || 0).toLocaleString(language(), { style: "percent" })),
  ]);
  return element("div", {}, ...rows);
}

function table(view: Extract<View, { kind: "table" }>): HTMLElement {
  const head = element("tr", {}, ...view.headings.map((text) => element("th", {}, text)));
  const rows = view.rows.map((cells, i) => {
    const row = element("tr", {}, ...cells.map((text) => element("td", {}, text)));
    row.classList.toggle("flagged", view.flagged.includes(i));
    if (i === view.current) row.ariaCurrent = "step";
    return row;
  });
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows));
}
