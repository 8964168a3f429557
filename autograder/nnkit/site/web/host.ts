// Holds one answer while it is graded. deno runs it with no permission: see wasm/sandbox.py.

import { args, exit, stdin, stdout } from "./disguise.ts";
import { breaches } from "./breaches.ts";
import { boot, unpack } from "./pyodide.ts";

const HEADER_BYTES = 4;
const SIGINT = 2;
const HEARTBEAT_MS = 100;
const POLLS_BETWEEN_LOOKS = 8; // at the clock

function read(size: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  for (let filled = 0; filled < size;) {
    filled += stdin.readSync(bytes.subarray(filled)) ?? exit(0);
  }
  return bytes;
}

function receive(): Uint8Array<ArrayBuffer> {
  return read(new DataView(read(HEADER_BYTES).buffer).getUint32(0));
}

function send(bytes: Uint8Array): void {
  try {
    for (let sent = 0; sent < bytes.length;) sent += stdout.writeSync(bytes.subarray(sent));
  } catch {
    exit(0); // nobody listens any more
  }
}

/** Python polls this as it runs. It has no threads here, so a signal stands in for one. */
class Heartbeat {
  polls = 0;
  #due = 0;

  get 0(): number {
    if (++this.polls % POLLS_BETWEEN_LOOKS || Date.now() < this.#due) return 0;
    this.#due = Date.now() + HEARTBEAT_MS;
    return SIGINT;
  }

  set 0(_cleared: number) {}
}

/** Python's memory once it has started, which spares every answer that time. */
async function snapshot(modules: string): Promise<void> {
  const python = await boot(receive(), receive(), { _makeSnapshot: true });
  python.runPython(`import ${modules}`);
  send(python.makeMemorySnapshot());
}

async function serve(): Promise<void> {
  const python = await boot(receive(), receive(), { _loadSnapshot: receive() });
  unpack(python, receive());
  unpack(python, receive());
  const heartbeat = new Heartbeat();
  const guest = python.pyimport("nnkit.sandbox.guest").Guest(receive, send, heartbeat);
  python.setInterruptBuffer(heartbeat as never);
  guest.serve();
}

async function prove(targets: string): Promise<void> {
  send(new TextEncoder().encode(JSON.stringify(await breaches(JSON.parse(targets)))));
}

const [job, argument] = args;
({ serve, snapshot, prove })[job as "prove"](argument).catch(console.error).finally(() => exit(0));
