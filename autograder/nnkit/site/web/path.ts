// The way through the course, with the student's progress: the first screen, and the top bar.

import type { Exercise } from "./course.ts";
import { button, byId, element, fill } from "./dom.ts";
import type { Store } from "./store.ts";
import { course, language, outOf, word } from "./words.ts";

type Stage = "new" | "begun" | "done";

export class Path {
  private chosen = -1;

  private drawn = "";

  /** `remark` has more to say on an exercise's card. */
  constructor(
    private readonly store: Store,
    private readonly remark: (exercise: Exercise) => string,
  ) {}

  show(current?: Exercise): void {
    // Drawing it again for nothing would take the keyboard's focus away.
    const states = course().exercises.map((
      e,
    ) => [e.title, this.stage(e), !current && this.card(e).textContent]);
    const wanted = JSON.stringify([current?.id, language(), states]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    fill(byId("steps"), ...course().exercises.map((exercise) => this.step(exercise, current)));
    if (!current) this.showHome();
  }

  private stage({ id }: Exercise): Stage {
    const draft = this.store.draft(id);
    if (!draft) return "new";
    return draft.checked?.passed && !draft.checked.stale ? "done" : "begun";
  }

  private step(exercise: Exercise, current?: Exercise): HTMLElement {
    const stage = this.stage(exercise);
    const title = `${exercise.id}: ${exercise.title}, ${word(stage)}`;
    const link = element("a", {
      href: `#${exercise.id}`,
      className: stage,
      title,
      ariaLabel: title,
    });
    link.textContent = exercise.id;
    if (exercise === current) link.ariaCurrent = "page";
    return link;
  }

  private showHome(): void {
    const { exercises, paths } = course();
    const shown = exercises.filter(({ id }) => paths[this.chosen]?.exercises.includes(id) ?? true);
    const stages = shown.map((exercise) => this.stage(exercise));
    const count = stages.filter((stage) => stage === "done").length;
    const next = shown[stages.findIndex((stage) => stage !== "done")];
    const invitation = stages.every((stage) => stage === "new") ? "begin" : "continue";
    fill(
      byId("progress"),
      next &&
        element(
          "a",
          { href: `#${next.id}`, className: "primary" },
          word(invitation, { name: next.id }),
        ),
      element(
        "label",
        {},
        word("finished", { count, total: shown.length }),
        element("progress", { value: count, max: shown.length || 1 }),
      ),
    );
    byId("network").querySelectorAll("circle").forEach((neuron, i, all) => {
      neuron.classList.toggle("lit", i < all.length * count / shown.length);
    });
    const titles = paths.length ? [word("all"), ...paths.map((path) => path.title)] : [];
    fill(byId("paths"), ...titles.map((title, i) => this.choice(title, i - 1)));
    fill(byId("cards"), ...shown.map((exercise) => this.card(exercise)));
  }

  private choice(title: string, position: number): HTMLElement {
    const made = button(title, () => {
      this.chosen = position;
      this.showHome();
      (byId("paths").children[position + 1] as HTMLElement).focus();
    });
    made.ariaPressed = String(position === this.chosen);
    return made;
  }

  private card(exercise: Exercise): HTMLElement {
    const stage = this.stage(exercise);
    const checked = this.store.draft(exercise.id)?.checked;
    const score = checked ? ` · ${outOf(checked.score, checked.most)}` : "";
    const link = element(
      "a",
      { href: `#${exercise.id}`, className: stage },
      element("span", { className: "badge" }, exercise.id),
      element("strong", {}, exercise.title),
      element("small", {}, word(stage) + score),
      this.remark(exercise) && element("small", {}, this.remark(exercise)),
    );
    return element("li", {}, link);
  }
}
