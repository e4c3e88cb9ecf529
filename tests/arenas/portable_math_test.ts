import assert from "node:assert/strict";
import { atan2, cos, exp, log, sin } from "../../arenas/portable_math.ts";
import { Random } from "../../arenas/random.ts";

function assertAgrees(ours, platform, draw, floor = 0) {
  const random = new Random(3);
  for (let trial = 0; trial < 20_000; trial++) {
    const input = draw(random);
    const expected = platform(...input);
    const error = Math.abs(ours(...input) - expected);
    assert.ok(error <= 1e-15 * Math.max(floor, Math.abs(expected)), `${input} is off by ${error}`);
  }
}

Deno.test("sin and cos agree with the platform's, on small angles and large", () => {
  for (const reach of [1, 7, 1e6]) {
    assertAgrees(sin, Math.sin, (random) => [random.between(-reach, reach)], 1);
    assertAgrees(cos, Math.cos, (random) => [random.between(-reach, reach)], 1);
  }
  assert.deepEqual([sin(0), cos(0), sin(Math.PI / 2), cos(Math.PI)], [0, 1, 1, -1]);
});

Deno.test("atan2 agrees with the platform's in every quadrant and on the axes", () => {
  assertAgrees(atan2, Math.atan2, (random) => [random.between(-9, 9), random.between(-9, 9)]);
  assertAgrees(atan2, Math.atan2, (random) => [random.below(3) - 1, random.below(3) - 1]);
});

Deno.test("log agrees with the platform's over the whole range", () => {
  assertAgrees(log, Math.log, (random) => [random.between(0.5, 2)]);
  assertAgrees(log, Math.log, (random) => [Math.exp(random.between(-740, 709))]);
  assert.deepEqual([1, 0, -1, Infinity, NaN].map(log), [0, -Infinity, NaN, Infinity, NaN]);
});

Deno.test("exp agrees with the platform's over the whole range", () => {
  assertAgrees(exp, Math.exp, (random) => [random.between(-2, 2)]);
  assertAgrees(exp, Math.exp, (random) => [random.between(-708, 709.7)]);
  assert.deepEqual([0, -Infinity, 709.9, -745, NaN].map(exp), [1, 0, Infinity, 5e-324, NaN]);
});
