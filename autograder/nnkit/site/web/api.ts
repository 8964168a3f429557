// Requests to the class server. The secret goes in a header, out of reach of a student's Python.

import { attempt } from "./store.ts";
import { language, wellFormed, word } from "./words.ts";

const PATIENCE = 20_000; // ms, for a student's requests
const HERE = new URL(".", location.href).pathname;

/** The server said no, or nothing (status 0). Its text is for the user. */
export class Refusal extends Error {
  constructor(readonly status: number, text: string) {
    super(text);
  }
}

export class Api {
  readonly token: string;
  private readonly key: string;

  /** `given` is a secret from the page's address, which it then leaves. */
  constructor(private readonly role: "student" | "teacher", given?: string) {
    this.key = `nnkit-${role} ${HERE}`;
    this.token = given ?? attempt(() => localStorage.getItem(this.key)) ?? "";
    if (given) history.replaceState(null, "", location.pathname);
  }

  remember(): void {
    attempt(() => localStorage.setItem(this.key, this.token));
    addEventListener("storage", ({ key, newValue }) => {
      if (key === this.key && newValue !== this.token) location.reload();
    });
  }

  forget(): void {
    attempt(() => localStorage.removeItem(this.key));
  }

  async json<T>(method: string, path: string, body?: unknown): Promise<T> {
    const signal = this.role === "student" ? AbortSignal.timeout(PATIENCE) : undefined;
    const response = await this.fetch(`api/${path}`, {
      method,
      signal,
      body: JSON.stringify(body, wellFormed),
    });
    return response.json().catch(() => Promise.reject(new Refusal(0, word("unreachable"))));
  }

  async fetch(path: string, options: RequestInit = {}): Promise<Response> {
    const headers = { "Authorization": `Bearer ${this.token}`, "Accept-Language": language() };
    const response = await fetch(path, { ...options, headers }).catch(() => undefined);
    if (response?.ok) return response;
    const problem = (await response?.json().catch(() => undefined))?.problem;
    throw problem ? new Refusal(response!.status, problem) : new Refusal(0, word("unreachable"));
  }
}

export function segment(text: string): string {
  return encodeURIComponent(text);
}

export function personalLink(token: string): string {
  return new URL(`join#${token}`, location.href).href;
}
