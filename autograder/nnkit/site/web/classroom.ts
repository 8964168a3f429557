// What the workspace gains from a class server: due dates, handing in, feedback and help.

import { Api, personalLink, Refusal } from "./api.ts";
import type { Exercise } from "./course.ts";
import { announce, base64, button, byId, closeButton, dialog, element, showPage } from "./dom.ts";
import { type Settings, useParts } from "./parts.ts";
import type { Verdict } from "./protocol.ts";
import type { Store } from "./store.ts";
import { Sync } from "./sync.ts";
import { dateAndTime, word } from "./words.ts";
import type { Workspace } from "./workspace.ts";

interface Receipt {
  exercise: string;
  time: string;
  digest: string;
}

/** As `Me` in nnkit/remote.py. */
interface Me extends Settings {
  id: string;
  name: string;
  title: string;
  released: Record<string, { due: string | null; revision: number; returned: string | null }>;
  receipts: Receipt[];
  calling: boolean;
}

const POLL = 5000; // ms
const PAUSE = 800; // ms after a keystroke, before the draft is sent

export class Classroom {
  onChange: () => void = () => {};
  onNewExercises: () => Promise<void> = async () => {};
  private sync!: Sync;
  private store!: Store;
  private workspace!: Workspace;
  private saving?: ReturnType<typeof setTimeout>;
  private lastCheck?: { code: string; verdict: Verdict };

  private constructor(private readonly api: Api, public me: Me) {}

