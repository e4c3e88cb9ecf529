import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Random } from "../../../../arenas/random.ts";
import { dot, factorize, solveLower } from "../../../../tournaments/tuning/search/cholesky.ts";
import { cliffsIn } from "../../../../tournaments/tuning/search/cliffs.ts";
import { fitResponse } from "../../../../tournaments/tuning/search/fit_response.ts";
import {
  decimalLattice,
  evenlySpaced,
  snap,
} from "../../../../tournaments/tuning/search/lattice.ts";
import { minimize } from "../../../../tournaments/tuning/search/minimize.ts";
import { predict, predictor } from "../../../../tournaments/tuning/search/response.ts";
import { sampleOf } from "../../../../tournaments/tuning/search/sample.ts";
import { falling, gaugeOf } from "./synthetic.ts";

const truth = falling(0.5, 0.15);

async function traced(options, rateAt = truth) {
  const places = Array.from({ length: 21 }, (_, index) => index / 20);
  const probes = places.map((x) => ({ goal: 0, choice: { values: [x] }, rounds: 500 }));
  const samples = await gaugeOf((_, { values: [x] }) => rateAt(x), options)(probes, 0);
  const frame = { rate: true, axes: [{ span: [0, 1], focus: [0, 1] }], leastQuirk: 0.0025 };
  return fitResponse(frame, [places.map((x, at) => ({ point: [x], sample: samples[at] }))]);
}

Deno.test("a response's bands hold the truth, whether or not its readings share their luck", async () => {
  for (const paired of [0, 1]) {
    let held = 0;
    for (let seed = 1; seed <= 40; seed++) {
      const response = await traced({ seed, paired });
      for (const x of [0.13, 0.33, 0.52, 0.67, 0.88]) {
        const { mean, error } = predict(response, [x]);
        assert.ok(error < 0.03);
        if (Math.abs(mean - truth(x)) <= 1.96 * error) held++;
      }
    }
    assert.ok(held >= 180, `${held} of 200 with pairing ${paired}`);
  }
});

Deno.test("a spike above a cliff leaves a response as sure as ever far from it", async () => {
  const spiked = (x) => x > 0.92 ? 0 : truth(x / 2) + (x > 0.87 ? 0.3 : 0);
  for (let seed = 1; seed <= 10; seed++) {
    const response = await traced({ seed }, spiked);
    const [far, near] = [0.425, 0.875].map((x) => predict(response, [x]).error);
    assert.ok(far < 0.015 && near > 2 * far, `${far} and ${near}`);
  }
});

Deno.test("the quick table agrees with the prediction that it stands for", async () => {
  const response = await traced({});
  const quick = predictor(response, [[0.25]]);
  for (let x = 0.0013; x < 1; x += 0.0371) {
    assert.ok(Math.abs(quick([x]).mean - predict(response, [x]).mean) < 0.001);
  }
  assert.deepEqual(quick([0.25]), predict(response, [0.25]));
});

Deno.test("a jump is a cliff, and a steady fall with noise is not", () => {
  const random = new Random(3);
  const heights = (valueAt) =>
    Array.from({ length: 21 }, (_, x) => (
      { x, value: valueAt(x) + random.between(-0.02, 0.02), error: 0.012 }
    ));
  assert.deepEqual(cliffsIn(heights((x) => 1 - x / 20), [0, 20]), []);
  const cliffs = cliffsIn(heights((x) => x > 12 ? 0 : 1 - x / 30), [0, 20]);
  assert.deepEqual(cliffs.map(({ from, to }) => [from, to]), [[12, 13]]);
});

Deno.test("a stage's rate is taken among the rounds that reached it", () => {
  const weights = Float64Array.of(1, 1, 0, 1, 0, 1);
  const sample = sampleOf({ values: Float64Array.of(1, 0, 0, 1, 0, 1), weights, timeouts: 1 });
  assert.deepEqual([sample.mean, sample.counted, sample.timeouts], [0.75, 4, 0.25]);
  assert.ok(Math.abs(sample.error - Math.sqrt(0.75 * 0.25 / 4)) < 1e-12);
});

Deno.test("a Cholesky factor multiplies back to its matrix, and solves", async () => {
  const entry = fc.integer({ min: -9, max: 9 });
  const vectors = fc.array(fc.array(entry, { minLength: 4, maxLength: 4 }), { minLength: 1 });
  const property = fc.property(vectors, (rows) => {
    const matrix = rows.map((a, i) => rows.slice(0, i + 1).map((b, j) => dot(a, b) + +(i === j)));
    const factor = factorize(matrix);
    const solution = solveLower(factor, rows.map(([first]) => first));
    matrix.forEach((row, i) => {
      row.forEach((value, j) => assert.ok(Math.abs(dot(factor[j], factor[i]) - value) < 1e-9));
      assert.ok(Math.abs(dot(factor[i], solution) - rows[i][0]) < 1e-9);
    });
  });
  await fc.assert(property, { seed: 1 });
});

Deno.test("values on a lattice are in bounds, in order, and print without stray digits", async () => {
  const thousandths = (min) => fc.integer({ min, max: 100_000 });
  const property = fc.property(thousandths(-100_000), thousandths(1), (from, width) => {
    const span = [from / 1000, (from + width) / 1000];
    const lattice = decimalLattice(span, 2000);
    const values = evenlySpaced(lattice, span, 20);
    assert.ok(values.length >= 12 && values.length <= 33, `${values.length} values`);
    assert.deepEqual(values, values.toSorted((a, b) => a - b));
    for (const value of values) {
      assert.ok(value >= span[0] && value <= span[1]);
      assert.match(String(value), /^-?\d+(\.\d{1,7})?(e-7)?$/);
      assert.equal(snap(lattice, value), value);
    }
  });
  await fc.assert(property, { seed: 1 });
});

Deno.test("the minimizer follows a narrow slanting valley to its floor", () => {
  const lattices = [decimalLattice([0, 5], 2000), decimalLattice([0, 1], 2000)];
  const costOf = ([base, step]) =>
    [1, 2, 3, 4, 5].reduce((sum, level) => sum + (base - 1.9 + level * (step - 0.24)) ** 2, 0);
  const { point } = minimize(lattices, costOf, [[4, 0.9]]);
  assert.ok(Math.abs(point[0] - 1.9) < 0.01 && Math.abs(point[1] - 0.24) < 0.003, `${point}`);
});
