// One exercise: its lesson, its editor, and what the buttons do.

import type { Exercise } from "./course.ts";
import {
  announce,
  button,
  byId,
  closeButton,
  dialog,
  download,
  element,
  fill,
  reveal,
} from "./dom.ts";
import { Editor } from "./editor.ts";
import { Picture } from "./picture.ts";
import type { Ran, Verdict } from "./protocol.ts";
import { Cancelled, Problem, type Python } from "./python.ts";
import { answerIn, questionBox } from "./questions.ts";
import { hints, message, scoreboard } from "./results.ts";
import type { Store } from "./store.ts";
import { course, dateAndTime, word } from "./words.ts";

export class Workspace {
  exercise!: Exercise;
  onChecked: (verdict: Verdict, code: string) => void = () => {};
  readonly editor = new Editor(byId("editor"), (code) => this.typed(code));
  private readonly results = byId("results");
  private readonly picture: Picture;
  private last?: { code: string; verdict: Verdict };
  private carrying: Promise<unknown> = Promise.resolve();
  private jobs = 0;

  constructor(private readonly store: Store, private readonly python: Python) {
    this.picture = new Picture(python);
    const actions: Record<string, () => unknown> = {
      check: () => this.check(),
      run: () => this.run(),
      stop: () => this.stop(),
      hint: () => this.hint(),
      download: () => this.download(),
      reset: () => this.reset(),
      refresh: () => this.refresh(),
      backups: () => this.listBackups(),
      "show-lesson": () => this.showTab("lesson"),
      "show-picture": () => this.showTab("picture"),
      redraw: () => this.showTab("picture"),
      "to-code": () => {
        byId("bench").scrollIntoView();
        byId("check").focus({ preventScroll: true });
      },
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  }

  open(exercise: Exercise): void {
    this.leave();
    this.exercise = exercise;
    this.last = undefined;
    byId("lesson").innerHTML = exercise.lesson;
    byId("reading").scrollTo(0, 0);
    byId("filename").textContent = `${exercise.id}.py`;
    byId("download").textContent = word("download", { name: `${exercise.id}.py` });
    byId("refresh").hidden = !exercise.carries.length;
    byId("show-picture").hidden = !exercise.hasPicture;
    fill(byId("questions"), ...exercise.questions.map((found) => questionBox(found, this.editor)));
    fill(this.results, element("p", { className: "quiet" }, word("invitation")));
    this.showTab("lesson");
    this.load();
  }

  leave(): void {
    this.python.forget();
    this.picture.clear();
  }

  /** After a change in another tab, a restore, or an erasure. */
  follow(id: string): void {
    if (id !== this.exercise?.id) return;
    const draft = this.store.open(id);
    if (!draft) return this.open(this.exercise);
    this.editor.change(draft.code);
    this.showAnswers();
  }

  async check(name = ""): Promise<void> {
    const { id } = this.exercise;
    await this.job(async () => {
      const { code } = this.editor;
      const show = (verdict: Verdict) => this.showVerdict(verdict, code);
      const verdict = await this.python.ask<Verdict, Verdict>({
        action: "check",
        exercise: id,
        code,
        name,
      }, show);
      show(verdict);
      const { score, most, passed } = verdict;
      const isAnswered = verdict.questions.every(([, answered]) => answered);
      const checked = {
        score,
        most,
        passed: passed && isAnswered,
        stale: code !== this.editor.code,
      };
      // An untouched skeleton is no draft: it goes on following the language, and earlier work.
      if (this.store.draft(id)) this.store.write(id, { code: this.editor.code, checked });
      this.onChecked(verdict, code);
    });
  }

  private load(): void {
    const { id, starter } = this.exercise;
    const draft = this.store.open(id);
    this.editor.open(draft?.code ?? starter, word("editor", { name: id }));
    this.showAnswers();
    if (draft || !Object.keys(this.earlierDrafts()).length) return;
    this.carrying = this.freshCode().then((code) => {
      if (this.exercise.id !== id || this.store.draft(id)) return;
      this.editor.open(code, word("editor", { name: id }));
      this.editor.scrollTo(this.editor.lineOf(this.exercise.functions[0]));
    }, () => {}); // the placeholders stay, and a check says what to do
  }

  private typed(code: string): void {
    this.store.write(this.exercise.id, { code });
    this.showAnswers();
    this.results.classList.toggle("stale", Boolean(this.last) && this.last!.code !== code);
  }

  private showAnswers(): void {
    const boxes = byId("questions").querySelectorAll("textarea");
    this.exercise.questions.forEach((question, i) => {
      if (boxes[i] !== document.activeElement) {
        boxes[i].value = answerIn(this.editor.code, question);
      }
    });
  }

  private earlierDrafts(): Record<string, string> {
    const begun = this.exercise.carries.filter((id) => this.store.draft(id));
    return Object.fromEntries(begun.map((id) => [id, this.store.draft(id)!.code]));
  }

  private async freshCode(): Promise<string> {
    const { id, starter } = this.exercise;
    const drafts = this.earlierDrafts();
    if (!Object.keys(drafts).length) return starter;
    return await this.python.ask<string>({ action: "start", exercise: id, drafts });
  }

  /** Shows that Python is at work, and whatever goes wrong. */
  private async job(work: () => Promise<void>): Promise<void> {
    const { id } = this.exercise;
    this.busy(1);
    try {
      await this.carrying;
      if (id === this.exercise.id) await work();
    } catch (error) {
      if (error instanceof Problem) fill(this.results, message(error.message, "message failed"));
      else if (!(error instanceof Cancelled)) throw error;
    } finally {
      this.busy(-1);
    }
  }

  private busy(change: number): void {
    this.jobs += change;
    byId("stop").hidden = !this.jobs;
    this.results.ariaBusy = String(this.jobs > 0);
    byId("activity").textContent = this.jobs
      ? word(this.python.isReady ? "working" : "starting")
      : "";
  }

  private stop(): void {
    this.python.stop();
    this.results.append(element("p", { className: "quiet" }, word("stopped")));
    byId("run").focus();
  }

  private showVerdict(verdict: Verdict, code: string): void {
    this.last = { code, verdict };
    const shown = verdict.functions.find((found) => found.name === verdict.shown);
    const isCurrent = code === this.editor.code;
    const line = shown?.line ?? 0;
    const hadFocus = this.results.contains(document.activeElement);
    this.results.classList.toggle("stale", !isCurrent);
    fill(
      this.results,
      element("p", { className: "if-stale quiet" }, word("stale")),
      scoreboard(verdict, (name) => this.check(name)),
      shown &&
        message(shown.message || word("write", { name: shown.name }), `message ${shown.status}`),
      line > 0 && button(word("goToLine", { line }), () => this.editor.goTo(line)),
      ...verdict.notes.map((note) => message(note, "message note")),
      verdict.passed && this.nextSteps(verdict),
    );
    if (hadFocus) this.results.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    this.results.scrollTo(0, 0);
    reveal(this.results);
    this.editor.mark(isCurrent ? line : 0);
    const start = shown?.status === "not_started" && this.editor.lineOf(shown.name);
    if (start) this.editor.scrollTo(start);
  }

  private nextSteps(verdict: Verdict): HTMLElement {
    const unanswered = verdict.questions.find(([, answered]) => !answered);
    if (unanswered) return message(word("answer", { name: unanswered[0] }), "message note");
    const { exercises } = course();
    const next = exercises[exercises.findIndex(({ id }) => id === this.exercise.id) + 1];
    return element(
      "div",
      { className: "message passed" },
      element("p", {}, element("strong", {}, word("passed"))),
      this.exercise.hasPicture && button(word("seePicture"), () => this.showTab("picture")),
      next && element("a", { href: `#${next.id}` }, word("next", { name: next.title })),
    );
  }

  async run(): Promise<void> {
    await this.job(async () => {
      const output = element("pre", {
        className: "output",
        tabIndex: 0,
        ariaLabel: word("printed"),
      });
      const { code } = this.editor;
      this.last = undefined;
      this.results.classList.remove("stale");
      this.editor.mark(0);
      fill(this.results, output);
      reveal(this.results);
      const request = { action: "run", exercise: this.exercise.id, code } as const;
      const ran = await this.python.ask<Ran, string>(request, (text) => output.append(text));
      const said = ran.message || (output.hasChildNodes() ? "" : word("silent"));
      if (said) this.results.append(message(said, `message ${ran.line ? "crashed" : "note"}`));
      this.results.scrollTo(0, this.results.scrollHeight);
      reveal(this.results);
      if (code === this.editor.code) this.editor.mark(ran.line);
    });
  }

  private async hint(): Promise<void> {
    const { id } = this.exercise;
    if (this.last?.code !== this.editor.code) await this.check();
    const name = id === this.exercise.id && this.last?.verdict.shown;
    if (this.last?.verdict.passed) announce(word("passed"));
    if (!name) return;
    const all = this.exercise.hints[name];
    const seen = this.store.get<Record<string, number>>(`hints ${id}`) ?? {};
    seen[name] = Math.min((seen[name] ?? 0) + 1, all.length);
    this.store.put(`hints ${id}`, seen);
    this.results.querySelector(".hints")?.remove();
    const shown = this.results.appendChild(hints(name, all, seen[name]));
    reveal(shown.lastElementChild as HTMLElement);
  }

  private async download(): Promise<void> {
    const name = `${this.exercise.id}.py`;
    await this.carrying;
    download(name, this.editor.code);
    announce(word("downloaded", { name }));
  }

  private async reset(): Promise<void> {
    await this.job(async () => {
      this.store.replace(this.exercise.id, { code: await this.freshCode(), checked: undefined });
      this.open(this.exercise);
      announce(word("wasReset"));
    });
  }

  private async refresh(): Promise<void> {
    await this.job(async () => {
      const request = {
        exercise: this.exercise.id,
        code: this.editor.code,
        drafts: this.earlierDrafts(),
      };
      const code = await this.python.ask<string>({ action: "refresh", ...request });
      this.store.replace(request.exercise, { code });
      announce(word("refreshed"));
    });
  }

  private listBackups(): void {
    const { id } = this.exercise;
    const rows = this.store.backups(id).map(({ time, code }) => {
      const summary = element("summary", {}, dateAndTime(time));
      const restore = button(word("restore"), () => this.store.replace(id, { code }));
      return element("li", {}, element("details", {}, summary, element("pre", {}, code)), restore);
    });
    const list = element("ul", { className: "backups" }, ...rows);
    const none = !rows.length && element("p", {}, word("noBackups"));
    dialog(word("backups"), none, list, closeButton());
  }

  private showTab(name: "lesson" | "picture"): void {
    for (const tab of ["lesson", "picture"]) {
      byId(tab).hidden = tab !== name;
      byId(`show-${tab}`).ariaPressed = String(tab === name);
    }
    scrollTo(0, 0);
    if (name === "picture") this.job(() => this.picture.show(this.exercise.id, this.editor.code));
  }
}
