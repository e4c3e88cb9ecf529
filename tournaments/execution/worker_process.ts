import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, ftruncateSync, openSync, readSync } from "node:fs";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { errorOf, RunError } from "./errors.ts";
import type { Batch } from "./job.ts";
import { guardGroup, HAS_GROUPS, killGroup } from "./process_group.ts";
import type { Answer, Order } from "./protocol.ts";
import { LOOK_SECONDS, type Loss, Watchdog } from "./watchdog.ts";

const CHILD = fileURLToPath(new URL("./child.ts", import.meta.url));

/** Characters that are kept of what a worker wrote to standard error. */
const TAIL_LENGTH = 4000;

const LAST_WORDS_MILLISECONDS = 1000;

/** What V8 says as it gives up. */
const OUT_OF_MEMORY = /Fatal (JavaScript|process) (out of memory|invalid size|OOM)/i;

/** Boards are read into this, one at a time. It has room for far more seats than a game has. */
const scratch = new Float64Array(4096);

/** One child process that plays jobs, as its parent sees it. */
export class WorkerProcess {
  /** The flags that it was started with. */
  readonly flags: readonly string[];
  /** The key of its latest job. It has none while it is fresh. */
  key?: string;
  isAlive = true;
  /** Settles once it, and all that it started, have ended. */
  readonly ended: Promise<void>;

  readonly #child: ChildProcess;
  readonly #board: number;
  #tail = "";
  #job?: { watchdog: Watchdog; settle(outcome: Answer | Loss): void };

  /** `onOutput` hears whatever its agents print. */
  constructor(flags: readonly string[], onOutput: (text: string) => void) {
    this.flags = flags;
    this.#board = openBoard();
    const child = this.#child = spawn(Deno.execPath(), ["run", ...flags, CHILD], {
      stdio: ["ignore", "pipe", "pipe", "ipc", this.#board],
      serialization: "advanced",
      detached: HAS_GROUPS,
    });
    const guard = child.pid === undefined ? undefined : guardGroup(child.pid);
    child.stdout!.setEncoding("utf8").on("data", onOutput);
    child.stderr!.setEncoding("utf8").on("data", (text: string) => {
      this.#tail = (this.#tail + text).slice(-TAIL_LENGTH);
      if (!OUT_OF_MEMORY.test(this.#tail)) onOutput(text);
    });
    child.on("message", (answer: Answer) => this.#job?.settle(answer));
    // The child's own "close" never comes if it dies with an order unread.
    const drained = finished(child.stderr!).catch(() => {});
    this.ended = new Promise<string>((resolve) => {
      child.on("exit", (code, signal) => {
        resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`);
      });
      child.on("error", ({ message }) => !guard && resolve(`could not start (${message})`));
    }).then(async (how) => {
      this.kill();
      // Something that it started may have left the group, and still hold the pipe.
      await Promise.race([drained, sleep(LAST_WORDS_MILLISECONDS, 0, { ref: false })]);
      child.stdout!.destroy();
      child.stderr!.destroy();
      const job = this.#job;
      job?.settle(
        OUT_OF_MEMORY.test(this.#tail)
          ? job.watchdog.outOfMemory()
          : job.watchdog.exited(how, this.#tail),
      );
      closeSync(this.#board);
      return guard?.release();
    });
  }

  /** Plays an order. A loss has cost the worker its life. */
  async play(order: Order): Promise<Batch | Loss> {
    this.key = order.job.key;
    this.#tail = "";
    ftruncateSync(this.#board, 0);
    const watchdog = new Watchdog(this.#child.pid!, order.job.recipe, () => this.#readBoard());
    const { promise, resolve: settle } = Promise.withResolvers<Answer | Loss>();
    this.#job = { watchdog, settle };
    const timer = setInterval(() => {
      const loss = this.isAlive && watchdog.look();
      if (!loss) return;
      settle(loss);
      this.kill();
    }, LOOK_SECONDS * 1000);
    // If it cannot be sent, the worker has died, and that settles the job.
    this.#child.send(order, () => {});
    const outcome = await promise;
    clearInterval(timer);
    this.#job = undefined;
    if ("batch" in outcome) return outcome.batch;
    if (!("failure" in outcome)) return outcome;
    this.kill();
    throw errorOf(outcome.failure);
  }

  kill(): void {
    if (this.isAlive && this.#child.pid) killGroup(this.#child.pid);
    this.isAlive = false;
  }

  #readBoard(): Float64Array {
    return scratch.subarray(0, readSync(this.#board, scratch, 0, scratch.byteLength, 0) >> 3);
  }
}

/** A file with no name, so that nothing is left of it however the run ends. */
function openBoard(): number {
  try {
    const file = Deno.makeTempFileSync({ prefix: "skirmish-" });
    const descriptor = openSync(file, "r+");
    Deno.removeSync(file);
    return descriptor;
  } catch (error) {
    throw new RunError(`cannot make a temporary file: ${(error as Error).message}`);
  }
}
