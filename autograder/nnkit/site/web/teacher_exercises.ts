// Releasing exercises, and their due dates.

import { announce, button, element, fill } from "./dom.ts";
import { type Desk, row, section, table } from "./teacher_desk.ts";
import { word } from "./words.ts";

interface Listed {
  id: string;
  title: string;
  released: boolean;
  changed: boolean;
  due: string;
  groups: Record<string, string>;
}

/** Dates that are typed and not yet sent: releasing another exercise must not wipe them. */
const typed = new Map<string, { due: string; group: string }>();

export async function showExercises(desk: Desk): Promise<void> {
  const { exercises, groups, timezone } = await desk.ask<
    { exercises: Listed[]; groups: string[]; timezone: string }
  >("GET", "/exercises");
  const rows = exercises.map((exercise) => {
    const state = exercise.changed ? "changed" : exercise.released ? "released" : "notReleased";
    const tone = exercise.changed ? "note" : exercise.released ? "passed" : "not_started";
    const others = Object.entries(exercise.groups).map(([group, due]) => `${group}: ${due}`);
    return [
      `${exercise.id}: ${exercise.title}`,
      element("span", { className: `chip ${tone}` }, word(state)),
      element("div", {}, dating(desk, exercise, groups), element("small", {}, others.join(" · "))),
    ];
  });
  const headings = [word("exercise"), word("state"), word("dueIn", { zone: timezone })];
  fill(desk.pane, section(word("exercises"), table(headings, rows)));
}

function dating(desk: Desk, exercise: Listed, groups: string[]): HTMLElement {
  const { id } = exercise;
  const due = dateInput(word("dueOf", { name: id }), exercise.due);
  const options = ["", ...groups].map((value) =>
    element("option", { value }, value || word("wholeClass"))
  );
  const group = element("select", { ariaLabel: word("group"), hidden: !groups.length }, ...options);
  due.value = typed.get(id)?.due ?? due.value;
  group.value = typed.get(id)?.group ?? "";
  due.oninput = group.oninput = () => typed.set(id, { due: due.value, group: group.value });
  const action = word(exercise.released ? "update" : "release");
  const release = button(action, async () => {
    if (!due.reportValidity()) return;
    // An untouched date is not sent again: it may have seconds, or a zone, that the field lacks.
    const isNew = due.value !== due.defaultValue || group.value;
    release.disabled = true;
    announce(word("working"));
    await desk.ask("PUT", `/exercises/${id}`, {
      due: isNew ? due.value : null,
      group: group.value,
    }).finally(() => release.disabled = false);
    typed.delete(id);
    await desk.refresh();
    announce(word("wasReleased", { name: id }));
  }, exercise.released && !exercise.changed ? "" : "primary");
  release.ariaLabel = `${action} ${id}`;
  const withdraw = button(word("withdraw"), async () => {
    await desk.change("DELETE", `/exercises/${id}`);
    announce(word("withdrawn", { name: id }));
  });
  withdraw.ariaLabel = `${word("withdraw")} ${id}`;
  return row(due, group, release, exercise.released && withdraw);
}

export function dateInput(label: string, written = ""): HTMLInputElement {
  return element("input", {
    type: "datetime-local",
    ariaLabel: label,
    defaultValue: written.replace(" ", "T"),
  });
}
