import { NOBODY } from "../../agents/table.ts";
import type { Recipe } from "../plan.ts";
import { type Grants, sandboxFlags } from "../plugins/grants.ts";
import { RunError } from "./errors.ts";
import type { Batch, Executor, Job } from "./job.ts";
import { DEFAULT_LIMITS, limitsOf } from "./limits.ts";
import { outputFilter } from "./output.ts";
import type { Doom, Order } from "./protocol.ts";
import type { Loss } from "./watchdog.ts";
import { WorkerProcess } from "./worker_process.ts";

/** The most workers on one machine. */
export const MAX_WORKERS = 1024;

/** Further workers start when there is work for them, so a small run on a large machine is quick. */
const MOST_WARMED = 8;

const COMPILING = [
  // A round is one loop through many small methods, more than V8 inlines by default.
  "--max-inlined-bytecode-size-cumulative=5000",
  // Accessors are inlined even past that, since a call would box each fraction that they return.
  "--max-inlined-bytecode-size-small=60",
  // That makes compiling dear, so it is kept for code that is hotter than recording gets.
  "--invocation-count-for-turbofan=200000",
  // A game's loops are short, so copies of their passes only make the code larger.
  "--no-turbo-loop-peeling",
  "--no-turboshaft-loop-unrolling",
  // What runs once for each matchup is then expected, and does not undo the compiled loop.
  "--no-lazy-feedback-allocation",
].join();

/** A batch that is played again gets this long, so that a quick leak has time to show itself. */
const REPLAY_SECONDS = 3;

const LOSS_NOTICE =
  "A batch stalled or lost its worker. Such batches are played again, seat by seat.";

/** How to play on this machine. */
export interface PoolOptions {
  /** How many processes play at once; by default one for each core. */
  readonly workers?: number;
  /** What plug-ins and commands are allowed. */
  readonly grants?: Grants;
  /** Hears what the user should know meanwhile, such as the first lines that agents print. */
  readonly onNotice?: (text: string) => void;
}

/** Child processes that play jobs, and that turn the death of one of them into a seat's fault. */
export class Pool implements Executor, Disposable {
  readonly capacity: number;
  readonly batchSeconds = 0.1;
  readonly isSticky = true;
  #grants: Grants = {};
  #onNotice: (text: string) => void = () => {};
  #onOutput: (text: string) => void = () => {};
  readonly #all = new Set<WorkerProcess>();
  /** The longest idle comes first. */
  readonly #idle = new Set<WorkerProcess>();
  /** The matchups whose next batch is announced from the start, since it is likely to be lost. */
  readonly #suspects = new Set<string>();
  #hasLost = false;
  #isClosed = false;

  constructor(options: PoolOptions = {}) {
    this.capacity = Math.min(options.workers ?? navigator.hardwareConcurrency, MAX_WORKERS);
    this.configure(options);
  }

  /** Sets what was not yet known when the pool was warmed. */
  configure({ grants = {}, onNotice = () => {} }: PoolOptions): this {
    this.#grants = grants;
    this.#onNotice = onNotice;
    this.#onOutput = outputFilter(onNotice);
    return this;
  }

  /** Starts the workers for built-in agents now, so that they load while the caller plans. */
  warm(): this {
    while (this.#all.size < Math.min(this.capacity, MOST_WARMED)) {
      this.#idle.add(this.#start(this.#flagsFor()));
    }
    return this;
  }

  async play(job: Job): Promise<Batch> {
    const { key, recipe } = job;
    const flags = this.#flagsFor(recipe);
    const isSuspect = this.#suspects.has(key);
    if (!isSuspect) {
      const worker = this.#take(flags, key) ?? this.#take(flags) ?? this.#start(flags);
      const outcome = await this.#attempt(worker, { job, announce: false });
      if (!isLoss(outcome)) return outcome;
      if (!this.#hasLost && !this.#isClosed) this.#onNotice(LOSS_NOTICE);
      this.#hasLost = true;
    }

    this.#suspects.add(key);
    const order = { job: { ...job, seconds: REPLAY_SECONDS }, announce: true };
    const began = performance.now();
    const used = isSuspect ? this.#take(flags, key) : undefined;
    let outcome = used && await this.#attempt(used, order);
    // Only a fresh worker's death proves anything: a used one may hold what others left behind.
    if (!outcome || isLoss(outcome)) outcome = await this.#attempt(this.#start(flags), order);
    if (isLoss(outcome)) return this.#book(order.job, flags, outcome);

    // Rounds that last as long as a move may would be taken for hangs again.
    const roundSeconds = (performance.now() - began) / 1000 / outcome.count;
    if (roundSeconds < limitsOf(recipe).move / 4) this.#suspects.delete(key);
    return outcome;
  }

  [Symbol.dispose](): void {
    this.#isClosed = true;
    for (const worker of this.#all) worker.kill();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this[Symbol.dispose]();
    await Promise.all([...this.#all].map(({ ended }) => ended));
  }

  /** Gets back the rounds that died with a worker, and the track of the one that killed it. */
  async #book(job: Job, flags: readonly string[], loss: Loss): Promise<Batch> {
    for (let doom: Doom = loss;;) {
      if (doom.seat === NOBODY) throw blameless(doom);
      const worker = this.#start(flags);
      const outcome = await this.#attempt(worker, { job, announce: true, doom });
      worker.kill();
      if (!isLoss(outcome)) return outcome;
      if (outcome.round < doom.round) doom = outcome;
      else if (doom.step > 0) doom = { ...doom, step: 0 };
      else throw blameless(outcome);
    }
  }

  async #attempt(worker: WorkerProcess, order: Order): Promise<Batch | Loss> {
    const outcome = await worker.play(order);
    if (worker.isAlive) this.#idle.add(worker);
    return outcome;
  }

  #take(flags: readonly string[], key?: string): WorkerProcess | undefined {
    const wanted = flags.join();
    const found = [...this.#idle].findLast((worker) =>
      worker.isAlive && (key === undefined || worker.key === key) && worker.flags.join() === wanted
    );
    if (found) this.#idle.delete(found);
    return found;
  }

  #start(flags: readonly string[]): WorkerProcess {
    if (this.#isClosed) throw new RunError("the run was stopped");
    // A few of other sandboxes stay, since matchups with and without a plug-in often alternate.
    const idle = [...this.#idle].filter(({ isAlive }) => isAlive);
    if (idle.length > this.capacity) idle[0].kill();
    const worker = new WorkerProcess(flags, (text) => this.#onOutput(text));
    this.#all.add(worker);
    worker.ended.then(() => [this.#all, this.#idle].forEach((set) => set.delete(worker)));
    return worker;
  }

  #flagsFor(recipe?: Recipe): string[] {
    const { memory } = recipe ? limitsOf(recipe) : DEFAULT_LIMITS;
    return [
      ...sandboxFlags(recipe ? [recipe] : [], this.#grants),
      `--v8-flags=--max-old-space-size=${Math.ceil(memory)},${COMPILING}`,
    ];
  }
}

function isLoss(outcome: Batch | Loss): outcome is Loss {
  return "step" in outcome;
}

function blameless({ cause, detail, round, step }: Loss): RunError {
  const when = step > 0 ? `in round ${round}, outside any agent's turn` : "before its first round";
  return new RunError(`a worker ${cause} ${when}${detail ? `:\n${detail}` : ""}`);
}
