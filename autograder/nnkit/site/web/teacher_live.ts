// The live view: who needs help, the mistakes being made, and students against functions.

import { segment } from "./api.ts";
import { button, byId, closeButton, dialog, element, fill } from "./dom.ts";
import type { FunctionVerdict } from "./protocol.ts";
import { message, SIGNS } from "./results.ts";
import { type Desk, listing, numbered, row, section, table } from "./teacher_desk.ts";
import { word } from "./words.ts";

type Status = FunctionVerdict["status"];

interface Mistake {
  function: string;
  title: string;
  students: string[];
}

interface Live {
  functions: string[];
  students: { id: string; name: string; statuses: Record<string, Status>; handedIn?: boolean }[];
  calls: { id: string; exercise: string; minutes: number; text: string }[];
  stuck: { id: string; on: string; minutes: number; tries: number }[];
  mistakes: Mistake[];
}

const PAUSE = 500; // ms
const LONGEST_LIST = 8;

export function showLive(desk: Desk): void {
  desk.follow<Live>(`/live/${desk.exercise}`, PAUSE, (live) => {
    const names = new Map(live.students.map(({ id, name }) => [id, name]));
    const who = (id: string, exercise = desk.exercise) =>
      button(names.get(id)!, () => showCode(desk, exercise, id, names.get(id)!), "link");
    const calls = live.calls.map(({ id, exercise, minutes, text }) =>
      row(
        who(id, exercise),
        element("span", {}, `${exercise} · ${word("minutes", { minutes })}`),
        text && element("q", {}, text),
        button(word("helped"), () => desk.ask("DELETE", `/help/${id}`)),
      )
    );
    const stuck = live.stuck.slice(0, LONGEST_LIST).map(({ id, on, minutes, tries }) =>
      row(
        who(id),
        element("code", {}, on),
        element("small", {}, word("stuckFor", { minutes, tries })),
      )
    );
    const mistakes = live.mistakes.slice(0, LONGEST_LIST).map((mistake) =>
      row(
        element("strong", { className: "badge" }, String(mistake.students.length)),
        element("span", {}, element("code", {}, mistake.function), " ", mistake.title),
        button(word("example"), () => project(desk, mistake, 0)),
      )
    );
    const orNobody = (rows: HTMLElement[]) =>
      rows.length ? rows : [element("p", { className: "quiet" }, word("none"))];
    const grid = live.students.map(({ id, statuses, handedIn }) => [
      who(id),
      ...live.functions.map((name) => sign(statuses[name])),
      handedIn ? "✓" : "",
    ]);
    const passing = (name: string) =>
      live.students.filter(({ statuses }) => statuses[name] === "passed").length;
    const headings = live.functions.map((name) => `${name} (${passing(name)}/${names.size})`);
    fill(
      desk.pane,
      element(
        "div",
        { className: "columns" },
        element(
          "div",
          {},
          section(word("calls"), ...orNobody(calls)),
          section(word("stuck"), ...orNobody(stuck)),
        ),
        section(word("mistakes"), ...orNobody(mistakes)),
      ),
      section(word("lastChecks"), table([word("student"), ...headings, word("handedIn")], grid)),
    );
  });
}

function sign(status?: Status): HTMLElement | undefined {
  return status &&
    element("span", { className: `chip ${status}` }, `${SIGNS[status]} ${word(status)}`);
}

async function showCode(desk: Desk, exercise: string, id: string, name: string): Promise<void> {
  const path = `/live/${exercise}/${id}`;
  const { code, functions } = await desk.ask<{ code: string; functions: FunctionVerdict[] }>(
    "GET",
    path,
  );
  const failing = functions.filter((found) => found.message && !found.blames);
  const said = failing.map((found) => message(found.message, `message ${found.status}`));
  const shown = code
    ? numbered(code, failing.map(({ line }) => line))
    : element("p", {}, word("noCode"));
  dialog(`${name} · ${exercise}`, shown, ...said, closeButton());
  const marked = byId("dialog").querySelector<HTMLElement>(".at-fault");
  shown.scrollTo(0, marked ? marked.offsetTop - shown.clientHeight / 2 : 0);
}

async function project(desk: Desk, mistake: Mistake, turn: number): Promise<void> {
  const id = mistake.students[turn % mistake.students.length];
  const path = `/live/${desk.exercise}/${id}/${segment(mistake.function)}`;
  const lines = listing(await desk.ask<[string, boolean][]>("GET", path));
  const another = mistake.students.length > 1 &&
    button(word("another"), () => project(desk, mistake, turn + 1));
  dialog(
    mistake.function,
    element("div", { className: "projected" }, lines, element("p", {}, mistake.title)),
    another,
    closeButton(),
  );
}
