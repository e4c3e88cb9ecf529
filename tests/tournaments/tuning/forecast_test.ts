import assert from "node:assert/strict";
import { forecastAt } from "../../../tournaments/tuning/forecast.ts";
import { fitResponse } from "../../../tournaments/tuning/search/fit_response.ts";
import { falling, gaugeOf } from "./search/synthetic.ts";

Deno.test("there is no forecast beyond what was measured, nor across a wide gap in it", async () => {
  const truth = falling(3, 0.4);
  const speeds = [2, 2.1, 2.2, 2.3, 2.4, 2.5, 4.5];
  const probes = speeds.map((x) => ({ goal: 0, choice: { values: [x] }, rounds: 4000 }));
  const samples = await gaugeOf((_, { values: [x] }) => truth(x))(probes, 0);
  const frame = { rate: true, axes: [{ span: [0, 6], focus: [2, 4.5] }], leastQuirk: 0.0025 };
  const response = fitResponse(frame, [
    speeds.map((x, at) => ({ point: [x], sample: samples[at] })),
  ]);
  const formula = { levels: [2], base: { knob: 0 }, step: { fixed: [0.5] } };
  const forecast = { chained: false, formula, curves: [0], responses: [response] };

  assert.ok(Math.abs(forecastAt(forecast, [1.25], 0, 0.014).mean - truth(2.25)) < 0.02);
  assert.equal(forecastAt(forecast, [0.99], 0, Infinity), undefined);
  assert.equal(forecastAt(forecast, [2.3], 0, 0.014), undefined);
});
