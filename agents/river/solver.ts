import {
  after,
  crossingsFrom,
  GIVE_UP,
  judge,
  keyOf,
  type RiverPosition,
} from "../../arenas/river/position.ts";
import type { RiverView } from "../../arenas/river/river.ts";
import type { RiverRules } from "../../arenas/river/rules.ts";
import { type Agent, defineAgent } from "../agent.ts";

/** Follows a shortest solution, and gives up at once where there is none. */
export const solver: Agent<RiverView> = defineAgent<RiverView>({
  name: "solver",
  description: "takes the fewest crossings, or gives up where there is no solution",
  arena: "river",
  create({ rules }) {
    const { pairs, boat } = rules as RiverRules;
    const best = bestCrossings(pairs, boat);
    return { act: (view) => best.get(keyOf(view.position, pairs)) ?? GIVE_UP, reset(): void {} };
  },
});

/**
 * The first crossing of a shortest solution, from each position that has one. A crossing is undone
 * by the same passengers going back, so one breadth-first search from the goal finds them all.
 */
function bestCrossings(pairs: number, seats: number): Map<number, number> {
  const best = new Map<number, number>();
  const reached: RiverPosition[] = [{ priests: 0, devils: 0, boat: "far" }];
  for (const position of reached) {
    for (const crossing of crossingsFrom(position, pairs, seats)) {
      const before = after(position, crossing);
      if (best.has(keyOf(before, pairs)) || judge(before, pairs) !== "unfinished") continue;
      best.set(keyOf(before, pairs), crossing);
      reached.push(before);
    }
  }
  return best;
}
