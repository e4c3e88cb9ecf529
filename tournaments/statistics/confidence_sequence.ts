import type { Metric } from "../../arenas/arena.ts";
import { log } from "../../arenas/portable_math.ts";
import type { Column } from "../results.ts";
import { ALPHA } from "./distributions.ts";
import { differenceWithin } from "./intervals.ts";
import type { Difference } from "./summary.ts";

/** Each is best at some number of rounds, from a few dozen to hundreds of millions. */
const BETS = Array.from({ length: 12 }, (_, halvings) => 0.8 / (1 << halvings));

/** What each bet pays for a unit of surprise. */
const COSTS = BETS.map((bet) => -log(1 - bet) - bet);

/** Each bet takes an equal share of the risk, on either side. */
const EVIDENCE = log(2 * BETS.length / ALPHA);

/**
 * An interval for the mean of per-round differences that holds, at 95%, after every round at once,
 * so that one may look as often as one likes and stop on what one sees.
 *
 * It is the empirical Bernstein bound, a supermartingale for each bet. That is exact for rates,
 * whose range is known. For other metrics the range seen so far stands in for it.
 */
export class ConfidenceSequence {
  rounds = 0;
  readonly #kind: Metric["kind"];
  #sum = 0;
  /** The sum of each round's squared distance from the mean of the rounds before it. */
  #surprise = 0;
  #largest = 0;

  constructor(kind: Metric["kind"]) {
    this.#kind = kind;
    // A whole number can differ by 1, even if it has not yet.
    this.#largest = kind === "amount" ? 0 : 1;
  }

  add(differences: Column): void {
    for (let round = 0; round < differences.length; round++) {
      const difference = differences[round];
      const miss = difference - this.#sum / Math.max(1, this.rounds);
      this.#surprise += miss * miss;
      this.#sum += difference;
      this.#largest = Math.max(this.#largest, Math.abs(difference));
      this.rounds++;
    }
  }

  /** True if every round's difference was 0. */
  get level(): boolean {
    return this.#surprise === 0;
  }

  /** The interval as it stands. */
  now(): Difference {
    const range = 2 * this.#largest;
    const surprise = range === 0 ? 0 : this.#surprise / (range * range);
    const reaches = BETS.map((bet, at) => (EVIDENCE + COSTS[at] * surprise) / bet);
    const reach = range * Math.min(...reaches) / this.rounds;
    const difference = differenceWithin(this.#sum / this.rounds, reach, this.#kind);
    return range === 0 ? { ...difference, low: null, high: null } : difference;
  }
}

/** The numbers of rounds after which to look, up to `most`. They depend on no worker or clock. */
export function* looks(kind: Metric["kind"], most: number): Generator<number> {
  // An unknown range needs some rounds to show itself.
  for (let rounds = kind === "rate" ? 32 : 128; rounds < most; rounds = Math.ceil(rounds * 1.25)) {
    yield rounds;
  }
  yield most;
}
