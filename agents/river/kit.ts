import { riverArena } from "../../arenas/river/arena.ts";
import type { RiverView } from "../../arenas/river/river.ts";
import { defineAgent } from "../agent.ts";
import type { Kit } from "../kit.ts";
import { mctsWith } from "../search/mcts.ts";
import { scripted } from "./scripted.ts";
import { solver } from "./solver.ts";

const random = defineAgent<RiverView>({
  name: "random",
  description: "picks evenly among the crossings, and never gives up",
  arena: "river",
  // Giving up is the last legal action.
  create: ({ random }) => ({
    act: ({ legal }) => legal[random.below(legal.length - 1)],
    reset(): void {},
  }),
});

/** The river. Of the default tournament's puzzles, that of 4 pairs needs the larger boat. */
export const riverKit: Kit = {
  arena: riverArena,
  agents: [solver, random, scripted, mctsWith({ judgeBy: "best", horizon: 10, greed: 0 })],
  ladder: ["random", "mcts", "solver"],
  tournament: {
    arena: "river",
    rounds: 200,
    rules: { moveLimit: 50 },
    entrants: { ferryman: ["solver", "mcts", "scripted", "random"] },
    vary: { pairs: [2, 3, 4], boat: [2, 3] },
  },
};
