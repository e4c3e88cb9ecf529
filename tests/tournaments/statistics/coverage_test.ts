import assert from "node:assert/strict";
import { measureCoverage, measureSequential } from "../../../benchmarks/evidence/coverage.ts";

// The bounds allow for so few experiments; the script itself holds 2,000 to 93% and 97%.

Deno.test("every kind of fixed-sample interval covers the truth about 95% of the time", () => {
  for (const { name, family, share } of measureCoverage(200)) {
    assert.ok(share >= 0.91 && (family || share <= 0.985), `${name} covers ${share}`);
  }
});

Deno.test("the confidence sequence holds under constant peeking, and still finds a real gap", () => {
  const { covered, picked, separated } = measureSequential(100);
  assert.ok(
    covered >= 0.93 && picked <= 0.06 && separated >= 0.9,
    `${[covered, picked, separated]}`,
  );
});
