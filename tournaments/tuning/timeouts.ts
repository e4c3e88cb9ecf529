import type { Problem } from "./problem.ts";
import type { Sample } from "./sample.ts";

/** The share of rounds that may time out when the metric is not a rate. */
const USUAL_LIMIT = 0.05;

/** The share of a goal's rounds that may time out without putting its verdict in doubt. */
export function timeoutLimit({ rate, goals }: Problem, goal: number): number {
  return rate ? goals[goal].tolerance : USUAL_LIMIT;
}

/** True if the rounds that were cut off could, had they ended, have changed a goal's verdict. */
export function timeoutsDecide(problem: Problem, goal: number, sample: Sample): boolean {
  const { target, tolerance } = problem.goals[goal];
  const { mean, timeouts } = sample;
  if (!(timeouts > timeoutLimit(problem, goal))) return false;
  return !problem.rate || target >= mean - tolerance && target <= mean + timeouts + tolerance;
}
