import assert from "node:assert/strict";
import { confirm } from "../../../../tournaments/tuning/search/confirm.ts";
import { Evidence } from "../../../../tournaments/tuning/search/evidence.ts";
import { mendFreeSpeeds } from "../../../../tournaments/tuning/search/free_speeds.ts";
import { traceCurves } from "../../../../tournaments/tuning/search/trace.ts";
import { falling, gaugeOf, speedOf, speedProblem } from "./synthetic.ts";

Deno.test("a free speed that misses is fitted and measured again, and nothing else changes", async () => {
  const rateAt = falling(2.9, 0.35);
  // The formula gives 2.3, 2.6 and 2.9, which suit the first and the last level alone.
  const fitted = { values: [2, 0.3] };
  const problem = speedProblem([rateAt(2.3), 0.62, 0.5]);
  const gauge = gaugeOf((goal, choice) => rateAt(speedOf(problem, choice, goal)));
  const evidence = new Evidence(problem, gauge);
  await traceCurves(evidence);
  const answer = { fitted, free: fitted };
  const measured = await confirm(evidence, gauge, answer, evidence.freshRounds());

  const mended = await mendFreeSpeeds({ evidence, answer, measured, attempts: 1 }, gauge);
  const { speeds } = mended.answer.free;
  assert.deepEqual([speeds[0], speeds[2]], [2.3, 2.9]);
  assert.ok(Math.abs(rateAt(speeds[1]) - 0.62) < 0.02);
  assert.ok(Math.abs(mended.measured.free[1].mean - 0.62) < 0.02);
  assert.ok([...gauge.played.values()].at(-1).first > measured.first);
  assert.equal(mended.answer.fitted, fitted);
  assert.equal(mended.measured.fitted, measured.fitted);
});
