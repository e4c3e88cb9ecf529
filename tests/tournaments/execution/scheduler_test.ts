import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Random } from "../../../arenas/random.ts";
import { Scheduler } from "../../../tournaments/execution/scheduler.ts";
import { packColumns } from "../../../tournaments/store/columns.ts";
import { disciplineOf } from "../../../tournaments/store/forfeits.ts";
import { Store } from "../../../tournaments/store/store.ts";

const ROUNDS = 120;

/** Answers late, in any order, and with only part of what was asked for. */
function unrulyExecutor({ capacity, isSticky, faults, seed }, played) {
  const random = new Random(seed);
  let busy = 0;
  return {
    capacity,
    isSticky,
    batchSeconds: 0.1,
    async play({ key, first, count }) {
      assert.ok(++busy <= capacity);
      for (let turns = random.below(9); turns > 0; turns--) await null;
      const end = first + 1 + random.below(count);
      const fault = faults.find(({ round }) => key === "faulty" && round >= first && round < end);
      count = (fault ? fault.round + 1 : end) - first;
      for (let round = first; round < first + count; round++) played.push(`${key} ${round}`);
      busy--;
      return { first, count, fault, data: packColumns([new Uint8Array(count)]), tracks: [] };
    },
  };
}

Deno.test("each round is played once, and faults count in round order, whatever comes back when", async () => {
  const fault = fc.record({ round: fc.nat(ROUNDS - 1), side: fc.nat(1) });
  const setting = fc.record({
    capacity: fc.integer({ min: 1, max: 6 }),
    isSticky: fc.boolean(),
    batchSize: fc.integer({ min: 1, max: 200 }),
    seed: fc.nat(),
    faults: fc.uniqueArray(fault, { selector: ({ round }) => round })
      .map((faults) => faults.map((one) => ({ ...one })).sort((a, b) => a.round - b.round)),
  });
  const property = fc.asyncProperty(setting, async (setting) => {
    using store = Store.write();
    const played = [];
    const options = { batchSize: setting.batchSize, onStored() {} };
    const scheduler = new Scheduler(unrulyExecutor(setting, played), store, options);
    const [sound, faulty] = ["sound", "faulty"].map((key) => ({ key, recipe: {} }));
    const spans = [{ first: 0, count: ROUNDS }];
    await Promise.all(scheduler.add([sound, faulty].map((matchup) => ({ matchup, spans }))));

    const thirds = [0, 1].flatMap((of) =>
      setting.faults.filter(({ side }) => side === of)[2] ?? []
    );
    const [withdrawal] = thirds.sort((a, b) => a.round - b.round);
    assert.deepEqual(disciplineOf(faulty, store.faults("faulty")).withdrawal, withdrawal);
    assert.deepEqual(store.gaps("sound", spans[0]), []);
    assert.deepEqual(store.gaps("faulty", { first: 0, count: withdrawal?.round ?? ROUNDS }), []);
    assert.equal(new Set(played).size, played.length);
    assert.equal(scheduler.pending, 0);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
