import assert from "node:assert/strict";
import { withGeneralAgents } from "../../../agents/catalog.ts";
import { mcts } from "../../../agents/search/mcts.ts";
import { randomAgent } from "../../../agents/search/random.ts";
import { Table } from "../../../agents/table.ts";
import { OVER } from "../../../arenas/game.ts";
import { Random } from "../../../arenas/random.ts";

/** A table for a game that is given as pure functions of a plain state. Seat n is of side n % 2. */
function tableOf({ seats = 2, start, turn, legal, next, payoff, estimate, redraw }, entries) {
  const gameAt = (state) => ({
    seats: Array.from({ length: seats }, (_, seat) => ({ side: seat % 2, member: 0, name: "" })),
    reset: (random) => state = start(random),
    advance: () => turn(state),
    view: () => ({
      legal: legal(state),
      imagine: (random) => gameAt(redraw?.(state, random) ?? state),
    }),
    play: (action) => state = next(state, action),
    payoff: (side) => side === 0 ? payoff(state) : 1 - payoff(state),
    estimate: estimate && ((side) => side === 0 ? estimate(state) : 1 - estimate(state)),
  });
  const arena = { rules: {}, sides: [{}, {}], create: () => gameAt() };
  return new Table({ arena, lineups: entries.map((entry) => ({ members: [entry] })) });
}

function meanPayoff(table, rounds) {
  let sum = 0;
  for (let round = 0; round < rounds; round++) {
    table.play(round);
    sum += table.game.payoff(0);
  }
  return sum / rounds;
}

const searching = (options) => ({ agent: mcts, options });

/** Seats take 1 to 3 sticks in turn, and the last stick wins. Leaving a multiple of 4 is perfect. */
function nim(sticks, seats, actionOf = (take) => take, takeOf = (action) => action) {
  return {
    seats,
    start: () => ({ sticks, moves: 0 }),
    turn: ({ sticks, moves }) => sticks === 0 ? OVER : moves % seats,
    legal: ({ sticks }) => [1, 2, 3].filter((take) => take <= sticks).map(actionOf),
    next: ({ sticks, moves }, action) => ({ sticks: sticks - takeOf(action), moves: moves + 1 }),
    payoff: ({ moves }) => moves % 2,
  };
}

Deno.test("mcts wins a won game of Nim, with any kind of action and any number of seats", () => {
  const games = [
    nim(10, 2),
    nim(10, 4),
    nim(10, 2, (take) => `take ${take}`, (action) => Number(action.at(-1))),
    nim(10, 2, (take) => ({ take }), ({ take }) => take),
    nim(10, 2, (take) => -take / 2, (action) => -2 * action),
  ];
  for (const game of games) {
    assert.equal(
      meanPayoff(tableOf(game, [searching({ playouts: 600 }), searching({ playouts: 600 })]), 5),
      1,
    );
  }
});

Deno.test("mcts grows stronger with its budget", () => {
  const [few, some, many] = [4, 100, 2500].map((playouts) =>
    meanPayoff(tableOf(nim(14, 2), [searching({ playouts }), searching({ playouts: 200 })]), 30)
  );
  assert.ok(few + 0.15 < some && some + 0.15 < many, `${few} ${some} ${many}`);
});

Deno.test("mcts weighs what is hidden by its odds, and cannot peek", () => {
  // A die is hidden. Naming its face wins outright, which is one time in six; passing is worth 0.4.
  const roll = (random) => ({ face: 1 + random.below(6) });
  const bet = {
    seats: 1,
    start: roll,
    redraw: (_, random) => roll(random),
    turn: ({ said }) => said ? OVER : 0,
    legal: () => ["pass", 1, 2, 3, 4, 5, 6],
    next: (state, said) => ({ ...state, said }),
    payoff: ({ said, face }) => said === "pass" ? 0.4 : Number(said === face),
  };
  assert.equal(
    meanPayoff(tableOf(bet, [searching({ playouts: 500 })]), 20).toFixed(9),
    "0.400000000",
  );
});

Deno.test("in a long game mcts stops at its horizon, and follows however small an estimate", () => {
  let steps = 0;
  const walk = {
    seats: 1,
    start: () => ({ x: 0, time: 0 }),
    turn: ({ time }) => time === 200 ? OVER : 0,
    legal: () => [-1, 1],
    next: ({ x, time }, step) => (steps++, { x: x + step, time: time + 1 }),
    estimate: ({ x }) => 0.5 + x / 1e6,
    payoff: ({ x }) => 0.5 + x / 1e6,
  };
  const x = (meanPayoff(tableOf(walk, [searching({ playouts: 20, horizon: 3 })]), 1) - 0.5) * 1e6;
  assert.ok(x > 190, `${x}`);
  assert.ok(steps <= 200 * (1 + 20 * 3));
});

Deno.test("every kit gets mcts and random, unless it has its own", () => {
  const own = { name: "random", create: () => ({ act: () => 0 }) };
  assert.deepEqual(withGeneralAgents({ agents: [] }).agents, [randomAgent, mcts]);
  assert.deepEqual(withGeneralAgents({ agents: [own] }).agents, [own, mcts]);
});

Deno.test("random picks every legal action about as often", () => {
  const player = randomAgent.create({ random: new Random(1) });
  const counts = { a: 0, b: 0, c: 0 };
  for (let pick = 0; pick < 9000; pick++) counts[player.act({ legal: ["a", "b", "c"] })]++;
  assert.ok(Object.values(counts).every((count) => Math.abs(count - 3000) < 150));
});
