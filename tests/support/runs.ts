// Small runs, and a plain model of what they should hold.
import { Table } from "../../agents/table.ts";
import { assemble } from "../../tournaments/assemble.ts";
import { planExperiment } from "../../tournaments/experiments/experiment.ts";

/** A dungeon experiment whose rounds are short. */
export function quickExperiment(changes = {}) {
  const { monsters = ["classic"], hero = ["wanderer"], ...rest } = changes;
  return {
    arena: "dungeon",
    rounds: 600,
    entrants: { hero, monsters },
    rules: { map: "cloister", lives: 1 },
    ...rest,
  };
}

export function quickPlan(changes, options) {
  return planExperiment(quickExperiment(changes), options);
}

/** A monster plug-in that takes its first legal move, after running `mischief`. */
export function monsterSource(name, mischief, preamble = "") {
  return `${preamble}
export default {
  name: ${JSON.stringify(name)}, arena: "dungeon", side: "monsters",
  create: ({ random, seat }) => ({ act(view) { ${mischief}; return view.legal[0]; } }),
};`;
}

/** A matchup's rounds as rows: the metrics, then the payoffs. */
export function rowsOf(results, matchup, first = 0, count = results.plan.rounds) {
  const { metrics, payoffs } = results.read(matchup, first, count);
  return Array.from({ length: count }, (_, row) => [...metrics, ...payoffs].map((c) => c[row]));
}

/** The same rows, played one by one in this process. A round that throws gives its seat. */
export async function plainRows({ recipe }, first, count) {
  const setup = await assemble(recipe);
  const rows = [];
  for (let round = first; round < first + count; round++) {
    const table = new Table(setup);
    try {
      await table.play(round);
    } catch {
      rows.push({ round, seat: table.acting });
      continue;
    }
    const metrics = new Float64Array(Object.keys(setup.arena.metrics).length);
    table.game.measure(metrics);
    rows.push([...metrics, ...setup.arena.sides.map((_, side) => table.game.payoff(side))]);
  }
  return rows;
}
