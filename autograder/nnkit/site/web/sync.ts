// Keeps the browser's drafts and the class server's alike. The browser's copy is written first.

import { type Api, Refusal } from "./api.ts";
import type { Backup, Draft, Store } from "./store.ts";

interface Synced {
  revision: number;
  /** The draft as the server has it, and the times of the backups that it has. */
  draft: string;
  backups: number[];
}

type Served = Draft & { revision: number; backups: Backup[] };

export class Sync {
  /** Why the last save failed, if it did. */
  problem = "";
  onDisplaced: () => void = () => {};
  private queue: Promise<void> = Promise.resolve();
  private isStopped = false;

  constructor(private readonly store: Store, private readonly api: Api) {}

  isSaved(id: string): boolean {
    if (!this.store.draft(id)) return true;
    const synced = this.synced(id);
    const isKnown = ({ time }: Backup) => synced?.backups.includes(time);
    return synced?.draft === this.print(id) && this.store.backups(id).every(isKnown);
  }

  /** With the server's revisions, it also fetches what another device has saved. */
  run(revisions: Record<string, number> = {}): Promise<void> {
    return this.queue = this.queue.then(async () => {
      let problem = "";
      for (const id of new Set([...this.store.exercises(), ...Object.keys(revisions)])) {
        try {
          if (this.isStopped) return;
          if (!this.isSaved(id)) await this.send(id);
          else if (id in revisions) await this.compare(id, revisions[id]);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          if (error.status !== 404) problem = error.message; // 404: not released, or no longer
        }
      }
      this.problem = problem;
    });
  }

  stop(): void {
    this.isStopped = true;
  }

  private synced(id: string): Synced | undefined {
    return this.store.get<Synced>(`synced ${id}`);
  }

  private print(id: string): string {
    const draft = this.store.draft(id);
    return JSON.stringify([draft?.code, draft?.checked]);
  }

  private async send(id: string): Promise<void> {
    const { code, checked } = this.store.draft(id)!;
    const synced = this.synced(id);
    const sent = { draft: this.print(id), backups: this.store.backups(id).map(({ time }) => time) };
    const backups = this.store.backups(id).filter(({ time }) => !synced?.backups.includes(time));
    const body = { code, checked, backups, revision: synced?.revision ?? 0 };
    const saved = await this.api.json<{ revision: number; displaced: Backup[] }>(
      "PUT",
      `drafts/${id}`,
      body,
    );
    if (this.isStopped) return;
    for (const backup of saved.displaced) {
      this.store.backUp(id, backup.code, backup.time);
      sent.backups.push(backup.time);
      this.onDisplaced();
    }
    this.store.put(`synced ${id}`, { ...sent, revision: saved.revision });
  }

  private async compare(id: string, revision: number): Promise<void> {
    const known = this.synced(id)?.revision ?? 0;
    if (revision === known) return;
    const served = await this.api.json<Served | null>("GET", `drafts/${id}`);
    if (this.isStopped || !this.isSaved(id) || served?.revision === known) return;
    // The server has gone back to a backup of its own: this copy is the newer.
    if (!served || served.revision < known) return this.store.draft(id) && this.send(id);
    for (const backup of served.backups) this.store.backUp(id, backup.code, backup.time);
    this.store.follow(id, { code: served.code, checked: served.checked ?? undefined });
    const backups = this.store.backups(id).map(({ time }) => time);
    this.store.put(`synced ${id}`, { revision: served.revision, draft: this.print(id), backups });
  }
}
