import { END_TURN } from "../../arenas/cards/actions.ts";
import type { DuelView } from "../../arenas/cards/view.ts";
import type { Game } from "../../arenas/game.ts";
import { type Agent, defineAgent } from "../agent.ts";

/**
 * Tries each action in an imagined game and takes the one that most improves its standing. It
 * knows no ability by name, so it plays a designer's new cards as well as the starter set.
 */
export const greedy: Agent<DuelView> = defineAgent<DuelView>({
  name: "greedy",
  description: "takes the action that looks best at once, and ends the turn when none gains",
  arena: "cards",
  create({ random }) {
    let now: Game<number> | undefined;
    let after: Game<number> | undefined;
    return {
      reset(): void {},
      act(view): number {
        const { legal, seat } = view;
        if (legal.length === 1) return END_TURN;
        now = view.imagine(random, now);
        let choice = END_TURN;
        let best = now.estimate!(seat);
        for (const action of legal) {
          if (action === END_TURN) continue;
          after = now.copy(after);
          after.play(action);
          const standing = after.estimate!(seat);
          if (standing > best) {
            best = standing;
            choice = action;
          }
        }
        return choice;
      },
    };
  },
});
