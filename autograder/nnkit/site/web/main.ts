// Starts the page, and shows what its address names.

import { Classroom } from "./classroom.ts";
import { announce, byId } from "./dom.ts";
import { inflate, isServed, keepForLater, loadAll } from "./parts.ts";
import { Path } from "./path.ts";
import { closeMenusPolitely, offerPreferences } from "./preferences.ts";
import { Python } from "./python.ts";
import { confirmLeaving, offerSaveAndOpen } from "./saved_work.ts";
import { Store } from "./store.ts";
import { exerciseNamed, learn, word } from "./words.ts";
import { Workspace } from "./workspace.ts";

async function start(): Promise<void> {
  const classroom = isServed ? await Classroom.enter() : undefined;
  learn(await (await inflate("texts")).json());
  // A file on a disk moves, and gets a new name at each download. A site has one address.
  const place = location.protocol === "file:" ? "file" : new URL(".", location.href).pathname;
  const store = new Store(classroom?.me.id ?? place);
  const python = new Python();
  const workspace = new Workspace(store, python);
  const path = new Path(store, (exercise) => classroom?.remark(exercise) ?? "");
  const current = () => exerciseNamed(location.hash.slice(1));

  function showProgress(): void {
    path.show(current());
    byId("no-storage").hidden = store.isKeeping || Boolean(classroom && !classroom.holdsUnsentWork);
    byId("saved").textContent = word(store.isKeeping ? "saved" : "unsaved");
    classroom?.show(current());
  }

  function route(): void {
    const exercise = current();
    byId("home").hidden = Boolean(exercise);
    byId("workspace").hidden = byId("steps").hidden = !exercise;
    document.title = exercise ? `${exercise.title} · nnkit` : "nnkit";
    if (exercise) workspace.open(exercise);
    else workspace.leave();
    showProgress();
    const step = byId("steps").querySelector("[aria-current]");
    step?.scrollIntoView({ inline: "center", block: "nearest" });
  }

  function leave(): void {
    classroom?.leave();
    store.erase();
    location.hash = "";
    announce(word("erased"));
    if (classroom) location.replace("join");
  }

  offerPreferences(route);
  if (classroom) {
    await classroom.attach(store, workspace);
    classroom.onChange = showProgress;
    classroom.onNewExercises = async () => {
      await loadAll();
      learn(await (await inflate("texts")).json());
      python.renew();
      if (byId("workspace").hidden || !current()) route();
    };
  }
  store.onWritten = () => {
    showProgress();
    classroom?.saveSoon();
  };
  store.onReplaced = (id) => {
    workspace.follow(id);
    showProgress();
  };
  closeMenusPolitely();
  offerSaveAndOpen(store, python);
  byId("leave").onclick = async () => {
    await classroom?.flush();
    if (classroom && !classroom.holdsUnsentWork) leave();
    else confirmLeaving(store, leave);
  };
  addEventListener("hashchange", route);
  addEventListener("beforeunload", (event) => {
    if (classroom ? classroom.holdsUnsentWork : store.holdsUnsavedWork) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || !current()) return;
    if (event.key === "Enter") event.shiftKey ? workspace.run() : workspace.check();
    if (event.key === "s") announce(byId("saved").textContent!);
    if (["Enter", "s"].includes(event.key)) event.preventDefault();
  });
  route();
  document.body.classList.remove("loading");
  python.ready.then(keepForLater).catch(() => {}); // a convenience, which many browsers refuse
}

start().catch((error) => byId("failure").append(` (${error})`));
