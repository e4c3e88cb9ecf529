import assert from "node:assert/strict";
import { confirm } from "../../../../tournaments/tuning/search/confirm.ts";
import { Evidence } from "../../../../tournaments/tuning/search/evidence.ts";
import { sampleOf } from "../../../../tournaments/tuning/search/sample.ts";
import { knob, plainProblem } from "./synthetic.ts";

/** The rounds that it takes to measure goals with these exact rates against targets of a half. */
async function roundsToMeasure(rates) {
  const gauge = (probes) =>
    Promise.resolve(probes.map(({ goal, rounds }) => {
      const values = new Float64Array(rounds).fill(1, 0, Math.round(rates[goal] * rounds));
      return sampleOf({ values, weights: new Float64Array(rounds).fill(1), timeouts: 0 });
    }));
  const problem = plainProblem([knob("x", 0, 1, 0.5)], rates.map(() => 0.5));
  const choice = { values: [0.5] };
  const answer = { fitted: choice, free: choice };
  const { fitted } = await confirm(new Evidence(problem, gauge), gauge, answer, 0);
  return fitted.map(({ rounds }) => rounds);
}

// A half-width of one point takes 1.96² / 4 / 0.01² = 9,604 rounds.
Deno.test("a level that has barely passed, or not clearly failed, plays three times as long", async () => {
  assert.deepEqual(await roundsToMeasure([0.51, 0.519, 0.475]), [9700, 29_100, 29_100]);
});

Deno.test("no close call plays on once another level has clearly failed", async () => {
  assert.deepEqual(await roundsToMeasure([0.519, 0.54]), [9700, 9700]);
});
