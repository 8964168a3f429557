// The site's files: beside the page, or inside it. Once read they stay, for working offline.

export interface Settings {
  parts: Record<string, string>;
  memory: number;
}

export const settings: Settings & { served?: boolean } = JSON.parse(
  document.getElementById("settings")!.textContent!,
);
export const isServed = Boolean(settings.served);

const isOneFile = document.getElementById("part-texts") !== null;
const loaded = new Map<string, Promise<Blob>>();
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
let get = (path: string) => fetch(path, { cache: "force-cache" });
let complete = ""; // the parts as they were when all were last at hand

/** A class server names the parts, and changes some at each release. Says whether any is new. */
export function useParts({ parts, memory }: Settings, getter = get): boolean {
  for (const name in parts) if (parts[name] !== settings.parts[name]) loaded.delete(name);
  Object.assign(settings, { parts, memory });
  get = getter;
  complete ||= JSON.stringify(parts);
  return complete !== JSON.stringify(parts);
}

export async function loadAll(): Promise<void> {
  await Promise.all(Object.keys(settings.parts).map(part));
  complete = JSON.stringify(settings.parts);
}

export function part(name: string): Promise<Blob> {
  if (!loaded.has(name)) {
    const reading = isOneFile ? embedded(name) : fetched(name);
    reading.catch(() => loaded.delete(name)); // to be tried again
    loaded.set(name, reading);
  }
  return loaded.get(name)!;
}

export async function inflate(name: string): Promise<Response> {
  return new Response((await part(name)).stream().pipeThrough(new DecompressionStream("gzip")));
}

async function fetched(name: string): Promise<Blob> {
  const response = await get(settings.parts[name]);
  if (!response.ok) throw new Error(`${settings.parts[name]}: ${response.status}`);
  return response.blob();
}

async function embedded(name: string): Promise<Blob> {
  if (name !== "texts") await parsed;
  const text = document.getElementById(`part-${name}`)!.textContent!;
  return (await fetch(`data:application/octet-stream;base64,${text}`)).blob();
}

/** Where the browser allows it, the page itself can then be opened again with no network. */
export async function keepForLater(): Promise<void> {
  if (isOneFile || isServed || !("serviceWorker" in navigator)) return;
  await navigator.serviceWorker.register("offline.js");
  const cache = await caches.open(`nnkit ${new URL(".", location.href).pathname}`);
  const kept = new Map([[".", await (await fetch(".")).blob()]]);
  for (const [name, file] of Object.entries(settings.parts)) kept.set(file, await part(name));
  for (const [file, blob] of kept) await cache.put(file, new Response(blob));
  const addresses = [...kept.keys()].map((file) => new URL(file, location.href).href);
  for (const old of await cache.keys()) if (!addresses.includes(old.url)) await cache.delete(old);
}
