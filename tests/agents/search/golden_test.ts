import assert from "node:assert/strict";
import { BUILT_IN_KITS } from "../../../agents/catalog.ts";
import { Table } from "../../../agents/table.ts";

// Each round's metrics, in the arena's order. If a change moves these, raise the arena's version, so
// that stored rounds are not reused. A change to mcts raises every built-in arena's.
const GOLDEN = {
  cards: {
    version: 1,
    rounds: {
      "random/blaze vs random/blight": "0 1 0 0 16 53 0",
      "greedy/swarm vs greedy/bastion": "1 0 0 0 21 85 0",
      "greedy/blight vs greedy/blaze": "0 1 0 0 16 55 0",
      "mcts/bastion vs mcts/swarm": "0 1 0 0 14 48 0",
    },
  },
  river: {
    version: 1,
    rules: { pairs: 5, boat: 3 },
    rounds: { solver: "1 0 0 0 11 41.25", random: "0 1 0 0 1 6.25", mcts: "1 0 0 0 11 44.25" },
  },
};

for (const [name, { version, rules, rounds }] of Object.entries(GOLDEN)) {
  Deno.test(`recorded rounds come out as they did, for this version of ${name}`, async () => {
    const { arena, agents } = await BUILT_IN_KITS[name]();
    const played = Object.keys(rounds).map((matchup) => {
      const lineups = matchup.split(" vs ").map((entrant) => entrant.split("/")).map((
        [agent, deck],
      ) => ({
        members: [{ agent: agents.find(({ name }) => name === agent), equipment: { deck } }],
      }));
      const table = new Table({ arena, rules, lineups });
      const metrics = new Float64Array(Object.keys(arena.metrics).length);
      table.play(7);
      table.game.measure(metrics);
      return [matchup, metrics.join(" ")];
    });
    assert.deepEqual([arena.version, Object.fromEntries(played)], [version, rounds]);
  });
}
