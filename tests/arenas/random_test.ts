import assert from "node:assert/strict";
import { Random } from "../../arenas/random.ts";

/** Pearson's statistic for equally likely bins, in standard deviations from its mean. */
function unevenness(bins, draws, draw) {
  const counts = new Array(bins).fill(0);
  for (let index = 0; index < draws; index++) counts[draw(index)]++;
  const expected = draws / bins;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(statistic - (bins - 1)) / Math.sqrt(2 * (bins - 1));
}

const streamOf = (seed, round, seat) =>
  new Random().branchFrom(new Random().branchFrom(new Random(seed), round), seat);

Deno.test("a stream's draws are even, and each is independent of the last", () => {
  const random = new Random(1);
  assert.ok(unevenness(256, 200_000, () => random.below(16) * 16 + random.below(16)) < 4);
});

Deno.test("neighbouring seeds, rounds and seats have independent luck", () => {
  const pairs = [
    (index) => [streamOf(2 * index, 0, 1), streamOf(2 * index + 1, 0, 1)],
    (index) => [streamOf(1, 2 * index, 1), streamOf(1, 2 * index + 1, 1)],
    (index) => [streamOf(1, index, 1), streamOf(1, index, 2)],
    (index) => [streamOf(1, index, 1), streamOf(1 + 2 ** 32, index, 1)],
  ];
  for (const pair of pairs) {
    const draw = (index) => pair(index).reduce((bin, random) => bin * 16 + random.below(16), 0);
    assert.ok(unevenness(256, 100_000, draw) < 4, `${pair}`);
  }
});

Deno.test("every order is as likely from a shuffle", () => {
  const random = new Random(2);
  const orders = ["012", "021", "102", "120", "201", "210"];
  assert.ok(unevenness(6, 60_000, () => orders.indexOf(random.shuffle([0, 1, 2]).join(""))) < 4);
});
