// Seeing and adjusting marks, marking written answers, returning feedback, and the export.

import { segment } from "./api.ts";
import { announce, button, closeButton, dialog, download, element, fill } from "./dom.ts";
import { message } from "./results.ts";
import { type Desk, field, numbered, row, section, table } from "./teacher_desk.ts";
import { dateInput } from "./teacher_exercises.ts";
import { dateAndTime, word } from "./words.ts";

interface Row {
  id: string;
  name: string;
  time: string | null;
  automatic: string;
  total: string;
  held: boolean;
  remarks: string[];
}

interface Markable {
  most: number;
  points: string;
  comment: string;
}

interface HandIn {
  code: string;
  receipt: string;
  time: string | null;
  counts: boolean;
  dropped: boolean;
}

interface Work extends Row, Markable {
  work: string;
  handIns: HandIn[];
  extension: string;
  code: string;
  functions: [verdict: string, message: string][];
  questions: (Markable & { name: string; text: string; answer: string })[];
}

export async function showMarks(desk: Desk): Promise<void> {
  const { rows, notes } = await desk.ask<{ rows: Row[]; notes: string[] }>(
    "GET",
    `/marks/${desk.exercise}`,
  );
  const cells = rows.map((found) => [
    button(found.name, () => showWork(desk, found.id), "link"),
    found.time ? dateAndTime(found.time) : "",
    found.automatic,
    found.held
      ? element("span", { className: "chip note" }, word("held"))
      : element("strong", {}, found.total),
    found.remarks.join(" · "),
  ]);
  const actions = row(
    button(word("giveBack"), async () => {
      announce(word("givenBack", await desk.ask("POST", `/returns/${desk.exercise}`)));
    }, "primary"),
    ...[".csv", ".xlsx"].map((suffix) =>
      button(word("export", { suffix }), () => exportAll(desk, suffix))
    ),
    button(word("refresh"), desk.refresh),
  );
  const headings = ["student", "handedIn", "automatic", "total", "remarks"].map((key) => word(key));
  const said = notes.map((note) => message(note, "message note"));
  fill(desk.pane, section(word("marks"), actions, ...said, table(headings, cells)));
}

async function exportAll(desk: Desk, suffix: string): Promise<void> {
  const { data, count, held } = await desk.ask<{ data: string; count: number; held: number }>(
    "POST",
    "/export",
    { suffix },
  );
  download(
    `${desk.about.title}${suffix}`,
    Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
  );
  announce(word("exported", { count, held }));
}

async function showWork(desk: Desk, id: string): Promise<void> {
  const work = await desk.ask<Work>("GET", `/marks/${desk.exercise}/${segment(id)}`);
  const questions = work.questions.map((question) =>
    element(
      "div",
      {},
      element("h3", {}, question.text),
      element("pre", { className: "output" }, question.answer || word("notAnswered")),
      marking(desk, work, question, question.name),
    )
  );
  const verdicts = work.functions.map(([verdict, said]) =>
    said
      ? element("details", {}, element("summary", {}, verdict), message(said))
      : element("div", {}, verdict)
  );
  const until = dateInput(word("extension"), work.extension);
  const extension = form(
    async () => {
      await desk.change("POST", `/extensions/${desk.exercise}`, { student: id, due: until.value });
      announce(word(until.value ? "extended" : "notExtended", { name: work.name }));
    },
    field(word("extension"), until),
    element("button", {}, word("extend")),
  );
  dialog(
    `${work.name} · ${desk.exercise}`,
    ...work.remarks.map((remark) => message(remark, "message note")),
    ...questions,
    ...verdicts,
    work.code && numbered(work.code),
    element("h3", {}, word("ownTotal")),
    element("small", {}, word("ownTotalWhy")),
    marking(desk, work, work, ""),
    extension,
    work.handIns.length > 0 && handIns(desk, work),
    closeButton(),
  );
}

function handIns(desk: Desk, work: Work): HTMLElement {
  const rows = work.handIns.map(({ code, receipt, time, counts, dropped }) => {
    const body = { student: work.id, code, undo: dropped };
    const toggle = () => desk.change("POST", `/drops/${desk.exercise}`, body);
    return [
      time ? dateAndTime(time) : "",
      receipt,
      counts ? word("counts") : dropped && word("dropped"),
      button(word(dropped ? "bringBack" : "setAside"), toggle),
    ];
  });
  return table([word("handedIn"), word("receipt"), "", ""], rows);
}

function marking(desk: Desk, work: Work, part: Markable, question: string): HTMLElement {
  const points = element("input", { value: part.points, inputMode: "decimal", size: 5 });
  const comment = element("textarea", { value: part.comment, rows: 1 });
  const save = async () => {
    const body = {
      student: work.id,
      work: work.work,
      question,
      points: points.value,
      comment: comment.value,
    };
    await desk.change("POST", `/marks/${desk.exercise}`, body);
    announce(word("markSaved", { name: work.name }));
  };
  return form(
    save,
    field(word(question ? "pointsOutOf" : "totalOutOf", { most: part.most }), points),
    field(word("comment"), comment),
    element("button", { className: "primary" }, word(question ? "saveMark" : "saveTotal")),
  );
}

/** It stays open until the server has agreed, so that a slip costs no comment. */
function form(save: () => Promise<void>, ...children: HTMLElement[]): HTMLElement {
  const problem = element("p", { role: "alert", className: "problem" });
  const made = element("form", { className: "row" }, ...children, problem);
  made.onsubmit = (event) => {
    event.preventDefault();
    save().then(
      () => made.closest("dialog")?.close(),
      (error) => problem.textContent = error.message,
    );
  };
  return made;
}
