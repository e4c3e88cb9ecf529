import type { Metric } from "../../arenas/arena.ts";
import { criticalValue } from "./distributions.ts";
import type { Difference, Estimate, Measured } from "./summary.ts";

/** What an interval needs to know of a mean over rounds. */
export interface Sample {
  /** How many numbered rounds gave a value. */
  readonly rounds: number;
  readonly mean: number;
  /** The sum over rounds of the squared distance from the mean. */
  readonly scatter: number;
  /** How far a round's value moves when one matchup's moves by 1: the largest share in the pool. */
  readonly grain: number;
  /** False if no round's value was below 0. */
  readonly signed: boolean;
}

/** A sum may be off by this share of its terms, through rounding alone. */
export const ROUNDING = 1e-11;

/** What stands for a figure that no round gave. */
export const UNMEASURED: Measured = { mean: null, low: null, high: null };

/** Wilson's 95% interval for a rate, with no continuity correction. */
export function wilson(successes: number, trials: number): Estimate & Interval {
  return scoreInterval(successes / trials, trials, criticalValue());
}

/** A mean alone, for rounds that are one observation. */
export function withoutInterval({ mean }: Pick<Estimate, "mean">): Estimate {
  return { mean, low: null, high: null };
}

/** The 95% interval for the mean of a metric of this kind. A payoff is a `rate`. */
export function estimateOf(sample: Sample, kind: Metric["kind"]): Estimate {
  const { rounds, mean, scatter, signed } = sample;
  if (rounds < 2) return withoutInterval(sample);
  if (kind === "rate") return rateInterval(sample);
  const reach = criticalValue(rounds - 1) * Math.sqrt(varianceOf(sample, kind));
  if (scatter === 0 && kind === "amount") return withoutInterval(sample);
  return { mean, low: signed ? mean - reach : Math.max(0, mean - reach), high: mean + reach };
}

/** The same, where there may have been no round to measure. */
export function measuredOf(sample: Sample, kind: Metric["kind"]): Measured {
  return Number.isFinite(sample.mean) ? estimateOf(sample, kind) : UNMEASURED;
}

/** The interval for the mean of per-round differences, as one of a `family` that holds jointly. */
export function differenceOf(sample: Sample, kind: Metric["kind"], family: number): Difference {
  if (sample.rounds < 2) return { ...withoutInterval(sample), decided: false };
  const reach = criticalValue(sample.rounds - 1, family) * Math.sqrt(varianceOf(sample, kind));
  return differenceWithin(sample.mean, reach, kind);
}

/** The same for `later` less `earlier`, where the two were played on different luck. */
export function unpairedDifferenceOf(
  earlier: Sample,
  later: Sample,
  kind: Metric["kind"],
  family: number,
): Difference {
  const mean = later.mean - earlier.mean;
  const rounds = Math.min(earlier.rounds, later.rounds);
  if (rounds < 2) return { ...withoutInterval({ mean }), decided: false };
  const error = Math.sqrt(varianceOf(earlier, kind) + varianceOf(later, kind));
  return differenceWithin(mean, criticalValue(rounds - 1, family) * error, kind);
}

/** A difference of `mean`, give or take `reach`. */
export function differenceWithin(mean: number, reach: number, kind: Metric["kind"]): Difference {
  const limit = kind === "rate" ? 1 : Infinity;
  return {
    mean,
    low: Math.max(-limit, mean - reach),
    high: Math.min(limit, mean + reach),
    decided: Math.abs(mean) > reach,
  };
}

/** The same difference, taken the other way round. */
export function reversed({ mean, low, high, decided }: Difference): Difference {
  return {
    mean: 0 - mean,
    low: high === null ? null : 0 - high,
    high: low === null ? null : 0 - low,
    decided,
  };
}

interface Interval {
  readonly low: number;
  readonly high: number;
}

/**
 * The squared standard error. Whole numbers can fail to vary by chance, so they are given two more
 * rounds, a grain either side of the mean: four lucky rounds in 200 then prove nothing.
 */
function varianceOf({ rounds, scatter, grain }: Sample, kind: Metric["kind"]): number {
  return (scatter + (kind === "amount" ? 0 : 2 * grain * grain)) / (rounds * (rounds - 1));
}

/** Wilson's interval, on as many independent trials as would give the sample's variance. */
function rateInterval(sample: Sample): Estimate {
  // Weights that add up to 1 may miss it by a rounding.
  const mean = sample.mean < ROUNDING ? 0 : sample.mean > 1 - ROUNDING ? 1 : sample.mean;
  const ofOneTrial = mean * (1 - mean);
  const { rounds, scatter, grain } = sample;
  if (Math.abs(scatter / rounds - ofOneTrial) < ROUNDING) {
    return scoreInterval(mean, rounds, criticalValue());
  }
  const trials = ofOneTrial / varianceOf(sample, "rate");
  const interval = scoreInterval(mean, trials, criticalValue(rounds - 1));
  if (scatter > 2 * grain * grain) return interval;
  // A pool that hardly varied says nothing of how far a rare round would move it: allow all the way.
  const rare = wilson(0, rounds).high;
  return {
    mean,
    low: Math.min(interval.low, mean * (1 - rare)),
    high: Math.max(interval.high, mean + (1 - mean) * rare),
  };
}

function scoreInterval(mean: number, trials: number, z: number): Estimate & Interval {
  const pull = z * z / trials;
  const centre = (mean + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (mean * (1 - mean) + pull / 4)) / (1 + pull);
  return { mean, low: mean === 0 ? 0 : centre - reach, high: mean === 1 ? 1 : centre + reach };
}
