import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Moments } from "../../../tournaments/statistics/moments.ts";
import { assertNear, mean, sum } from "./helpers.ts";

const stretch = fc.oneof(
  ...[fc.nat(1), fc.nat(255), fc.double({ min: -1e3, max: 1e3, noNaN: true })]
    .map((value) =>
      fc.array(value.map((x) => x + 0), { minLength: 1, maxLength: 1500, size: "max" })
    ),
);

Deno.test("moments are the same to the last bit however rounds are cut and stored", async () => {
  await fc.assert(
    fc.property(fc.array(stretch, { minLength: 1, maxLength: 4 }), (stretches) => {
      const values = stretches.flat();
      const [whole, cut] = [new Moments(), new Moments()];
      whole.add(Float64Array.from(values));
      for (const some of stretches) {
        // A store's columns need not be aligned.
        const bytes = Uint8Array.of(9, ...some).subarray(1);
        cut.add(some.every((x, at) => x === bytes[at]) ? bytes : Float64Array.from(some));
      }
      assert.deepEqual([cut.mean, cut.scatter], [whole.mean, whole.scatter]);
      const centre = mean(values);
      assertNear(whole.mean, centre);
      assertNear(whole.scatter, sum(values.map((x) => (x - centre) ** 2)), 1e-3);
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("a long run of ones does not overflow the fast count", () => {
  const moments = new Moments();
  moments.add(new Uint8Array(10_001).fill(1, 1));
  assert.equal(moments.mean, 10_000 / 10_001);
});

Deno.test("a large mean costs the scatter no precision", () => {
  const moments = new Moments();
  moments.add(Float64Array.of(1e9 + 0.25, 1e9 + 0.5, 1e9 + 0.75));
  assert.equal(moments.scatter, 0.125);
});
