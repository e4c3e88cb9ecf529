import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Slab } from "../../tournaments/slab.ts";

const cuts = fc.array(
  fc.tuple(fc.constantFrom(Uint8Array, Uint16Array, Float64Array), fc.nat(300)),
  { maxLength: 20 },
);

Deno.test("arrays from a slab start as zeros and never overlap, however it is recycled", async () => {
  const check = (least, turns) => {
    const slab = new Slab(least);
    for (const turn of turns) {
      const arrays = turn.map(([Type, length], index) => {
        const array = slab.cut(Type, length);
        assert.deepEqual(array, new Type(length));
        return array.fill(index + 1);
      });
      arrays.forEach((array, index) => assert.ok(array.every((value) => value === index + 1)));
      slab.recycle();
    }
  };
  await fc.assert(fc.property(fc.constantFrom(0, 1000), fc.array(cuts), check), { seed: 1 });
});

Deno.test("a slab that is recycled takes no more memory for the same work", () => {
  const slab = new Slab();
  const buffers = new Set();
  for (let turn = 0; turn < 10; turn++, slab.recycle()) {
    const arrays = [slab.cut(Uint8Array, 1001), slab.doubles([1, 2, 3])];
    if (turn > 0) arrays.forEach(({ buffer }) => buffers.add(buffer));
  }
  assert.equal(buffers.size, 1);
});

Deno.test("bytes that a slab absorbs are copied, and their buffer is freed", () => {
  const bytes = Uint8Array.of(1, 2, 3);
  assert.deepEqual(new Slab().absorb(bytes), Uint8Array.of(1, 2, 3));
  assert.equal(bytes.buffer.detached, true);
});
