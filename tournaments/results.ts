import type { Matchup, Plan } from "./plan.ts";
import type { Slab } from "./slab.ts";

/** One number for each round, in a narrow type that holds them exactly. */
export type Column = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** Consecutive rounds of one matchup. */
export interface Rounds {
  /** The number of the first, counted from 0. */
  readonly first: number;
  readonly count: number;
  /** A column for each of the arena's metrics, in their order, and then for a campaign's. */
  readonly metrics: readonly Column[];
  /** A column for each side. */
  readonly payoffs: readonly Column[];
  /**
   * Present only if some round here was forfeited, by a fault or after a withdrawal: 0 for a round
   * that was played out, otherwise 1 + the offender's side. A forfeit is the offender's loss in
   * `payoffs` and in the arena's outcome rates. Its other metrics were never measured, and are NaN.
   */
  readonly forfeits?: Uint8Array;
}

/** The ways in which an agent can fail. */
export type FaultKind = "throw" | "illegal" | "garbage" | "exit" | "timeout" | "memory";

/** A round that an agent's failure ended. */
export interface Fault {
  readonly round: number;
  /** An index into the matchup's `seats`. */
  readonly seat: number;
  readonly side: number;
  /** A campaign's stage, counted from 0. */
  readonly stage?: number;
  readonly kind: FaultKind;
  /** What the agent did, such as "threw TypeError: …". It holds users' text. */
  readonly cause: string;
  /** A stack trace, or the last of what the agent wrote to standard error. */
  readonly detail?: string;
}

/** True for time and memory faults, which another machine or another run may not repeat. */
export function dependsOnMachine({ kind }: Pick<Fault, "kind">): boolean {
  return kind === "timeout" || kind === "memory";
}

/** A side that faulted too often in a matchup. It forfeits every round after `round`. */
export interface Withdrawal {
  readonly side: number;
  /** The round of its last fault. */
  readonly round: number;
}

/** A run, as statistics and reports read it. Rounds come in pieces, so memory stays flat. */
export interface Results {
  readonly plan: Plan;
  /** A hash of every round's results and nothing else. */
  digest(): string;
  /**
   * Exactly the rounds asked for, however they were batched. Pieces of 65,536 read fastest. With a
   * `slab`, the columns last only until it is recycled.
   */
  read(matchup: Matchup, first: number, count: number, slab?: Slab): Rounds;
  /** In round order, up to the withdrawal if there is one, so the list is short. */
  faults(matchup: Matchup): readonly Fault[];
  withdrawal(matchup: Matchup): Withdrawal | undefined;
  /** The rounds whose tracks were kept, in order: the first few, and the first fault. */
  tracked(matchup: Matchup): readonly number[];
  /** The packed track of one of the `tracked` rounds. */
  track(matchup: Matchup, round: number): Uint8Array;
}

/** A run whose store is open. */
export interface Run extends Results, Disposable {
  /** How many rounds were new. */
  readonly played: number;
  /** How many rounds were found in the store. */
  readonly reused: number;
}
