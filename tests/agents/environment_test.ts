import assert from "node:assert/strict";
import { Environment, IllegalAction, loadKit, openEnvironment, Table } from "skirmish";
import { BUILT_IN_KITS } from "../../agents/catalog.ts";
import { seatingsOf } from "../support/seatings.ts";

/** Needs no luck, so that it plays alike as an agent and from outside. */
const policy = ({ legal }, count) => legal[count * 7 % 11 % legal.length];
const fixed = {
  name: "fixed",
  create() {
    let count = 0;
    return { act: (view) => policy(view, count++) };
  },
};

async function stepThrough(environment, round) {
  let step = await environment.reset(round);
  for (let count = 0; !step.done; count++) step = await environment.step(policy(step.view, count));
  return step;
}

async function endOf(setup, side, round) {
  const table = new Table(setup);
  await table.play(round);
  const metrics = new Float64Array(Object.keys(setup.arena.metrics).length);
  table.game.measure(metrics);
  return [table.game.payoff(side), ...metrics];
}

for (const [name, load] of Object.entries(BUILT_IN_KITS)) {
  Deno.test(`in ${name}, each side's steps give the rounds that a table plays`, async () => {
    const kit = await load();
    for (const [side, setup] of seatingsOf(kit, { agent: fixed }).entries()) {
      const environment = new Environment(setup, { side: kit.arena.sides[side].name });
      await environment.reset(9);
      for (const round of [3, 0]) {
        const { reward, metrics } = await stepThrough(environment, round);
        assert.deepEqual([reward, ...Object.values(metrics)], await endOf(setup, side, round));
      }
    }
  });
}

Deno.test("opponents that answer by a promise give the same rounds, and their throws come out", async () => {
  const { arena } = await loadKit("dungeon");
  const against = (act) =>
    new Environment({
      arena,
      lineups: [fixed, { name: "monster", create: () => ({ act }) }].map((agent) => ({
        members: [{ agent }],
      })),
    });
  assert.deepEqual(
    await stepThrough(against((view) => Promise.resolve(view.legal[0])), 2),
    await stepThrough(against((view) => view.legal[0]), 2),
  );
  const broken = against(() => Promise.reject(new Error("no")));
  await assert.rejects(stepThrough(broken, 0), /no/);
  await assert.rejects(broken.step(0), /reset first/);
});

Deno.test("an illegal step leaves the decision standing, and a cut-off round is truncated", async () => {
  const environment = await openEnvironment({ rules: { timeLimit: 1, wakeDelay: 5 } });
  await assert.rejects(environment.step(0), /reset first/);
  const { view } = await environment.reset();
  const before = JSON.stringify(view);
  await assert.rejects(environment.step(99), IllegalAction);
  assert.equal(JSON.stringify(view), before);
  assert.equal((await environment.step(view.legal[0])).done, false);
  const { truncated, reward } = await stepThrough(environment);
  assert.deepEqual([environment.round, truncated, reward], [1, true, 0]);
  await assert.rejects(openEnvironment(undefined, { seat: 9 }), /The seats are 0 \(hero\), 1/);
  await assert.rejects(openEnvironment(undefined, { side: "heros" }), /unknown side "heros"/);
});
