import { type ChildProcess, spawn } from "node:child_process";
import { finished } from "node:stream/promises";
import { InputError } from "../../arenas/errors.ts";
import { DEFAULT_LIMITS } from "../execution/limits.ts";
import { guardGroup, HAS_GROUPS, killGroup } from "../execution/process_group.ts";
import { shortPath } from "../read_source.ts";
import type { Request, Response } from "./guest.ts";
import { entryOf } from "./load.ts";
import { referencesIn } from "./references.ts";

const GUEST = `${import.meta.dirname}/guest.ts`;
const STDERR_TAIL = 2000;

/** A sandboxed child that answers one request at a time. */
export class GuestProcess implements AsyncDisposable {
  alive = true;
  readonly #child: ChildProcess;
  readonly #ended: Promise<Response>;
  #stderr = "";

  /** With `attached` it takes over this process's standard input and output. */
  constructor(flags: readonly string[], { attached = false }: { attached?: boolean } = {}) {
    const heap = `--v8-flags=--max-old-space-size=${DEFAULT_LIMITS.memory}`;
    this.#child = spawn(Deno.execPath(), ["run", heap, ...flags, GUEST], {
      stdio: attached ? [0, 1, 2, "ipc"] : ["ignore", "ignore", "pipe", "ipc"],
      serialization: "advanced",
      detached: HAS_GROUPS,
    });
    const guard = guardGroup(this.#child.pid!);
    this.#child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_TAIL);
    });
    // The child's own "close" never comes if it dies with a request unread.
    const drained = this.#child.stderr && finished(this.#child.stderr).catch(() => {});
    this.#ended = new Promise<unknown[]>((resolve) =>
      this.#child.on("error", () => {}).on("exit", (...how) => resolve(how))
    ).then(async ([code, signal]) => {
      this.kill();
      await drained;
      await guard.release();
      const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
      const hint = this.#stderr.trim().replaceAll("\n", "\n  ");
      return { failure: { problem: `its process ${how}`, hint, blamesCode: true } };
    });
  }

  /** Any failure is an `InputError`. One with no place is laid at the request's plug-ins. */
  async ask(request: Request, seconds: number): Promise<unknown> {
    const { value, failure } = await this.#exchange(request, seconds);
    if (!failure) return value;
    const { problem, hint, place, blamesCode } = failure;
    if (place) {
      throw new InputError(problem, { hint, place: { ...place, file: shortPath(place.file) } });
    }
    const suspects = referencesIn(blamesCode && request.args[0])
      .flatMap((reference) => reference.kind === "plugin" ? shortPath(entryOf(reference)) : []);
    const file = [...new Set(suspects)].join(" or ");
    throw new InputError(problem, { hint, place: file ? { file } : undefined });
  }

  async #exchange(request: Request, seconds: number): Promise<Response> {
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
    if (this.alive) killGroup(this.#child.pid!);
    this.alive = false;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.kill();
    await this.#ended;
  }
}
