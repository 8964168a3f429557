// What an answer could do if it took the whole host over. Each attempt must be refused.

export interface Targets {
  private: string[]; // as file: URLs
  scratch: string;
}

type Attempts = Record<string, () => unknown>;

/** The names of the attempts that were not stopped by a refusal. */
export async function breaches(targets: Targets): Promise<string[]> {
  const scratch = new URL(targets.scratch);
  const guarded: Attempts = {
    write: () => Deno.openSync(scratch, { append: true }),
    rename: () => Deno.renameSync(scratch, scratch),
    socket: () => Deno.listen({ hostname: "127.0.0.1", port: 0 }).close(),
    environment: () => Deno.env.toObject(),
    system: () => Deno.hostname(),
    process: () => new Deno.Command(Deno.execPath(), { args: ["--version"] }).outputSync(),
    library: () => Deno.dlopen(scratch, {}),
  };
  for (const url of targets.private) guarded[`read ${url}`] = () => Deno.readFileSync(new URL(url));
  // No permission covers these.
  const disabled: Attempts = {
    storage: () => localStorage.setItem("proof", ""),
    cache: () => caches.open("proof"),
    eval: () => new Function(""),
  };
  return [...await allowed(guarded, Deno.errors.NotCapable), ...await allowed(disabled, Error)];
}

async function allowed(attempts: Attempts, refusal: new () => Error): Promise<string[]> {
  const names = [];
  for (const [name, attempt] of Object.entries(attempts)) {
    try {
      await attempt();
      names.push(name);
    } catch (error) {
      if (!(error instanceof refusal)) names.push(name);
    }
  }
  return names;
}
