import type { View } from "../../arenas/game.ts";
import { type Agent, defineAgent } from "../agent.ts";
import { Search, type SearchOptions } from "./search.ts";

/** Plays any seat of any arena, through the contract alone. */
export const mcts: Agent<View, SearchOptions> = defineAgent<View, SearchOptions>({
  name: "mcts",
  description: "Monte Carlo tree search over imagined games; plays any arena",
  options: {
    playouts: {
      type: "number",
      description: "imagined games for each decision: its budget",
      default: 100,
      min: 1,
      max: 1_000_000,
      integer: true,
      search: [2, 400],
    },
    horizon: {
      type: "number",
      description: "its own decisions in a playout, after which it takes the arena's estimate",
      default: 10,
      min: 1,
      max: 1_000_000,
      integer: true,
      search: [1, 40],
    },
    exploration: {
      type: "number",
      description: "how much it tries actions that have looked worse",
      default: 0.5,
      min: 0,
      max: 100,
      search: [0.05, 2],
    },
  },
  create: (context) => new Search(context),
});
