import { join } from "node:path";
import { cardsKit } from "../../agents/cards/kit.ts";
import { Table } from "../../agents/table.ts";
import { STARTER_DECKS } from "../../arenas/cards/starter.ts";
import type { JsonObject } from "../../arenas/json.ts";
import type { Summary } from "../../tournaments/statistics/summary.ts";
import type { Bench, Row, Timing } from "../row.ts";

const EXAMPLES = join(import.meta.dirname!, "../../examples");
const PEER = { name: "hearthstone-ai", rate: 1_600_000 };

/** Times a run on one worker. `unit` is the metric that is summed over its rounds. */
function counted(feature: string, input: string, unit: string, experiment: JsonObject): Row {
  return {
    feature,
    via: "command",
    input,
    unit,
    async measure(bench: Bench): Promise<Timing> {
      const file = bench.write("experiment.json", experiment);
      const { stdout, seconds } = await bench.skirmish(["run", file, "--workers", "1", "--json"]);
      const { matchups }: Summary = JSON.parse(stdout);
      const count = matchups.reduce(
        (sum, { rounds, metrics }) => sum + rounds * metrics[unit].mean!,
        0,
      );
      return { count, seconds };
    },
  };
}

/** A round robin of the four starter decks, which is twelve matchups. */
function duels(name: string, rounds: number, entrant: JsonObject = { agent: name }): Row {
  const players = Object.keys(STARTER_DECKS).map((deck) => ({ ...entrant, name: deck, deck }));
  const input = `${(12 * rounds).toLocaleString("en")} games`;
  return counted(`cards: ${name}`, input, "actions", {
    arena: "cards",
    rounds,
    entrants: { players },
  });
}

function crossings(agent: string, rounds: number, pairs: number, boat: number): Row {
  const experiment = {
    arena: "river",
    rounds,
    rules: { pairs, boat },
    entrants: { ferryman: [agent] },
  };
  return counted(
    `river: ${agent}`,
    `${pairs} pairs, ${rounds.toLocaleString("en")} rounds`,
    "crossings",
    experiment,
  );
}

function tournament(arena: string): Row {
  return {
    feature: `${arena}: the default tournament`,
    via: "command",
    input: "every core",
    measure: async (bench) => ({
      count: 1,
      seconds: (await bench.skirmish(["run", "--arena", arena])).seconds,
    }),
  };
}

export const rows: Row[] = [
  duels("random", 100),
  { ...duels("random", 100_000), baseline: PEER },
  duels("greedy", 2000),
  duels("mcts", 10),
  { ...duels("sampler", 40, { agent: join(EXAMPLES, "agents/sampler.ts") }), via: "plug-in" },
  tournament("cards"),
  {
    feature: "cards: state copies",
    via: "library",
    input: "starter decks",
    unit: "copies",
    measure(bench: Bench): Promise<Timing> {
      const lineup = { members: [{ agent: cardsKit.agents[0] }] };
      const { game } = new Table({ arena: cardsKit.arena, lineups: [lineup, lineup] });
      const spare = game.copy();
      return bench.repeat(() => {
        for (let copies = 0; copies < 10_000; copies++) game.copy(spare);
        return 10_000;
      });
    },
  },
  crossings("solver", 2_000_000, 3, 2),
  crossings("solver", 200_000, 100, 4),
  crossings("scripted", 2_000_000, 3, 2),
  crossings("random", 2_000_000, 3, 2),
  crossings("mcts", 1000, 5, 3),
  tournament("river"),
];
