// Prints how well mcts plays each arena at each budget, with 95% intervals.
//
//   deno run -A benchmarks/evidence/mcts_budget.ts [arena...]
import type { JsonObject } from "../../arenas/json.ts";
import { runExperiment } from "../../reports/run_experiment.ts";
import { Cube } from "../../tournaments/statistics/cube.ts";

interface Trial {
  /** What is measured, in words. */
  readonly title: string;
  /** A metric, or the searcher's payoff if left out. */
  readonly metric?: string;
  /** The list that mcts is entered in. */
  readonly list: string;
  readonly budgets: readonly number[];
  readonly experiment: JsonObject;
}

const TRIALS: Readonly<Record<string, Trial>> = {
  cards: {
    title: "win rate against greedy, both with blight",
    list: "players",
    budgets: [10, 30, 100, 300, 1000],
    experiment: {
      rounds: 150,
      entrants: {
        players: ["mcts", "greedy"].map((agent) => ({ name: agent, agent, deck: "blight" })),
      },
    },
  },
  river: {
    title: "crossings for 5 pairs and a boat for 3, where the fewest is 11",
    metric: "crossings",
    list: "ferryman",
    budgets: [10, 30, 100, 300, 1000],
    experiment: { rounds: 200, rules: { pairs: 5, boat: 3 }, entrants: { ferryman: ["mcts"] } },
  },
  dungeon: {
    title: "gems taken as the hero, against classic at level 3",
    metric: "gems",
    list: "hero",
    budgets: [3, 10, 30, 100],
    experiment: {
      rounds: 100,
      rules: { level: 3 },
      entrants: { hero: ["mcts"], monsters: ["classic"] },
    },
  },
  field: {
    title: "win rate as the hero, against titan at level 3",
    list: "hero",
    budgets: [3, 10, 30, 100],
    experiment: {
      rounds: 100,
      rules: { level: 3 },
      entrants: { hero: ["mcts"], monsters: ["titan"] },
    },
  },
};

for (const arena of Deno.args.length > 0 ? Deno.args : Object.keys(TRIALS)) {
  const { title, metric, list, budgets, experiment } = TRIALS[arena];
  const vary = { "mcts.playouts": budgets };
  const cube = new Cube(await runExperiment({ ...experiment, arena, vary }));
  console.log(`${arena}: ${title}`);
  for (const playouts of budgets) {
    const { metrics, payoffs } = cube.at({ [list]: "mcts", "mcts.playouts": playouts })!;
    const { mean, low, high } = metric ? metrics[metric] : payoffs[0];
    const [value, from, to] = [mean, low, high].map((number) => number?.toFixed(metric ? 1 : 3));
    console.log(`${String(playouts).padStart(7)} playouts  ${value} (${from} to ${to})`);
  }
}
