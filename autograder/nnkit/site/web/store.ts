// The student's work, written to the browser's storage at each keystroke.

export interface Draft {
  code: string;
  /** Of the last check, and whether the code has changed since. */
  checked?: { score: number; most: number; passed: boolean; stale: boolean };
}

export interface Backup {
  time: number;
  code: string;
}

const FORMAT = 1;
const MOST_BACKUPS = 20; // of each exercise

export class Store {
  /** Hears of a draft that changed elsewhere: in another tab, or by opening a file. */
  onReplaced: (exercise: string) => void = () => {};
  onWritten: (exercise: string) => void = () => {};
  /** The entries that the browser has refused. They live in this tab alone. */
  private readonly unsaved = new Map<string, string>();
  /** Each draft's code, as this tab last saw it. */
  private readonly seen = new Map<string, string | undefined>();
  private readonly prefix: string;
  private readonly accepts: boolean;

  constructor(scope: string) {
    this.prefix = `nnkit ${scope} `;
    this.accepts = this.put("probe", {});
    this.remove("probe");
    addEventListener("storage", ({ key }) => {
      const name = key?.startsWith(this.prefix) && key.slice(this.prefix.length);
      if (name && name.startsWith("draft ")) this.onReplaced(name.slice("draft ".length));
    });
  }

  get isKeeping(): boolean {
    return this.accepts && !this.unsaved.size;
  }

  get holdsUnsavedWork(): boolean {
    return this.unsaved.size > 0;
  }

  draft(exercise: string): Draft | undefined {
    return this.get<Draft>(`draft ${exercise}`);
  }

  /** For the editor: what it then writes is known to build on this. */
  open(exercise: string): Draft | undefined {
    const draft = this.draft(exercise);
    this.seen.set(exercise, draft?.code);
    return draft;
  }

  write(exercise: string, changes: Partial<Draft> & { code: string }): void {
    const stored = this.draft(exercise);
    // A tab that was asleep has missed another's typing, and must not wipe it out.
    if (stored && stored.code !== this.seen.get(exercise) && stored.code !== changes.code) {
      this.backUp(exercise, stored.code);
    }
    const draft = { ...stored, ...changes };
    if (draft.checked && !changes.checked && draft.code !== stored?.code) {
      draft.checked.stale = true;
    }
    this.seen.set(exercise, draft.code);
    this.put(`draft ${exercise}`, draft);
    this.onWritten(exercise);
  }

  /** Whatever stood there is kept as a backup. */
  replace(exercise: string, draft: Draft): void {
    const old = this.draft(exercise);
    if (old && old.code !== draft.code) this.backUp(exercise, old.code);
    this.follow(exercise, draft);
  }

  /** Takes a draft that was written elsewhere, on top of this one. */
  follow(exercise: string, draft: Draft): void {
    this.open(exercise);
    this.write(exercise, draft);
    this.onReplaced(exercise);
  }

  backups(exercise: string): Backup[] {
    return this.get<{ backups: Backup[] }>(`backups ${exercise}`)?.backups ?? [];
  }

  backUp(exercise: string, code: string, time = Date.now()): void {
    const others = this.backups(exercise).filter((backup) => backup.code !== code);
    const backups = [{ time, code }, ...others].sort((a, b) => b.time - a.time);
    this.put(`backups ${exercise}`, { backups: backups.slice(0, MOST_BACKUPS) });
  }

  /** Those with a draft, even if this version of the site has no such exercise. */
  exercises(): string[] {
    const drafts = this.names().filter((name) => name.startsWith("draft "));
    return drafts.map((name) => name.slice("draft ".length));
  }

  erase(): void {
    const exercises = this.exercises();
    for (const name of this.names()) this.remove(name);
    for (const exercise of exercises) this.onReplaced(exercise);
  }

  get<T>(name: string): T | undefined {
    const text = this.unsaved.get(name) ?? attempt(() => localStorage.getItem(this.prefix + name));
    return text ? attempt(() => JSON.parse(text)) : undefined;
  }

  put(name: string, value: object): boolean {
    const text = JSON.stringify({ ...value, format: FORMAT });
    try {
      localStorage.setItem(this.prefix + name, text);
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, text);
    }
    return !this.unsaved.has(name);
  }

  private remove(name: string): void {
    this.unsaved.delete(name);
    attempt(() => localStorage.removeItem(this.prefix + name));
  }

  private names(): string[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const ours = keys.filter((key) => key.startsWith(this.prefix));
    return [
      ...new Set([...ours.map((key) => key.slice(this.prefix.length)), ...this.unsaved.keys()]),
    ];
  }
}

/** A browser that blocks storage throws at the mere mention of it. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
