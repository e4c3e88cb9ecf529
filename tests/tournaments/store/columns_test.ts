import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  joinPieces,
  packColumns,
  packPieces,
  unpackColumns,
} from "../../../tournaments/store/columns.ts";
import { parseShared, stringifyShared } from "../../../tournaments/store/sharing.ts";

const edge = fc.constantFrom(0, 1, 255, 256, 65535, 65536, -1, 2 ** 31 - 1, 2 ** 31, 0.5, 1e300);
const values = fc.oneof(edge, fc.nat(1), fc.nat(300), fc.double({ noNaN: true }).map((x) => x + 0));

function pieceOf(numbers, skip = 0, count = numbers.length) {
  const bytes = packColumns([Float64Array.from(numbers)]);
  return { columns: unpackColumns(bytes, numbers.length), skip, count };
}

Deno.test("columns come back exactly, and pack to the same bytes however they were cut", async () => {
  const parts = fc.array(fc.array(values, { minLength: 1, maxLength: 6 }), { minLength: 1 });
  const property = fc.property(parts, (parts) => {
    const whole = parts.flat();
    const joined = joinPieces(parts.map((part) => pieceOf(part)), 1, whole.length);
    assert.deepEqual([...joined[0]], whole);
    const bytes = packColumns([Float64Array.from(whole)]);
    assert.deepEqual(packColumns(joined), bytes);
    assert.deepEqual(
      packPieces(parts.map((part) => pieceOf([300, ...part], 1, part.length))),
      bytes,
    );
    assert.deepEqual(packPieces(parts.map((part) => pieceOf(part))), bytes);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

Deno.test("a slice of a wide column packs as narrowly as its own values allow", () => {
  const [slice] = joinPieces([pieceOf([0.5, 3, 4, 70000], 1, 2)], 1, 2);
  assert.deepEqual(unpackColumns(packColumns([slice]), 2), [Uint8Array.of(3, 4)]);
});

Deno.test("a rate takes a byte a round, and a constant takes none", () => {
  const rate = Float64Array.from({ length: 8000 }, (_, round) => round % 2);
  assert.equal(packColumns([rate, new Float64Array(8000).fill(0.25)]).length, 8 + 8000 + 8);
});

Deno.test("columns are read from a buffer at any offset", () => {
  const bytes = packColumns([Float64Array.of(0.5, 2)]);
  const shifted = Uint8Array.of(9, ...bytes).subarray(1);
  assert.deepEqual(unpackColumns(shifted, 2), [Float64Array.of(0.5, 2)]);
});

Deno.test("any JSON survives sharing, and what is shared is written once", async () => {
  const property = fc.property(fc.json(), (text) => {
    const value = JSON.parse(`{ "__proto__": ${text}, "list": [[0], ${text}] }`);
    assert.equal(JSON.stringify(parseShared(stringifyShared(value))), JSON.stringify(value));
  });
  await fc.assert(property, { seed: 1 });
  const map = { rows: ["#".repeat(10_000)] };
  assert.ok(stringifyShared(Array.from({ length: 1000 }, () => ({ map }))).length < 40_000);
});
