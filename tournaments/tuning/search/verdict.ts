import { TIMEOUT_SHARE } from "../../statistics/flags.ts";
import { estimateOf } from "../../statistics/intervals.ts";
import type { Estimate } from "../../statistics/summary.ts";
import type { Problem } from "./problem.ts";
import type { Sample } from "./sample.ts";

/** What a measurement says of one goal. The last two give no verdict. */
export type Judgement = "reached" | "missed" | "timeouts" | "imprecise";

/** The share of a goal's rounds that may time out without putting its verdict in doubt. */
export function timeoutLimit({ rate, goals }: Problem, goal: number): number {
  return rate ? goals[goal].tolerance : TIMEOUT_SHARE;
}

/** A sample's mean with its 95% interval. */
export function intervalOf({ counted, mean, error }: Sample, rate: boolean): Estimate {
  const scatter = error * error * counted * counted;
  const sample = { rounds: Math.round(counted), mean, scatter, grain: 1, signed: true };
  return estimateOf(sample, rate ? "rate" : "amount");
}

/** Half the width of a sample's interval. */
export function marginOf({ rate }: Problem, sample: Sample): number {
  if (sample.counted < 2) return Infinity;
  const { mean, low, high } = intervalOf(sample, rate);
  return ((high ?? mean) - (low ?? mean)) / 2;
}

/** True if a goal's measured mean is within its tolerance. */
export function isWithin({ goals }: Problem, goal: number, { mean }: Sample): boolean {
  return Math.abs(mean - goals[goal].target) <= goals[goal].tolerance + 1e-12;
}

/** Judges the last measurement of one goal. */
export function judge(problem: Problem, goal: number, sample: Sample): Judgement {
  const { target, tolerance } = problem.goals[goal];
  const { mean, timeouts } = sample;
  // Had the rounds that were cut off ended, a rate might have risen by their whole share.
  const swayed = !problem.rate ||
    target >= mean - tolerance && target <= mean + timeouts + tolerance;
  if (timeouts > timeoutLimit(problem, goal) && swayed) return "timeouts";
  const margin = marginOf(problem, sample);
  if (margin < tolerance / 2) return isWithin(problem, goal, sample) ? "reached" : "missed";
  return Math.abs(mean - target) > tolerance + margin ? "missed" : "imprecise";
}
