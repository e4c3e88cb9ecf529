import assert from "node:assert/strict";
import { hiddenSpeeds } from "../../../benchmarks/evidence/tuning.ts";

Deno.test("the dungeon's hidden speeds are recovered from their curve", async () => {
  const { reached, miss, description } = await hiddenSpeeds(4, { rounds: 1000, tolerance: 0.06 });
  assert.ok(reached && miss < 0.08, `${miss}: ${description}`);
});
