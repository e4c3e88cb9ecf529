import type { Recipe } from "../plan.ts";
import type { Fault } from "../results.ts";
import type { TrackCaps } from "../tracks/track.ts";
import type { Span } from "./spans.ts";

/** The most rounds in one batch, which is what keeps memory flat. */
export const BATCH_ROUNDS = 65536;

/** A request for rounds of one matchup. It is plain data. */
export interface Job extends Span {
  readonly key: string;
  readonly recipe: Recipe;
  /** The arena's behaviour version. A worker that has another refuses the job. */
  readonly version: number;
  /** The batch ends with the first round that finishes after this long. */
  readonly seconds: number;
  /** Rounds whose numbers are under these are recorded. */
  readonly tracks: TrackCaps;
  /** True to record a round that ends in a fault, whatever its number. */
  readonly traceFault: boolean;
}

/** A recorded round. */
export interface KeptTrack {
  readonly round: number;
  /** False if it holds heat and tallies, but no replay. */
  readonly drawn: boolean;
  readonly data: Uint8Array;
}

/** What came of a job: its first round, and as many more as time allowed, up to any fault. */
export interface Batch extends Span {
  /** The metrics and then the payoffs, from `packColumns`. They are 0 in a faulted round. */
  readonly data: Uint8Array;
  /** Always in the batch's last round. */
  readonly fault?: Fault;
  readonly tracks: readonly KeptTrack[];
}

/** Whatever plays jobs: child processes here, or workers behind a queue. */
export interface Executor extends AsyncDisposable {
  /** How many jobs it is worth having in flight. It may change. */
  readonly capacity: number;
  /** How long a job should last, for what a job costs here. */
  readonly batchSeconds: number;
  /** True if a matchup's jobs go to the worker that has it set up, when that one is free. */
  readonly isSticky: boolean;
  /** To be called when `capacity` has grown. */
  onRoom?: () => void;
  /** The batch's `data` has a buffer of its own, which the caller may release. */
  play(job: Job): Promise<Batch>;
}
