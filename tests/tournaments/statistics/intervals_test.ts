import assert from "node:assert/strict";
import { criticalValue } from "../../../tournaments/statistics/distributions.ts";
import { differenceOf, estimateOf, wilson } from "../../../tournaments/statistics/intervals.ts";
import { Moments } from "../../../tournaments/statistics/moments.ts";
import { assertNear } from "./helpers.ts";

function sampleOf(values) {
  const moments = new Moments();
  moments.add(Float64Array.from(values));
  return moments;
}

const repeated = (value, count) => Array(count).fill(value);

Deno.test("Wilson intervals match Newcombe's table, from counts and from rounds", () => {
  const table = [[81, 263, 0.2553, 0.3662], [15, 148, 0.0624, 0.1605], [0, 20, 0, 0.1611], [
    1,
    29,
    0.0061,
    0.1718,
  ]];
  for (const [successes, trials, ...ends] of table) {
    const rounds = sampleOf([...repeated(1, successes), ...repeated(0, trials - successes)]);
    for (const { mean, low, high } of [wilson(successes, trials), estimateOf(rounds, "rate")]) {
      assert.equal(mean, successes / trials);
      assertNear([low, high], ends, 5e-5);
    }
  }
});

Deno.test("critical values match the tables of the normal and of Student's t", () => {
  const degrees = [1, 2, 5, 10, 30, 120, 1000, Infinity];
  const table = [12.7062, 4.3027, 2.5706, 2.2281, 2.0423, 1.9799, 1.9623, 1.96];
  assertNear(degrees.map((each) => criticalValue(each)), table, 5e-5);
  assertNear([criticalValue(10, 5), criticalValue(Infinity, 50)], [3.1693, 3.2905], 5e-5);
  assertNear(criticalValue(301, 1000), criticalValue(300, 1000), 3e-4);
});

Deno.test("the interval of an amount is Student's, as on his data for the extra hours of sleep", () => {
  const { mean, low, high } = estimateOf(
    sampleOf([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4]),
    "amount",
  );
  assertNear([mean, low, high], [1.58, 0.7001142, 2.4598858], 1e-6);
});

Deno.test("a few lucky rounds decide no difference, and many do", () => {
  const decided = (wins) =>
    differenceOf(sampleOf([...repeated(1, wins), ...repeated(0, 200 - wins)]), "rate", 1).decided;
  assert.deepEqual([0, 4, 12].map(decided), [false, false, true]);
});

Deno.test("a count that never varied still gets an interval, which stays above 0 if it did", () => {
  const { low, high } = estimateOf(sampleOf(repeated(0, 100)), "count");
  assert.equal(low, 0);
  assertNear(high, 0.03, 0.005);
  assert.ok(estimateOf(sampleOf([-1, 1, 0, 1]), "count").low < 0);
});

Deno.test("one round gives no interval", () => {
  assert.deepEqual(estimateOf(sampleOf([1]), "rate"), { mean: 1, low: null, high: null });
});
