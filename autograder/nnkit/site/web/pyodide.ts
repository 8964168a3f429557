// Starts Pyodide from bytes that are at hand, so that it never asks the network for anything.

import { loadPyodide, type PyodideAPI, version } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

type Body = Promise<BodyInit> | BodyInit;

export function boot(wasm: Body, stdlib: Body, more: object = {}): Promise<PyodideAPI> {
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(await wasm, { headers: { "content-type": "application/wasm" } })
      : new Response(await stdlib);
  const info = { arch: "wasm32", abi_version: "2026_0", platform: "emscripten", python: "3.14" };
  return loadPyodide({
    indexURL: "https://nowhere.invalid/",
    lockFileContents: JSON.stringify({ info: { ...info, version }, packages: {} }),
    createPyodideModule: createPyodideModule as never,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    ...more,
  });
}

/** Writes the files of `archive` in wasm/runtime.py. */
export function unpack(python: PyodideAPI, archive: Uint8Array): void {
  let start = archive.indexOf(10) + 1;
  const index: [string, number][] = JSON.parse(
    new TextDecoder().decode(archive.subarray(0, start)),
  );
  for (const [path, size] of index) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, archive.subarray(start, start + size));
    start += size;
  }
}