  /** Goes to the entrance instead, for want of a valid link. */
  static async enter(): Promise<Classroom> {
    const api = new Api("student", /^#key=([\w-]+)$/.exec(location.hash)?.[1]);
    const me = api.token && await api.json<Me>("GET", "me").catch(() => undefined);
    if (!me) {
      location.replace("join");
      return new Promise(() => {});
    }
    api.remember();
    useParts(me, (path) => api.fetch(path));
    return new Classroom(api, me);
  }

  async attach(store: Store, workspace: Workspace): Promise<void> {
    Object.assign(this, { store, workspace, sync: new Sync(store, this.api) });
    this.sync.onDisplaced = () => announce(word("displaced"));
    workspace.onChecked = (verdict, code) => this.report(verdict, code);
    byId("hand-in").onclick = () => this.handIn(false);
    byId("feedback").onclick = () => this.telling(this.showFeedback());
    byId("help").onclick = () => this.askForHelp();
    byId("my-link").onclick = () => this.showLink();
    document.body.classList.add("served");
    await this.sync.run(this.revisions());
    setTimeout(() => this.poll(), POLL);
  }

  get holdsUnsentWork(): boolean {
    return Object.keys(this.me.released).some((id) => !this.sync.isSaved(id));
  }

  saveSoon(): void {
    this.saving ??= setTimeout(async () => {
      this.saving = undefined;
      await this.sync.run();
      this.onChange();
    }, PAUSE);
  }

  async flush(): Promise<void> {
    await this.sync.run();
  }

  leave(): void {
    this.sync.stop();
    this.api.forget();
  }

  show(exercise?: Exercise): void {
    byId("owner").textContent = this.me.name;
    byId("waiting").hidden = Object.keys(this.me.released).length > 0;
    byId("trouble").textContent = this.sync.problem;
    if (!exercise) return;
    const { id } = exercise;
    const unsent = this.store.isKeeping ? "saved" : "unsaved";
    byId("saved").textContent = word(
      this.sync.isSaved(id) ? "savedThere" : this.sync.problem ? unsent : "saving",
    );
    byId("standing").textContent = this.remark(exercise);
    byId("feedback").hidden = !this.me.released[id]?.returned;
    byId("help").textContent = word(this.me.calling ? "neverMind" : "help");
  }

  remark({ id }: Exercise): string {
    const { due, returned } = this.me.released[id] ?? {};
    const receipt = this.me.receipts.findLast(({ exercise }) => exercise === id);
    const sent = this.store.get<{ digest: string; code: string }>(`sent ${id}`);
    const hasChanged = sent && sent.digest === receipt?.digest &&
      sent.code !== this.store.draft(id)?.code;
    const isNewer = receipt && returned && new Date(receipt.time) > new Date(returned);
    const said = [
      due && word("due", { time: dateAndTime(due) }),
      receipt
        ? word("handedIn", { time: dateAndTime(receipt.time), code: receipt.digest.slice(0, 8) })
        : word("notHandedIn"),
      hasChanged && word("changedSince"),
      returned && word(isNewer ? "returnedBefore" : "returned"),
    ];
    return said.filter(Boolean).join(" · ");
  }

  private revisions(): Record<string, number> {
    return Object.fromEntries(
      Object.entries(this.me.released).map(([id, given]) => [id, given.revision]),
    );
  }

  private async poll(): Promise<void> {
    try {
      const me = await this.api.json<Me>("GET", "me");
      if (me.id !== this.me.id) return location.reload(); // merged into another account
      this.me = me;
      if (useParts(me)) await this.onNewExercises();
      await this.sync.run(this.revisions());
    } catch (error) {
      this.sync.problem = error instanceof Refusal ? error.message : word("unreachable");
    }
    this.onChange();
    setTimeout(() => this.poll(), POLL);
  }

  private report(verdict: Verdict, code: string): void {
    this.lastCheck = { code, verdict };
    const path = `checks/${this.workspace.exercise.id}`;
    this.api.json("POST", path, { code, functions: verdict.functions }).catch(() => {});
  }

  private async handIn(late: boolean): Promise<void> {
    const { id } = this.workspace.exercise;
    const { code } = this.workspace.editor;
    const verdict = this.lastCheck?.code === code ? this.lastCheck.verdict : undefined;
    const passed = verdict?.functions.filter(({ status }) => status === "passed").map(({ name }) =>
      name
    );
    const body = {
      data: base64(new TextEncoder().encode(code)),
      passed,
      checks: verdict?.checks,
      late,
    };
    const close = closeButton();
    byId<HTMLButtonElement>("hand-in").disabled = true;
    try {
      const receipt = await this.api.json<Receipt>("POST", `hand-ins/${id}`, body);
      this.me.receipts.push(receipt);
      if (this.store.draft(id)) this.store.put(`sent ${id}`, { digest: receipt.digest, code });
      const { due } = this.me.released[id];
      const values = { time: dateAndTime(receipt.time), code: receipt.digest.slice(0, 8) };
      const remarks = [
        word("receipt", { name: id, ...values }),
        due && new Date(receipt.time) > new Date(due) &&
        word("afterDue", { time: dateAndTime(due) }),
        !this.store.draft(id) && word("untouched"),
        word("again"),
      ];
      dialog(
        word("receiptTitle"),
        ...remarks.map((text) => text && element("p", {}, text) || undefined),
        close,
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const insist = error.status === 409 && button(word("insist"), () => this.handIn(true));
      dialog(word("noReceipt"), element("p", {}, error.message), insist, close);
    } finally {
      byId<HTMLButtonElement>("hand-in").disabled = false;
      this.onChange();
    }
  }

  private async showFeedback(): Promise<void> {
    const page = await (await this.api.fetch(`api/feedback/${this.workspace.exercise.id}`)).text();
    showPage(word("feedback"), page, closeButton());
  }

  private askForHelp(): void {
    const call = (calling: boolean, request: Promise<unknown>) =>
      this.telling(request.then(() => {
        this.me.calling = calling;
        if (calling) announce(word("called"));
      }));
    if (this.me.calling) return void call(false, this.api.json("DELETE", "help"));
    const box = element("textarea", { rows: 3, maxLength: 500 });
    const path = `help/${this.workspace.exercise.id}`;
    dialog(
      word("help"),
      element("label", { className: "field" }, word("helpWhat"), box),
      button(
        word("send"),
        () => call(true, this.api.json("PUT", path, { text: box.value })),
        "primary",
      ),
      closeButton("cancel"),
    );
  }

  private showLink(): void {
    const link = element("pre", { className: "output" }, personalLink(this.api.token));
    dialog(
      word("myLink"),
      element("p", {}, word("linkWhy")),
      link,
      closeButton(),
    );
  }

  private async telling(work: Promise<void>): Promise<void> {
    await work.catch((error) => announce(error.message));
    this.onChange();
  }
}
