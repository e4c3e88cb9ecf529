import type { AnyAgent } from "../../agents/agent.ts";
import { BUILT_IN_KITS } from "../../agents/catalog.ts";
import { Table } from "../../agents/table.ts";
import type { Bench, Row, Timing } from "../row.ts";

/** Times mcts at a round's first real choice. `opponent` fills the other side, if there is one. */
function playoutsIn(name: string, playouts: number, opponent?: string): Row {
  return {
    feature: `mcts: playouts in ${name}`,
    via: "library",
    input: `${playouts.toLocaleString("en")} a decision`,
    unit: "playouts",
    async measure(bench: Bench): Promise<Timing> {
      const { arena, agents } = await BUILT_IN_KITS[name]();
      const named = (wanted: string): AnyAgent => agents.find((agent) => agent.name === wanted)!;
      const entries = [
        { agent: named("mcts"), options: { playouts } },
        ...opponent ? [{ agent: named(opponent) }] : [],
      ];
      const table = new Table({ arena, lineups: entries.map((entry) => ({ members: [entry] })) });
      const { game } = table;
      table.start(0);
      for (
        let seat = game.advance();
        seat !== 0 || game.view(0).legal.length < 2;
        seat = game.advance()
      ) {
        game.play(game.view(seat).legal[0]);
      }
      const player = table.agents[0].create(table.contexts[0]);
      return await bench.repeat(() => {
        player.act(game.view(0));
        return playouts;
      });
    },
  };
}

export const rows: Row[] = [
  playoutsIn("dungeon", 100, "tracer"),
  playoutsIn("field", 100, "titan"),
  playoutsIn("cards", 100, "greedy"),
  playoutsIn("cards", 20_000, "greedy"),
  playoutsIn("river", 100),
];
