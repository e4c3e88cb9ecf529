import type { Matchup } from "../plan.ts";
import { disciplineOf, playedPart } from "../store/forfeits.ts";
import type { Store } from "../store/store.ts";
import type { TrackCaps } from "../tracks/track.ts";
import { type Batch, BATCH_ROUNDS, type Executor, type Job } from "./job.ts";
import { joinSpans, roundsIn, type Span } from "./spans.ts";

/** A job is not cut smaller than this, as what it costs to send and store would start to show. */
const SHORTEST_JOB_SHARE = 0.05;

/** Rounds of one matchup that have to be played. */
export interface Task {
  readonly matchup: Matchup;
  readonly spans: readonly Span[];
  readonly tracks: TrackCaps;
  readonly tracesFaults: boolean;
}

/** A task under way. */
interface Work extends Task {
  /** What has not been handed out, in order. */
  spans: Span[];
  inFlight: number;
  firstFault: number;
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
      const firstFault = this.#store.faults(task.matchup.key)[0]?.round ?? Infinity;
      const work: Work = { ...task, spans: [], inFlight: 0, firstFault, finished };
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
  dispatch(latest?: Task): void {
    while (this.#inFlight < this.#executor.capacity) {
      const work = this.#choose(latest as Work | undefined);
      if (!work) return;
      latest = undefined;
      this.#play(work, this.#cut(work)).catch((error) => this.fail(error));
    }
  }

  /** A matchup of one's own if there is one, as sharing it means setting it up twice. */
  #choose(latest?: Work): Work | undefined {
    if (latest?.spans.length && this.#works.has(latest)) return latest;
    let best: Work | undefined;
    for (const work of this.#works) {
      if (work.spans.length === 0) continue;
      if (work.inFlight === 0) return work;
      if (!best || work.inFlight < best.inFlight) best = work;
    }
    return best;
  }

  /** Jobs shrink toward the end of the work, so that all workers finish together. */
  #cut(work: Work): Job {
    const { capacity, batchSeconds: seconds } = this.#executor;
    const [{ first, count: left }, ...later] = work.spans;
    const fewest = (work.rate ?? this.#rate) * seconds * SHORTEST_JOB_SHARE;
    const share = Math.ceil(Math.max(this.#unassigned / capacity, fewest));
    const count = Math.min(left, share, this.#options.batchSize ?? Infinity, BATCH_ROUNDS);
    this.#replan(work, [{ first: first + count, count: left - count }, ...later]);
    const { key, recipe } = work.matchup;
    const traceFault = work.tracesFaults && first < work.firstFault;
    return { key, recipe, first, count, seconds, tracks: work.tracks, traceFault };
  }

  async #play(work: Work, job: Job): Promise<void> {
    this.#inFlight++;
    work.inFlight++;
    this.pending += job.count;
    const began = performance.now();
    const batch = await this.#executor.play(job);
    if (this.#failure) return;
    this.#rate = work.rate = batch.count / Math.max(0.1, performance.now() - began) * 1000;
    const added = this.#store.add(job.key, batch);
    this.#inFlight--;
    work.inFlight--;
    this.pending -= job.count;
    this.#takeBack(work, job, batch);
    this.#options.onStored(added);
    if (work.inFlight === 0 && work.spans.length === 0) {
      this.#works.delete(work);
      work.finished.resolve();
    }
    this.dispatch(work);
  }

  /** Puts back the rounds that a batch did not get to, less any that a withdrawal forfeits. */
  #takeBack(work: Work, job: Job, batch: Batch): void {
    if (batch.fault) work.firstFault = Math.min(work.firstFault, batch.fault.round);
    const faults = work.firstFault < Infinity ? this.#store.faults(job.key) : [];
    const { withdrawal } = disciplineOf(work.matchup, faults);
    const rest = { first: job.first + batch.count, count: job.count - batch.count };
    const spans = [...work.spans, rest].sort((a, b) => a.first - b.first);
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
