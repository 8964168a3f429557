// Starts the page, and shows what its address names.

import { announce, byId } from "./dom.ts";
import { offerLuggage } from "./luggage.ts";
import { inflate, keepForLater } from "./parts.ts";
import { Path } from "./path.ts";
import { closeMenusPolitely, offerPreferences } from "./preferences.ts";
import { Python } from "./python.ts";
import { Store } from "./store.ts";
import { exerciseNamed, learn, word } from "./words.ts";
import { Workspace } from "./workspace.ts";

async function start(): Promise<void> {
  learn(await (await inflate("texts")).json());
  // A file on a disk moves, and gets a new name at each download. A site has one address.
  const store = new Store(
    location.protocol === "file:" ? "file" : new URL(".", location.href).pathname,
  );
  const python = new Python();
  const workspace = new Workspace(store, python);
  const path = new Path(store);
  const current = () => exerciseNamed(location.hash.slice(1));

  function showProgress(): void {
    path.show(current());
    byId("no-storage").hidden = store.isKeeping;
    byId("saved").textContent = word(store.isKeeping ? "saved" : "unsaved");
  }

  function route(): void {
    const exercise = current();
    byId("home").hidden = Boolean(exercise);
    byId("workspace").hidden = byId("steps").hidden = !exercise;
    document.title = exercise ? `${exercise.title} · nnkit` : "nnkit";
    if (exercise) workspace.open(exercise);
    else workspace.leave();
    showProgress();
    byId("steps").querySelector("[aria-current]")?.scrollIntoView({
      inline: "center",
      block: "nearest",
    });
  }

  store.onWritten = showProgress;
  store.onReplaced = (id) => {
    workspace.follow(id);
    showProgress();
  };
  offerPreferences(route);
  closeMenusPolitely();
  offerLuggage(store, python, () => {
    store.erase();
    location.hash = "";
    announce(word("erased"));
  });
  addEventListener("hashchange", route);
  addEventListener("beforeunload", (event) => store.holdsUnsavedWork && event.preventDefault());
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
