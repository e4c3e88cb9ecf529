import assert from "node:assert/strict";
import { progressLine } from "../../cli/progress.ts";

Deno.test("the progress line gives the share, the rate and the time left", () => {
  assert.equal(
    progressLine({ done: 45_000, total: 90_000 }, 21_349, 100),
    "████████████░░░░░░░░░░░░  50%  45,000 of 90,000 rounds  21,300/s  3 s left",
  );
  assert.match(progressLine({ done: 1, total: 1801 }, 0.25, 100), /0\.3\/s {2}2\.0 h left$/);
});

Deno.test("on a narrow terminal the progress line drops its bar, and never wraps", () => {
  assert.equal(progressLine({ done: 1, total: 4 }, 0, 30), "25%  1 of 4 rounds");
  assert.equal(progressLine({ done: 1, total: 4 }, 9, 10).length, 9);
});
