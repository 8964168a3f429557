// The way in: a personal link, or the class code and a name.

import { Api, Refusal } from "./api.ts";
import { byId } from "./dom.ts";
import { offerPreferences } from "./preferences.ts";
import { learn, word } from "./words.ts";

function enter(token: string): void {
  location.replace(`./#key=${token}`);
}

async function withLink(): Promise<void> {
  const given = location.hash.slice(1).replace(/[^\w-]/g, "") || undefined;
  const api = new Api("student", given);
  if (!api.token) return;
  try {
    const { name } = await api.json<{ name: string }>("GET", "me");
    if (given) return enter(given);
    Object.assign(byId("resume"), { textContent: word("resume", { name }), hidden: false });
  } catch (error) {
    byId("problem").textContent = (error as Refusal).message;
    if (!given && (error as Refusal).status === 401) api.forget();
  }
}

async function withCode(event: SubmitEvent): Promise<void> {
  event.preventDefault();
  const typed = Object.fromEntries(new FormData(event.target as HTMLFormElement));
  try {
    enter((await new Api("student").json<{ token: string }>("POST", "enrol", typed)).token);
  } catch (error) {
    byId("problem").textContent = (error as Refusal).message;
  }
}

learn(JSON.parse(byId("settings").textContent!));
offerPreferences(() => {});
byId("entrance").onsubmit = withCode;
addEventListener("hashchange", withLink);
document.body.classList.remove("loading");
withLink();
