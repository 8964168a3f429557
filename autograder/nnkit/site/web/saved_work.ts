// Taking work away from this computer, and bringing it back.

import { announce, base64, button, byId, closeButton, dialog, download, element } from "./dom.ts";
import { Cancelled, Problem, type Python } from "./python.ts";
import type { Backup, Draft, Store } from "./store.ts";
import { word } from "./words.ts";

interface Saved {
  format: number;
  nnkit: Record<string, Draft & { backups?: Backup[] }>;
}

const FORMAT = 1;
const MOST_MEGABYTES = 10;

export function offerSaveAndOpen(store: Store, python: Python): void {
  const chooser = byId<HTMLInputElement>("chooser");
  byId("save-all").onclick = () => saveAll(store);
  byId("open").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const files = [...chooser.files ?? []];
    chooser.value = ""; // or the same file could not be chosen twice
    try {
      const names = [];
      for (const file of files) names.push(...await open(file, store, python));
      announce(word("opened", { names: names.join(", ") || "-" }));
    } catch (error) {
      if (error instanceof Problem) announce(error.message);
      else if (!(error instanceof Cancelled)) throw error;
    }
  };
}

export function confirmLeaving(store: Store, leave: () => void): void {
  dialog(
    word("leave"),
    element("p", {}, word("leaveWhy")),
    button(word("saveAndErase"), () => {
      saveAll(store);
      leave();
    }, "primary"),
    button(word("erase"), leave),
    closeButton("cancel"),
  );
}

function saveAll(store: Store): void {
  const saved: Saved = { format: FORMAT, nnkit: {} };
  for (const id of store.exercises()) {
    saved.nnkit[id] = { ...store.draft(id)!, backups: store.backups(id) };
  }
  const name = `nnkit-${new Date().toLocaleDateString("sv")}.json`;
  download(name, JSON.stringify(saved, null, 1));
  announce(word("savedAll", { name }));
}

/** Returns the exercises that the file held. */
async function open(file: File, store: Store, python: Python): Promise<string[]> {
  const { name } = file;
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Problem(word("tooLarge", { name, limit: MOST_MEGABYTES }));
  }
  if (/\.(py|ipynb)(\.txt)?$/i.test(name)) {
    const code = base64(new Uint8Array(await file.arrayBuffer()));
    const read = await python.ask<{ exercise: string; code: string }>({
      action: "read",
      name,
      code,
    });
    store.replace(read.exercise, { code: read.code });
    location.hash = read.exercise;
    return [read.exercise];
  }
  const drafts = Object.entries(savedIn(name, await file.text()).nnkit);
  for (const [id, { backups, code, checked }] of drafts) {
    for (const backup of backups ?? []) store.backUp(id, backup.code, backup.time);
    store.replace(id, { code, checked });
  }
  return drafts.map(([id]) => id);
}

function savedIn(name: string, text: string): Saved {
  let saved: Saved;
  try {
    saved = JSON.parse(text);
    const all = Object.values(saved.nnkit).flatMap((draft) => [draft, ...draft.backups ?? []]);
    if (saved.format <= FORMAT && all.some(({ code }) => typeof code !== "string")) {
      throw TypeError();
    }
  } catch {
    throw new Problem(word("notWork", { name }));
  }
  if (saved.format > FORMAT) throw new Problem(word("newer", { path: name }));
  return saved;
}
