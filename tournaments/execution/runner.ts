import { join } from "node:path";
import { InputError } from "../../arenas/errors.ts";
import type { Matchup, Plan } from "../plan.ts";
import type { Results } from "../results.ts";
import { disciplineOf, playedPart } from "../store/forfeits.ts";
import { type Shard, storeName } from "../store/shards.ts";
import { Store } from "../store/store.ts";
import { distinctMatchups, StoredResults } from "../store/stored_results.ts";
import { capsFor, type TrackCaps } from "../tracks/track.ts";
import type { Executor } from "./job.ts";
import { Pool, type PoolOptions } from "./pool.ts";
import { isHashed, usersCodeIn } from "./protocol.ts";
import { Scheduler, type Task } from "./scheduler.ts";
import { joinSpans, roundsIn, type Span } from "./spans.ts";

const NO_TRACKS: TrackCaps = { counted: 0, drawn: 0 };

/** How far the rounds that had to be played have got. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** Where and how rounds are played. None of it changes their results. */
export interface RunOptions extends PoolOptions {
  /** The folder of the store. Without one the store is temporary. */
  readonly out?: string;
  /** The most rounds in a batch. By default a batch is what a worker plays in a moment. */
  readonly batchSize?: number;
  /** The address of a Redis server, to play on the workers that serve it. */
  readonly queue?: string;
  /** The share of a run that the store is for. */
  readonly shard?: Shard;
  /** A pool that was warmed early. The runner closes it. */
  readonly pool?: Pool;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Which rounds of a plan are wanted. By default, all of `plan.matchups`'. */
export interface Wanted extends Partial<Span> {
  /** They need not be the plan's own, only of its arena. */
  readonly matchups?: readonly Matchup[];
  /** True to keep tracks of the first rounds and the first fault of the plan's own matchups. */
  readonly tracks?: boolean;
}

/** Warm workers with a store behind them, for callers that decide as they go what to play next. */
export class Runner implements AsyncDisposable {
  /** How many rounds were new. */
  played = 0;
  /** How many rounds were found in the store. */
  reused = 0;
  readonly #store: Store;
  readonly #executor: Executor;
  readonly #scheduler: Scheduler;
  readonly #options: RunOptions;
  readonly #abort = (): void => this.#scheduler.fail(this.#options.signal!.reason);
  /** The latest task of each key that this runner has been asked for, until it is done. */
  readonly #busy = new Map<string, Promise<void>>();
  readonly #seen = new Set<string>();
  #ownsStore = true;

  private constructor(store: Store, executor: Executor, options: RunOptions) {
    this.#store = store;
    this.#executor = executor;
    this.#options = options;
    this.#scheduler = new Scheduler(executor, store, {
      batchSize: options.batchSize,
      onStored: (added) => {
        this.played += added;
        this.#report();
      },
    });
    executor.onRoom = () => this.#scheduler.dispatch();
    options.signal?.addEventListener("abort", this.#abort);
  }

  /** Throws an `InputError` if the folder is in use, or holds a store that cannot be trusted. */
  static async open(options: RunOptions = {}): Promise<Runner> {
    const { out, shard, queue, pool } = options;
    await using undo = new AsyncDisposableStack();
    undo.use(pool);
    for (const name of ["workers", "batchSize"] as const) checkWhole(name, options[name] ?? 1, 1);
    const store = undo.use(Store.write(out === undefined ? "" : join(out, storeName(shard))));
    const executor = queue === undefined
      ? (pool ?? new Pool(options)).configure(options)
      : await (await import("../queue/coordinator.ts")).Coordinator.connect(queue, options);
    if (executor !== pool) await pool?.[Symbol.asyncDispose]();
    undo.move();
    return new Runner(store, executor, options);
  }

  /** Makes a plan the one that the folder's report and export are of. */
  keep(plan: Plan): void {
    this.#store.keep(plan, this.#options.shard);
  }

  /** Plays whichever of the wanted rounds are not stored. Calls may overlap. */
  async play(plan: Plan, wanted: Wanted = {}): Promise<Results> {
    const { first = 0, count = plan.rounds, matchups = plan.matchups } = wanted;
    checkWhole("first", first, 0);
    checkWhole("count", count, 0);
    const distinct = distinctMatchups(matchups);
    for (
      let earlier;
      (earlier = distinct.flatMap(({ key }) => this.#busy.get(key) ?? [])).length;
    ) {
      await Promise.all(earlier);
    }
    this.#options.signal?.throwIfAborted();

    const tracked = new Set(wanted.tracks ? plan.matchups.map(({ key }) => key) : []);
    const caps = capsFor(plan.matchups);
    const tasks = distinct.map((matchup): Task => {
      const tracesFaults = tracked.has(matchup.key);
      const tracks = tracesFaults ? caps : NO_TRACKS;
      const spans = this.#toPlay(matchup, { first, count }, tracks);
      return { matchup, version: plan.arena.version, spans, tracks, tracesFaults };
    }).filter(({ spans }) => spans.length > 0);
    const promises = this.#scheduler.add(tasks).map((finished, index) => {
      const { key } = tasks[index].matchup;
      const promise = finished.finally(() => this.#busy.delete(key));
      this.#busy.set(key, promise);
      return promise;
    });
    this.#report();
    await Promise.all(promises);
    return new StoredResults(this.#store, plan, { first, count });
  }

  /** Hands over the store, which then stays open when the runner is closed. */
  release(): Store {
    this.#ownsStore = false;
    return this.#store;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#options.signal?.removeEventListener("abort", this.#abort);
    this.#scheduler.fail(new Error("the runner is closed"));
    await this.#executor[Symbol.asyncDispose]();
    if (this.#ownsStore) this.#store[Symbol.dispose]();
  }

  #toPlay(matchup: Matchup, wanted: Span, tracks: TrackCaps): Span[] {
    const { key } = matchup;
    const store = this.#store;
    if (!this.#seen.has(key) && !isHashed(matchup.recipe)) store.forget(key);
    this.#seen.add(key);
    const span = playedPart(wanted, disciplineOf(matchup, store.faults(key)).withdrawal);
    const gaps = store.gaps(key, span);
    this.reused += span.count - roundsIn(gaps);
    const spans = [...gaps, ...this.#untracked(matchup, span, tracks)];
    return joinSpans(spans);
  }

  /**
   * Rounds that want a track but have none, as after `compare`, or after a run with a smaller cap.
   * A user's agent may be dear to run, so any tracks at all will do for it.
   */
  #untracked({ key, recipe }: Matchup, { first, count }: Span, caps: TrackCaps): Span[] {
    const end = Math.min(caps.counted, first + count);
    if (first >= end) return [];
    const kept = this.#store.tracked(key);
    if (kept.length > 0 && usersCodeIn(recipe).length > 0) return [];
    const good = kept.filter(({ round, drawn }) => drawn || round >= caps.drawn);
    const rounds = new Set(good.map(({ round }) => round));
    return Array.from({ length: end - first }, (_, index) => ({ first: first + index, count: 1 }))
      .filter((span) => !rounds.has(span.first));
  }

  #report(): void {
    this.#options.onProgress?.({ done: this.played, total: this.played + this.#scheduler.pending });
  }
}

function checkWhole(name: string, value: number, least: number): void {
  if (Number.isSafeInteger(value) && value >= least) return;
  throw new InputError(`${name} must be a whole number of at least ${least}, not ${value}`);
}
