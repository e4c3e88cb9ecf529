import assert from "node:assert/strict";
import {
  formatDifference,
  formatEstimate,
  formatValue,
  listOf,
} from "../../../tournaments/statistics/wording.ts";

const RATE = { kind: "rate" };
const SECONDS = { kind: "amount", unit: "s" };

Deno.test("a rate shows as 0% or 100% only if it is", () => {
  assert.deepEqual(
    [0, 0.00002, 0.0004, 0.9123, 0.999999, 1].map((rate) => formatValue(rate, RATE)),
    ["0.0%", "0.002%", "0.04%", "91.2%", "99.9999%", "100.0%"],
  );
});

Deno.test("amounts keep three digits, or as many as their interval needs", () => {
  assert.deepEqual([0, 0.01234, 34.56, -1234567.8].map((x) => formatValue(x, SECONDS)), [
    "0 s",
    "0.0123 s",
    "34.6 s",
    "-1,234,568 s",
  ]);
  assert.equal(
    formatEstimate({ mean: 12.3456, low: 12.3401, high: 12.3511 }, SECONDS),
    "12.35 s (12.34 to 12.35)",
  );
  assert.equal(formatEstimate({ mean: 0.5, low: null, high: null }, RATE), "50.0%");
});

Deno.test("a difference of rates is in points, with its sign", () => {
  assert.equal(
    formatDifference({ mean: 0.042, low: -0.0001, high: 0.084 }, RATE),
    "+4.2 points (-0.01 to 8.4)",
  );
});

Deno.test("a long list is cut short", () => {
  assert.deepEqual([listOf(["a"]), listOf([..."abc"]), listOf([..."abcde"], 3)], [
    "a",
    "a, b and c",
    "a, b and 3 more",
  ]);
});
