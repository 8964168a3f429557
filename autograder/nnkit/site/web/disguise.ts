// Imported before Pyodide, which then takes deno for a browser's worker, and gets none of its tools.

export const { args, stdin, stdout, exit } = Deno;

// The proof keeps the tools, to show that they are of no use.
if (args[0] !== "prove") {
  for (const name of ["Deno", "process", "Worker", "localStorage", "caches"]) {
    Reflect.deleteProperty(globalThis, name);
  }
}
Reflect.set(globalThis, "WorkerGlobalScope", globalThis.constructor);
Object.defineProperty(globalThis, "location", { value: new URL("https://nowhere.invalid/") });
console.log = console.error; // the output carries the replies alone
