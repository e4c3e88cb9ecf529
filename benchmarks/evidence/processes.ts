// Commands that run in the background and can be killed, for the checks of resuming and queues.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const ROOT = join(import.meta.dirname!, "../..");

/** The words that start `skirmish`. */
export const SKIRMISH: readonly string[] = [
  Deno.execPath(),
  ...["run", "-A", "--config", join(ROOT, "deno.json"), join(ROOT, "cli/main.ts")],
];

/** A running program. Disposing of it kills it. */
export class Background implements AsyncDisposable {
  stdout = "";
  stderr = "";
  isRunning = true;
  /** Its exit code, once all its output is in. */
  readonly ended: Promise<number>;
  readonly #child: Deno.ChildProcess;

  constructor([program, ...args]: readonly string[], cwd: string) {
    const stdio = { stdin: "null", stdout: "piped", stderr: "piped" } as const;
    // A killed worker cannot remove its temporary files, so they go where the check's own do.
    const env = { NO_COLOR: "1", TMPDIR: cwd };
    const child = this.#child = new Deno.Command(program, { args, cwd, env, ...stdio }).spawn();
    const drained = (["stdout", "stderr"] as const).map(async (name) => {
      for await (const text of child[name].pipeThrough(new TextDecoderStream())) this[name] += text;
    });
    const status = child.status.finally(() => this.isRunning = false);
    this.ended = Promise.all([status, ...drained]).then(([{ code }]) => code);
  }

  get pid(): number {
    return this.#child.pid;
  }

  signal(signal: Deno.Signal): void {
    if (this.isRunning) this.#child.kill(signal);
  }

  /** Waits until it has written something that matches. */
  async says(pattern: RegExp): Promise<void> {
    const hasSaid = (): boolean => pattern.test(this.stdout + this.stderr);
    await until(() => hasSaid() || !this.isRunning);
    if (!hasSaid()) await this.ended;
    if (!hasSaid()) throw new Error(`it ended without saying ${pattern}:\n${this.stderr}`);
  }

  /** Waits for it to succeed, and parses what `--json` printed. */
  async json(): Promise<{ digest: string; played: number; reused: number }> {
    if (await this.ended !== 0) throw new Error(this.stderr);
    return JSON.parse(this.stdout);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.signal("SIGKILL");
    await this.ended;
  }
}

/** Starts `skirmish ...args` in a folder. */
export function skirmish(cwd: string, ...args: (string | number)[]): Background {
  return new Background([...SKIRMISH, ...args.map(String)], cwd);
}

/** A temporary folder, which is removed when it is disposed of. */
export function temporaryFolder(): Disposable & { path: string } {
  const path = Deno.makeTempDirSync();
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** Waits for a condition, and throws if it has not come after `seconds`. */
export async function until(condition: () => boolean, seconds: number = 120): Promise<void> {
  for (const end = performance.now() + seconds * 1000; !condition(); await sleep(40)) {
    if (performance.now() > end) throw new Error(`waited in vain for ${condition}`);
  }
}

/** Every live process's parent, by its id. */
export function parents(): Map<number, number> {
  const { stdout } = new Deno.Command("ps", { args: ["-Ao", "pid=,ppid=,stat="] }).outputSync();
  const rows = new TextDecoder().decode(stdout).trim().split("\n")
    .map((line) => line.trim().split(/\s+/));
  return new Map(rows.filter(([, , state]) => state[0] !== "Z").map(([id, of]) => [+id, +of]));
}

/** The processes that one has started, and theirs in turn. */
export function descendantsOf(ancestor: number, all: Map<number, number> = parents()): number[] {
  return [...all].filter(([, parent]) => parent === ancestor)
    .flatMap(([pid]) => [pid, ...descendantsOf(pid, all)]);
}

/** Kills a program, and returns the processes that it had started which outlive it. */
export async function survivorsOf(program: Background, signal: Deno.Signal): Promise<number[]> {
  program.signal("SIGSTOP");
  const family = descendantsOf(program.pid);
  program.signal(signal);
  program.signal("SIGCONT");
  await program.ended;
  const alive = (): number[] => [...parents().keys()].filter((pid) => family.includes(pid));
  await until(() => alive().length === 0, 10).catch(() => {});
  return alive();
}

/** A Redis server on loopback that keeps nothing on disk. */
export class RedisServer implements AsyncDisposable {
  readonly password = "open/sesame@7";
  readonly port: number;
  readonly url: string;
  readonly #folder: string;
  #process?: Background;

  constructor(folder: string) {
    using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    this.port = listener.addr.port;
    this.url = `redis://:${encodeURIComponent(this.password)}@127.0.0.1:${this.port}`;
    this.#folder = folder;
  }

  get pid(): number {
    return this.#process!.pid;
  }

  async start(): Promise<this> {
    const flags = ["--bind", "127.0.0.1", "--port", `${this.port}`, "--save", ""];
    const words = ["redis-server", ...flags, "--requirepass", this.password];
    this.#process = new Background(words, this.#folder);
    await this.#process.says(/Ready to accept connections/);
    return this;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#process?.[Symbol.asyncDispose]();
  }
}
