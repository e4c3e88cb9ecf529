import type { Metric } from "../../arenas/arena.ts";
import type { Entrant } from "../plan.ts";
import { differenceOf } from "./intervals.ts";
import type { JointMeans } from "./joint_means.ts";
import type { Contribution } from "./summary.ts";

type Pair = readonly [withIt: number, without: number];

/**
 * What each agent does to a team's score: the mean paired difference between teams that differ in
 * that agent alone. Nothing is inferred about a team that was not entered.
 */
export function contributionsOf(
  entrants: readonly Entrant[],
  scores: JointMeans,
  kind: Metric["kind"],
): Contribution[] {
  const teams = entrants.map(({ members }) => new Set(members));
  const added = new Map<string, Pair[]>();
  const swapped = new Map<string, Pair[]>();
  teams.forEach((team, withIt) => {
    if (team.size < 2) return;
    teams.forEach((other, without) => {
      const [agent, ...more] = team.difference(other);
      const dropped = other.difference(team).size;
      if (agent === undefined || more.length > 0 || dropped > 1) return;
      const pairs = dropped === 0 ? added : swapped;
      if (!pairs.has(agent)) pairs.set(agent, []);
      pairs.get(agent)!.push([withIt, without]);
    });
  });
  // The two bases are not on one scale, so a list has only one.
  const [basis, found] = added.size > 0 ? ["added" as const, added] : ["swapped" as const, swapped];
  return [...found].map(([agent, pairs]) => {
    const factors = new Map<number, number>();
    for (const [withIt, without] of pairs) {
      factors.set(withIt, (factors.get(withIt) ?? 0) + 1 / pairs.length);
      factors.set(without, (factors.get(without) ?? 0) - 1 / pairs.length);
    }
    const change = differenceOf(scores.contrast([...factors]), kind, found.size);
    return { agent, basis, pairs: pairs.length, change };
  });
}
