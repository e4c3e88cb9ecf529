import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { join } from "node:path";
import { AgentFault } from "../../agents/fault.ts";
import type { CommandReference } from "../plugins/references.ts";
import { Lines, MAX_LINE_LENGTH } from "./lines.ts";
import { freeCores, readSoon, shareCore, WAIT_MILLISECONDS } from "./system.ts";

/** How many characters of an agent's standard error are kept. */
const STDERR_TAIL = 2000;
/** How long an exited program's last words are waited for, if its own child holds the pipes. */
const LAST_WORDS_MILLISECONDS = 200;
/** A program shares the worker's core once so many answers in a row have each been so quick. */
const QUICK = { answers: 50, milliseconds: 0.5 };
const LONGEST_TIMER = 2 ** 31 - 1;

/** A running command, spoken to in lines. After any fault it is dead, and must be replaced. */
export class Program {
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #lines = new Lines();
  /** Why it can answer no more. */
  #fault?: AgentFault;
  #stderr = "";
  #quickAnswers = 0;
  #wake?: () => void;

  constructor({ command: [program, ...words], files, directory }: CommandReference) {
    freeCores();
    const process = spawn(program, words, { cwd: join(files.folder, directory) });
    this.#process = process;
    process.on("error", (error) => {
      const why = Object(error).code === "ENOENT" ? "there is no such program" : error.message;
      this.stop("exit", `could not run ${JSON.stringify(program)}: ${why}`);
    });
    process.on("exit", (code, signal) => {
      const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
      const timer = setTimeout(() => this.stop("exit", how), LAST_WORDS_MILLISECONDS);
      process.on("close", () => (clearTimeout(timer), this.stop("exit", how)));
    });
    // A broken pipe means that it has exited, which is the better thing to report.
    process.stdin?.on("error", () => {});
    process.stdout?.on("data", (bytes) => {
      this.#receive(bytes);
      this.#wake?.();
    });
    process.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_TAIL);
    });
  }

  get pid(): number | undefined {
    return this.#fault ? undefined : this.#process.pid;
  }

  send(text: string): void {
    if (!this.#fault) this.#process.stdin?.write(text);
  }

  /** Tells it that nothing more will be sent. */
  closeInput(): void {
    this.#process.stdin?.end();
  }

  /** A line that it has written already, if there is one. */
  take(): string | undefined {
    return this.#lines.take();
  }

  /** Its next line: at once if it is quick. `late` is the fault if none comes within `seconds`. */
  nextLine(seconds: number, late: string): string | Promise<string> {
    const { stdin, stdout } = this.#process;
    const began = performance.now();
    let waited = 0;
    let line = this.take();
    // Only the event loop sends the rest of a message that did not fit in the pipe.
    while (line === undefined && !stdin?.writableLength && waited < WAIT_MILLISECONDS) {
      const bytes = readSoon(stdout);
      if (!bytes) break;
      this.#receive(bytes);
      if (!this.#fault) line = this.take();
      waited = performance.now() - began;
    }
    const wasQuick = line !== undefined && waited < QUICK.milliseconds;
    this.#quickAnswers = wasQuick ? this.#quickAnswers + 1 : 0;
    if (this.#quickAnswers >= QUICK.answers) shareCore(this.#process.pid!);
    return line ?? this.#awaitLine(seconds, late);
  }

  /** Kills it, and returns the first reason that it was given. */
  stop(kind: AgentFault["kind"] = "exit", why: string = "was stopped"): AgentFault {
    if (this.#fault) return this.#fault;
    this.#fault = new AgentFault(kind, why, this.#stderr.trimEnd());
    const process = this.#process;
    freeCores();
    process.kill("SIGKILL");
    for (const pipe of [process.stdin, process.stdout, process.stderr]) pipe?.destroy();
    this.#wake?.();
    return this.#fault;
  }

  #receive(bytes: Uint8Array): void {
    this.#lines.add(bytes);
    if (this.#lines.overflowing) {
      this.stop("garbage", `wrote more than the limit of ${MAX_LINE_LENGTH} characters for a line`);
    }
  }

  async #awaitLine(seconds: number, late: string): Promise<string> {
    const limit = Math.min(seconds * 1000, LONGEST_TIMER);
    const timer = setTimeout(() => this.stop("timeout", late), limit);
    try {
      for (;;) {
        const line = this.#lines.overflowing ? undefined : this.take();
        if (line !== undefined) return line;
        if (this.#fault) throw this.#fault;
        await new Promise<void>((resolve) => this.#wake = resolve);
      }
    } finally {
      clearTimeout(timer);
    }
  }
}
