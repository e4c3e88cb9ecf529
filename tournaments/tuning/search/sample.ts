import type { Triangle } from "./cholesky.ts";
import type { Choice } from "./problem.ts";

/** A request to play one goal under one choice. */
export interface Probe {
  readonly goal: number;
  readonly choice: Choice;
  readonly rounds: number;
}

/** A metric's mean over consecutive rounds. */
export interface Sample {
  readonly rounds: number;
  /** The rounds that count: in a campaign, those that reached the stage. */
  readonly counted: number;
  /** NaN if no round counts. */
  readonly mean: number;
  /** The standard error of `mean`. */
  readonly error: number;
  /** For a rate, how many plain rounds it is as sure as. A mix of players is worth more. */
  readonly worth: number;
  /** The share of counted rounds that were cut off. */
  readonly timeouts: number;
  /** How far each round pulled the mean. Rounds of the same number share their luck. */
  readonly pulls: Float32Array;
}

/** Plays each probe from round number `first`. It is all that the search knows of a game. */
export type Gauge = (probes: readonly Probe[], first: number) => Promise<Sample[]>;

/** For each round, sums over a mix of matchups, each multiplied by its weight. */
export interface Tallies {
  /** The metric, where the round counts. */
  readonly values: Float64Array;
  /** 1 where the round counts. */
  readonly weights: Float64Array;
  /** How many of the counted rounds were cut off, in all. */
  readonly timeouts: number;
}

/** The mean of the rounds that count, with the round's number as the unit of sampling. */
export function sampleOf({ values, weights, timeouts }: Tallies): Sample {
  const rounds = values.length;
  let [total, counted] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    total += values[round];
    counted += weights[round];
  }
  const mean = total / counted;
  const pulls = new Float32Array(rounds);
  let variance = 0;
  for (let round = 0; round < rounds; round++) {
    const pull = (values[round] - mean * weights[round]) / counted;
    pulls[round] = pull;
    variance += pull * pull;
  }
  // Rounds that all agree may only have been lucky, so they are worth no more than their number.
  const worth = variance > 1e-20 ? mean * (1 - mean) / variance : counted;
  const error = Math.sqrt(variance);
  return { rounds, counted, mean, error, worth, timeouts: timeouts / counted, pulls };
}

/**
 * How alike the errors are of samples that began at one round. Correlations that chance alone
 * would give are shrunk away (Schäfer and Strimmer's rule), and some always are, for stability.
 */
export function correlations(samples: readonly Sample[]): Triangle {
  let [byChance, found] = [0, 0];
  const raw = samples.map((a, index) =>
    samples.slice(0, index).map((b) => {
      if (a.error < 1e-10 || b.error < 1e-10) return 0;
      const shared = Math.min(a.rounds, b.rounds);
      let sum = 0;
      for (let round = 0; round < shared; round++) sum += a.pulls[round] * b.pulls[round];
      const correlation = sum / (a.error * b.error);
      byChance += 1 / Math.max(a.counted, b.counted);
      found += correlation * correlation;
      return correlation;
    })
  );
  const kept = found > byChance ? Math.min(0.95, 1 - byChance / found) : 0;
  return raw.map((row) => [...row.map((correlation) => kept * correlation), 1]);
}
