import type { Matchup, Plan } from "./plan.ts";

/** One number for each round, in the narrowest type that holds them exactly. */
export type Column = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** Consecutive rounds of one matchup. */
export interface Rounds {
  /** The number of the first, counted from 0. */
  readonly first: number;
  readonly count: number;
  /** A column for each of the arena's metrics, in their order. */
  readonly metrics: readonly Column[];
  /** A column for each side. */
  readonly payoffs: readonly Column[];
}

/** A run, as statistics and reports read it. Rounds come in pieces, so memory stays flat. */
export interface Results {
  readonly plan: Plan;
  /** A hash of every round's results and nothing else. */
  digest(): string;
  /** Exactly the rounds asked for, however they were batched. */
  read(matchup: Matchup, first: number, count: number): Rounds;
}
