// The page's side of the worker: one request at a time, and a new worker when one is stuck.

import { inflate, part, settings } from "./parts.ts";
import type { Report, Request, Start } from "./protocol.ts";
import { language, wellFormed, word } from "./words.ts";

const GRACE = 1500; // ms past its own limit, before code is taken to be stuck in C
const COURTESY = 1200; // ms that a request waits for the one before it, before ending it

/** A newer request, or the Stop button, took this one's place. */
export class Cancelled extends Error {}

/** Its text is for the student. */
export class Problem extends Error {}

class Fatal extends Error {
  constructor(readonly place: string, readonly reason: "TooSlow" | "Died") {
    super(reason);
  }
}

class Interpreter {
  readonly ready: Promise<void>;
  private worker?: Worker;
  private hear: (report: Report) => void = () => {};
  private fail: (error: Error) => void = () => {};
  private isEnded = false;
  private stopWaiting: () => void = () => {};

  /** `ready` also settles if it is ended while it starts, so that nobody waits for ever. */
  constructor() {
    const ended = new Promise<void>((resolve) => this.stopWaiting = resolve);
    this.ready = Promise.race([this.start(), ended]);
  }

  private async start(): Promise<void> {
    const names = Object.keys(settings.parts).filter((name) => !["texts", "worker"].includes(name));
    const [script, ...blobs] = await Promise.all([workerAddress(), ...names.map(part)]);
    if (this.isEnded) return;
    const parts = Object.fromEntries(names.map((name, i) => [name, blobs[i]]));
    const worker = this.worker = new Worker(script);
    worker.onmessage = ({ data }) => this.hear(data);
    worker.onerror = (event) => this.hear({ kind: "died", cause: event.message ?? "worker" });
    worker.postMessage({ parts, memory: settings.memory } satisfies Start);
    await new Promise<void>((resolve, reject) => {
      this.hear = (report) => report.kind === "died" ? reject(new Error(report.cause)) : resolve();
    });
  }

  ask(text: string, tell: (text: string) => void): Promise<{ text: string; bloated: boolean }> {
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    let place = "";
    return new Promise<{ text: string; bloated: boolean }>((resolve, reject) => {
      this.fail = reject;
      this.hear = (report) => {
        if (report.kind === "told") tell(report.text);
        if (report.kind === "answer") resolve(report);
        if (report.kind === "died") {
          reject(place ? new Fatal(place, "Died") : new Error(report.cause));
        }
        if (report.kind === "watch") {
          clearTimeout(watchdog);
          place = report.place;
          const overrun = () => reject(new Fatal(place, "TooSlow"));
          if (place) watchdog = setTimeout(overrun, 1000 * report.seconds + GRACE);
        }
      };
      this.worker!.postMessage(text);
    }).finally(() => clearTimeout(watchdog));
  }

  end(): void {
    this.isEnded = true;
    this.worker?.terminate();
    this.stopWaiting();
    this.fail(new Cancelled());
  }
}

let address: string | undefined;

async function workerAddress(): Promise<string> {
  const script = await (await inflate("worker")).blob();
  return address ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

export class Python {
  isReady = false;
  /** Counts the requests. */
  turn = 0;
  private interpreter = this.fresh();
  private isOutdated = false;
  private running?: Promise<unknown>;

  get ready(): Promise<void> {
    return this.interpreter.ready;
  }

  /** `tell` hears what comes before the answer. */
  async ask<T, Told = never>(
    request: Request,
    tell: (told: Told) => void = () => {},
  ): Promise<T> {
    const turn = ++this.turn;
    await this.makeRoom();
    const fatal: Record<string, string> = {};
    while (true) {
      try {
        const awaited = this.interpreter;
        await awaited.ready.catch((error) => {
          if (!this.isOutdated) throw error; // or else its parts were replaced while they came
        });
        if (turn !== this.turn) throw new Cancelled();
        if (awaited !== this.interpreter) continue;
        if (this.isOutdated) {
          this.replace();
          continue;
        }
        const text = JSON.stringify({ ...request, language: language(), fatal }, wellFormed);
        const reply = await this.send(text, (told) => turn === this.turn && tell(JSON.parse(told)));
        if (turn !== this.turn) throw new Cancelled();
        if (reply.problem) throw new Problem(reply.problem);
        return reply.value as T;
      } catch (error) {
        if (error instanceof Cancelled || error instanceof Problem) throw error;
        this.replace();
        if (!(error instanceof Fatal)) throw new Problem(word("broken", { cause: String(error) }));
        fatal[error.place] = error.reason;
      }
    }
  }

  /** The answer that is on its way is no longer wanted. */
  forget(): void {
    this.turn++;
    this.makeRoom();
  }

  /** With the parts as they now are, once the work at hand is done. */
  async renew(): Promise<void> {
    this.isOutdated = true;
    await this.ready.catch(() => {});
    await new Promise((next) => setTimeout(next)); // a request that was waiting sees to it first
    if (this.isOutdated && !this.running) this.replace();
  }

  stop(): void {
    this.turn++;
    if (this.running) this.replace();
  }

  private async send(
    text: string,
    tell: (text: string) => void,
  ): Promise<{ value?: unknown; problem?: string }> {
    const running = this.running = this.interpreter.ask(text, tell);
    const reply = await running.finally(() => this.running = undefined);
    if (reply.bloated) this.replace();
    return JSON.parse(reply.text);
  }

  private async makeRoom(): Promise<void> {
    const running = this.running;
    if (!running) return;
    await Promise.race([running.catch(() => {}), new Promise((end) => setTimeout(end, COURTESY))]);
    if (this.running === running) this.replace();
  }

  private replace(): void {
    this.interpreter.end();
    this.running = undefined;
    this.isOutdated = false;
    this.interpreter = this.fresh();
  }

  private fresh(): Interpreter {
    const interpreter = new Interpreter();
    this.isReady = false;
    const noteReady = () => this.isReady ||= interpreter === this.interpreter;
    interpreter.ready.then(noteReady, () => {}); // `ask` says what went wrong
    return interpreter;
  }
}
