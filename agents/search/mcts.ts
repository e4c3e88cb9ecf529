import type { View } from "../../arenas/game.ts";
import type { Agent } from "../agent.ts";
import { Search, type SearchOptions } from "./search.ts";

/** The one search agent, with the defaults that suit an arena. */
export function mctsWith(
  { playouts = 100, horizon = 4, exploration = 0.5, greed = 0.8, judgeBy = "mean" }: Partial<
    SearchOptions
  >,
): Agent<View, SearchOptions> {
  const count = { type: "number", min: 1, max: 1_000_000, integer: true } as const;
  return {
    name: "mcts",
    description: "Monte Carlo tree search over imagined games; plays any arena",
    options: {
      playouts: {
        ...count,
        description: "imagined games for each decision: its budget",
        default: playouts,
        search: [2, 400],
      },
      horizon: {
        ...count,
        description: "its own decisions in a playout, which then stops as its next turn starts",
        default: horizon,
        search: [1, 40],
      },
      exploration: {
        type: "number",
        description: "how much it tries actions that have looked worse",
        default: exploration,
        min: 0,
        max: 100,
        search: [0.05, 2],
      },
      greed: {
        type: "number",
        description:
          "how often a playout takes the action that has gained most, and not a random one",
        default: greed,
        min: 0,
        max: 1,
        search: [0, 1],
      },
      judgeBy: {
        type: "choice",
        description:
          "the mean of an action's playouts, or, for a puzzle with no luck, the best position in any",
        default: judgeBy,
        choices: ["mean", "best"],
      },
    },
    create: (context) => new Search(context),
  };
}

/** Plays any seat of any arena, through the contract alone. */
export const mcts: Agent<View, SearchOptions> = mctsWith({});
