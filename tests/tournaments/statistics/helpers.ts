import assert from "node:assert/strict";
import { Random } from "../../../arenas/random.ts";
import { madeUpRun } from "../../../benchmarks/evidence/simulated_run.ts";
import { summarize } from "../../../tournaments/statistics/summarize.ts";

export function assertNear(actual, expected, tolerance = 1e-9) {
  const [actuals, expecteds] = [[actual].flat(), [expected].flat()];
  assert.equal(actuals.length, expecteds.length);
  const near = actuals.every((value, at) => Math.abs(value - expecteds[at]) <= tolerance);
  assert.ok(near, `${actual} is not within ${tolerance} of ${expected}`);
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

/**
 * A run in which the first side wins exactly the share of each 100 rounds that `rateOf` gives, on
 * luck that matchups share. `more` may change a round.
 */
export function runAt(experiment, rateOf, more = () => ({})) {
  const random = new Random(5);
  return madeUpRun({ rounds: 400, ...experiment }, (matchup, round) => ({
    won:
      +(round % 100 < Math.round(100 * rateOf({ ...matchup.entrants, ...matchup.vary }, matchup))),
    time: random.between(10, 50),
    ...more({ ...matchup.entrants, ...matchup.vary }, round),
  }));
}

export function summaryAt(...run) {
  return summarize(runAt(...run));
}
