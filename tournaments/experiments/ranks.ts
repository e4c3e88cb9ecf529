import type { Ranking } from "../../arenas/arena.ts";
import { quote } from "../../arenas/files/nearest.ts";
import { lookUp } from "../../arenas/files/values.ts";
import type { ArenaInfo } from "../plan.ts";
import type { Contender } from "./entrants.ts";
import type { Input } from "./input.ts";
import type { Spot } from "./spot.ts";

/** How each list is ordered, and a remark if the experiment left room for doubt. */
export function ranksOf(
  { experiment: { rank = {} }, root }: Input,
  contenders: readonly (readonly Contender[])[],
  arena: ArenaInfo,
): { rank: Record<string, Ranking>; remarks: string[] } {
  const lists = contenders.map(([{ list }]) => list);
  const ranks = Object.fromEntries(lists.map(({ name, side }) => [name, side.rank]));
  const checked = (ranking: Ranking, spot: Spot): Ranking => {
    lookUp({ ...arena.metrics, payoff: {} }, ranking.metric, "metric", spot.at("metric").place);
    return ranking;
  };
  if (typeof rank.metric !== "string") {
    for (const [list, ranking] of Object.entries(rank)) {
      lookUp(ranks, list, "side", root.at("rank", list).keyPlace);
      ranks[list] = checked(ranking, root.at("rank", list));
    }
    return { rank: ranks, remarks: [] };
  }

  // One ranking speaks for one side. What is good for that side is bad for the other.
  const { metric, better } = checked(rank as Ranking, root.at("rank"));
  const contested = lists.filter((_, index) => contenders[index].length > 1);
  const clearlyMeant =
    lists.find(({ side }) => side.rank.metric === metric && side.rank.better === better) ??
      (contested.length === 1 ? contested[0] : undefined);
  const meant = clearlyMeant ?? lists.findLast(({ name }) => name !== arena.player) ?? lists[0];
  const opposite = better === "higher" ? "lower" : "higher";
  for (const { name } of lists) {
    ranks[name] = {
      metric,
      better: name === meant.name || metric === "payoff" ? better : opposite,
    };
  }
  const doubtful = !clearlyMeant && contested.length > 1 && metric !== "payoff";
  const remark = `A ${better} ${quote(metric)} is taken as better for ${quote(meant.name)}, and ` +
    `as worse for the other side. "rank" can give each side its own ranking.`;
  return { rank: ranks, remarks: doubtful ? [remark] : [] };
}
