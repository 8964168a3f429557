// The teacher's page. It runs no student's code, and puts in all that they wrote as text.

import { Api, Refusal } from "./api.ts";
import { announce, button, byId, element, fill } from "./dom.ts";
import { offerPreferences } from "./preferences.ts";
import { type About, Desk } from "./teacher_desk.ts";
import { showExercises } from "./teacher_exercises.ts";
import { showLive } from "./teacher_live.ts";
import { showMarks } from "./teacher_marks.ts";
import { showStudents } from "./teacher_students.ts";
import { learn, word } from "./words.ts";

const TABS = { live: showLive, exercises: showExercises, marks: showMarks, students: showStudents };

const api = new Api("teacher", location.hash.slice(1).replace(/[^\w-]/g, "") || undefined);
let tab: keyof typeof TABS | undefined;
let exercise = "";

async function show(): Promise<void> {
  const about = await api.json<About>("GET", "class");
  api.remember();
  tab ??= about.released.length ? "live" : "exercises";
  exercise = about.released.includes(exercise) ? exercise : about.released.at(-1) ?? "";
  byId("class-name").textContent = document.title = about.title;
  byId("trouble").textContent = about.problem;
  fill(byId("tabs"), ...(Object.keys(TABS) as (keyof typeof TABS)[]).map(tabButton));
  const picker = byId<HTMLSelectElement>("exercise");
  fill(picker, ...about.released.map((id) => element("option", { selected: id === exercise }, id)));
  const needsOne = tab === "live" || tab === "marks";
  picker.hidden = !needsOne || !exercise;
  // A new pane each time: whatever was still filling the old one sees that it is gone.
  const pane = element("div", {}, element("p", { className: "quiet" }, word("working")));
  fill(byId("desk"), pane);
  if (needsOne && !exercise) fill(pane, element("p", {}, word("nothingReleased")));
  else await TABS[tab](new Desk(api, pane, about, exercise, show));
}

function tabButton(name: keyof typeof TABS): HTMLElement {
  const made = button(word(name), async () => {
    tab = name;
    await show();
    if (document.activeElement === document.body) byId(`tab-${name}`).focus();
  });
  return Object.assign(made, { id: `tab-${name}`, ariaPressed: String(name === tab) });
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  announce(event.reason.message);
  const hasNothing = !byId("desk").querySelector("table, section");
  if (hasNothing) {
    fill(
      byId("desk"),
      element("p", {}, event.reason.status === 401 ? word("needsLink") : event.reason.message),
    );
  }
});
addEventListener("hashchange", () => location.reload());
learn(JSON.parse(byId("settings").textContent!));
offerPreferences(show);
byId("exercise").onchange = ({ target }) => {
  exercise = (target as HTMLSelectElement).value;
  show();
};
byId("sign-out").onclick = () => {
  api.forget();
  location.reload();
};
document.body.classList.remove("loading");
show();
