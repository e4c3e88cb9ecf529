// Prints the starter decks' standings under greedy, and the three agents' with each deck.
//
//   deno run -A benchmarks/evidence/cards_balance.ts
import { STARTER_DECKS } from "../../arenas/cards/starter.ts";
import type { JsonObject } from "../../arenas/json.ts";
import { runExperiment } from "../../reports/run_experiment.ts";
import { summaryText } from "../../reports/terminal/summary.ts";

const decks = Object.keys(STARTER_DECKS);

async function show(rounds: number, players: readonly JsonObject[]): Promise<void> {
  console.log(summaryText(await runExperiment({ arena: "cards", rounds, entrants: { players } })));
}

await show(5000, decks.map((deck) => ({ agent: "greedy", deck })));
for (const deck of decks) {
  await show(200, ["random", "greedy", "mcts"].map((agent) => ({ agent, deck })));
}
