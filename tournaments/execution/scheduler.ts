import type { Matchup } from "../plan.ts";
import type { Fault } from "../results.ts";
import { release } from "../slab.ts";
import { disciplineOf, playedPart } from "../store/forfeits.ts";
import type { Store } from "../store/store.ts";
import type { TrackCaps } from "../tracks/track.ts";
import { type Batch, BATCH_ROUNDS, type Executor, type Job } from "./job.ts";
import { joinSpans, roundsIn, type Span } from "./spans.ts";

/**
 * Bounds on a job, as multiples of the rounds that fit in a batch's time. Sending a smaller one
 * costs too much; a larger one holds back rounds that it will never get to.
 */
const SHORTEST_JOB_SHARE = 0.05;
const LONGEST_JOB_SHARE = 4;

/** Rounds of one matchup that have to be played. */
export interface Task {
  readonly matchup: Matchup;
  readonly version: number;
  readonly spans: readonly Span[];
  readonly tracks: TrackCaps;
  readonly tracesFaults: boolean;
}

/** A task under way. */
interface Work extends Task {
  /** What has not been handed out, in order. */
  spans: Span[];
  inFlight: number;
  /** In round order. */
  faults: readonly Fault[];
  /** Rounds a second, in its latest batch. */
  rate?: number;
  readonly finished: PromiseWithResolvers<void>;
}

/** What a scheduler needs besides its executor and store. */
export interface SchedulerOptions {
  /** The most rounds in a batch. */
  readonly batchSize?: number;
  /** Hears of each stored batch: the rounds that were new to the store. */
  readonly onStored: (added: number) => void;
}

/** Cuts tasks into jobs, keeps the executor busy with them, and stores what comes back. */
export class Scheduler {
  /** Rounds that are handed out or still to be. */
  pending = 0;
  readonly #executor: Executor;
  readonly #store: Store;
  readonly #options: SchedulerOptions;
  /** In the order in which they came. */
  readonly #works = new Set<Work>();
  #unassigned = 0;
  #inFlight = 0;
  #rate = 0;
  #failure?: { error: unknown };

  constructor(executor: Executor, store: Store, options: SchedulerOptions) {
    this.#executor = executor;
    this.#store = store;
    this.#options = options;
  }

  /** Returns a promise for each task, which settles when all its rounds are stored. */
  add(tasks: readonly Task[]): Promise<void>[] {
    if (this.#failure) throw this.#failure.error;
    const promises = tasks.map((task) => {
      const finished = Promise.withResolvers<void>();
      const faults = this.#store.faults(task.matchup.key);
      const work: Work = { ...task, spans: [], inFlight: 0, faults, finished };
      this.#works.add(work);
      this.#replan(work, [...task.spans]);
      return finished.promise;
    });
    this.dispatch();
    return promises;
  }

  /** Fails every task, now and from now on. */
  fail(error: unknown): void {
    this.#failure ??= { error };
    for (const { finished } of this.#works) finished.reject(error);
    this.#works.clear();
  }

  /** Hands out jobs while there is room for them. `latest` has a worker that is warm for it. */
  dispatch(latest?: Work): void {
    while (this.#inFlight < this.#executor.capacity) {
      const work = this.#choose(latest);
      if (!work) return;
      latest = undefined;
      this.#play(work, this.#cut(work)).catch((error) => this.fail(error));
    }
  }

  /**
   * Setting a matchup up can be slow. So each worker stays with one of its own; or, where any worker
   * may get any job, all stay with the same one.
   */
  #choose(latest?: Work): Work | undefined {
    const { isSticky } = this.#executor;
    if (isSticky && latest?.spans.length && this.#works.has(latest)) return latest;
    let best: Work | undefined;
    for (const work of this.#works) {
      if (work.spans.length === 0) continue;
      if (work.inFlight === 0 || !isSticky) return work;
      if (!best || work.inFlight < best.inFlight) best = work;
    }
    return best;
  }

  /** Jobs shrink toward the end of the work, so that all workers finish together. */
  #cut(work: Work): Job {
    const { capacity, batchSeconds: seconds } = this.#executor;
    const [{ first, count: left }, ...later] = work.spans;
    const fewest = (work.rate ?? this.#rate) * seconds * SHORTEST_JOB_SHARE;
    const most = (work.rate ?? Infinity) * seconds * LONGEST_JOB_SHARE;
    const share = Math.ceil(Math.min(most, Math.max(this.#unassigned / capacity, fewest)));
    const count = Math.min(left, share, this.#options.batchSize ?? Infinity, BATCH_ROUNDS);
    this.#replan(work, [{ first: first + count, count: left - count }, ...later]);
    const { matchup: { key, recipe }, version, tracks } = work;
    const traceFault = work.tracesFaults && first <= (work.faults[0]?.round ?? Infinity);
    return { key, recipe, version, first, count, seconds, tracks, traceFault };
  }

  async #play(work: Work, job: Job): Promise<void> {
    this.#inFlight++;
    work.inFlight++;
    this.pending += job.count;
    const began = performance.now();
    const batch = await this.#executor.play(job);
    if (this.#failure) return;
    this.#rate = work.rate = batch.count / Math.max(0.1, performance.now() - began) * 1000;
    this.#inFlight--;
    work.inFlight--;
    this.pending -= job.count;
    this.#takeBack(work, job, batch);
    // The worker has its next job before this one is stored, so that it never waits for the disk.
    this.dispatch(work);
    this.#options.onStored(this.#store.add(job.key, batch));
    release(batch.data);
    if (work.inFlight === 0 && work.spans.length === 0) {
      this.#works.delete(work);
      work.finished.resolve();
    }
  }

  /** Puts back the rounds that a batch did not get to, less any that a withdrawal forfeits. */
  #takeBack(work: Work, job: Job, { count, fault }: Batch): void {
    // A stored round that is played again for its track must not count twice.
    if (fault && this.#store.gaps(job.key, { first: fault.round, count: 1 }).length > 0) {
      work.faults = [...work.faults, fault].sort((a, b) => a.round - b.round);
    }
    const { withdrawal } = disciplineOf(work.matchup, work.faults);
    const spans = [...work.spans, { first: job.first + count, count: job.count - count }];
    this.#replan(work, spans.map((span) => playedPart(span, withdrawal)));
  }

  #replan(work: Work, spans: readonly Span[]): void {
    const joined = joinSpans(spans);
    const change = roundsIn(joined) - roundsIn(work.spans);
    this.#unassigned += change;
    this.pending += change;
    work.spans = joined;
  }
}
