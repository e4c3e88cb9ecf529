import { type ChildProcess, spawn } from "node:child_process";
import { DEFAULT_LIMITS } from "../execution/limits.ts";
import type { Request, Response } from "./guest.ts";

const GUEST = `${import.meta.dirname}/guest.ts`;
const STDERR_TAIL = 2000;

/** A sandboxed child that answers one request at a time. */
export class GuestProcess implements AsyncDisposable {
  alive = true;
  readonly #child: ChildProcess;
  readonly #ended: Promise<Response>;
  #stderr = "";

  constructor(flags: readonly string[]) {
    const heap = `--v8-flags=--max-old-space-size=${DEFAULT_LIMITS.memory}`;
    this.#child = spawn(Deno.execPath(), ["run", heap, ...flags, GUEST], {
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      serialization: "advanced",
      detached: true,
    });
    this.#child.stderr!.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_TAIL);
    });
    this.#ended = new Promise((resolve) => {
      this.#child.on("error", () => {}).on("close", (code, signal) => {
        this.alive = false;
        const problem = `its process ${
          signal ? `was ended by ${signal}` : `exited with code ${code}`
        }`;
        const hint = this.#stderr.trim().replaceAll("\n", "\n  ");
        resolve({ failure: { problem, hint, blamesCode: true } });
      });
    });
  }

  async ask(request: Request, seconds: number): Promise<Response> {
    const { promise, resolve } = Promise.withResolvers<Response>();
    const timer = setTimeout(() => {
      resolve({
        failure: { problem: `it was still running after ${seconds} s`, blamesCode: true },
      });
      this.kill();
    }, Math.min(seconds * 1000, 2 ** 31 - 1));
    this.#child.once("message", resolve).send(request);
    try {
      return await Promise.race([promise, this.#ended]);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends the child and all that it has started. */
  kill(): void {
    this.alive = false;
    try {
      Deno.kill(-this.#child.pid!, "SIGKILL");
    } catch {
      this.#child.kill("SIGKILL");
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.kill();
    await this.#ended;
  }
}
