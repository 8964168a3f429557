// Holds Python, away from the page: whatever a student's code does here, the page goes on.

import type { Report, Start } from "./protocol.ts";
import { boot, unpack } from "./pyodide.ts";

const MEGABYTE = 2 ** 20;
const BLOATED = 400 * MEGABYTE; // WebAssembly never gives memory back
const WASM_PAGE = 2 ** 16;

let heapBytes = 0;

function report(message: Report): void {
  postMessage(message);
}

function inflated(part: Blob): ReadableStream {
  return part.stream().pipeThrough(new DecompressionStream("gzip"));
}

/** Past the limit, Python raises MemoryError, long before the browser would close the tab. */
function limitMemory(megabytes: number): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    const wanted = this.buffer.byteLength + pages * WASM_PAGE;
    if (wanted > megabytes * MEGABYTE) throw new RangeError("over the limit");
    heapBytes = wanted;
    return grow.call(this, pages);
  };
}

async function start({ parts, memory }: Start): Promise<void> {
  limitMemory(memory);
  const { wasm, stdlib, ...others } = parts;
  const archives = Object.values(others).map((part) => new Response(inflated(part)).arrayBuffer());
  const python = await boot(inflated(wasm), inflated(stdlib));
  for (const archive of archives) unpack(python, new Uint8Array(await archive));
  const session = python.pyimport("nnkit.site.worker.session").Session(
    "/course",
    (text: string) => report({ kind: "told", text }),
    (place: string, seconds: number) => report({ kind: "watch", place, seconds }),
  );
  onmessage = ({ data }: MessageEvent<string>) => {
    try {
      report({ kind: "answer", text: session.answer(data), bloated: heapBytes > BLOATED });
    } catch (error) {
      died(error);
    }
  };
  report({ kind: "ready" });
}

function died(error: unknown): void {
  console.error(error);
  report({ kind: "died", cause: String(error).trim().split("\n").at(-1) ?? "" });
}

onmessage = ({ data }: MessageEvent<Start>) => start(data).catch(died);
