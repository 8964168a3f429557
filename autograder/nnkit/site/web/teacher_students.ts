// Who is in the class: the code, the links, and renaming, merging or removing a student.

import { announce, button, closeButton, dialog, download, element, fill } from "./dom.ts";
import { type About, type Desk, field, row, section, table } from "./teacher_desk.ts";
import { word } from "./words.ts";

type Student = About["students"][number];

export function showStudents(desk: Desk): void {
  desk.follow<About>("", 1000, (about) => {
    const door = button(
      word(about.code ? "closeDoor" : "openDoor"),
      () => desk.ask("PUT", "/door", { open: !about.code }),
    );
    const entrance = row(
      about.code && element("strong", { className: "code" }, about.code),
      about.code && button(word("project"), () => project(about), "primary"),
      !about.hasRoster && door,
      button(word("links"), async () => {
        const page = await desk.api.fetch("api/class/links", { method: "POST" });
        download(`${about.title}-links.html`, await page.text());
      }),
    );
    const how = word(about.hasRoster ? "byLink" : about.code ? "byCode" : "closed", {
      url: about.address,
    });
    const rows = about.students.map((
      student,
    ) => [student.name, actions(desk, student, about.students)]);
    fill(
      desk.pane,
      section(word("gettingIn"), element("p", {}, how), entrance),
      section(
        `${word("students")} (${about.students.filter(({ removed }) => !removed).length})`,
        table([word("student"), ""], rows),
      ),
    );
  });
}

function project({ address, code, picture }: About): void {
  const shown = element(
    "div",
    { className: "projected centred" },
    element("p", {}, address),
    element("img", { src: picture, alt: "" }),
    element("strong", { className: "code" }, code),
  );
  dialog(word("gettingIn"), shown, closeButton());
}

function actions(desk: Desk, student: Student, everyone: Student[]): HTMLElement {
  const { id, name } = student;
  const path = `/students/${id}`;
  const action = (key: string, onclick: () => void) =>
    Object.assign(button(word(key), onclick), { ariaLabel: `${word(key)}: ${name}` });
  const confirm = (key: string, control: HTMLElement, go: () => void) =>
    action(
      key,
      () =>
        dialog(
          `${word(key)}: ${name}`,
          control,
          button(word(key), go, "primary"),
          closeButton("cancel"),
        ),
    );
  const letIn = async (how: string) => {
    const { code, link, picture } = await desk.ask<Record<string, string>>(
      "POST",
      `${path}/${how}`,
    );
    dialog(
      name,
      element("p", {}, word("passWhy", { url: desk.about.address })),
      element(
        "div",
        { className: "centred" },
        element("strong", { className: "code" }, code),
        element("img", { src: picture, alt: "" }),
      ),
      element("pre", { className: "output" }, link),
      closeButton(),
    );
  };
  if (student.removed) {
    return row(action("bringBack", () => desk.ask("PUT", `${path}/removed`, { removed: false })));
  }
  const newName = element("input", { value: name, maxLength: 60 });
  const others = everyone.filter((other) => other !== student && !other.removed);
  const into = element("select");
  const merge = confirm(
    "merge",
    field(word("mergeWhy"), into),
    () =>
      into.value
        ? desk.ask("POST", `${path}/merge`, { into: into.value })
        : announce(word("nobodyChosen")),
  );
  // Filled on demand: a list of the whole class in every row would be the square of it.
  merge.addEventListener(
    "click",
    () =>
      fill(
        into,
        element("option"),
        ...others.map((other) => element("option", { value: other.id }, other.name)),
      ),
  );
  return row(
    action("letIn", () => letIn("pass")),
    confirm(
      "rename",
      field(word("name"), newName),
      () => desk.ask("PUT", `${path}/name`, { name: newName.value }),
    ),
    others.length > 0 && merge,
    confirm("newLink", element("p", {}, word("newLinkWhy")), () => letIn("link")),
    confirm(
      "remove",
      element("p", {}, word("removeWhy")),
      () => desk.ask("PUT", `${path}/removed`, { removed: true }),
    ),
  );
}
