import type { Ranking } from "../../arenas/arena.ts";
import type { Entrant, Matchup, Plan } from "../plan.ts";
import type { Dimension } from "./summary.ts";
import { labelOf } from "./wording.ts";

/** A matchup as one party sees it. In a round robin each has two, one for each seat. */
export interface Appearance {
  readonly matchup: Matchup;
  /** The matchup's index in the plan. */
  readonly index: number;
  /** For each dimension, the index of its value. */
  readonly where: readonly number[];
  /** True if this is the view from a round robin's second seat. */
  readonly swapped: boolean;
  /** Its share of a pool, from its entrants' shares of an audience. */
  readonly weight: number;
}

/** One list of entrants, and how it is ranked. */
export interface List {
  readonly name: string;
  /** Its index among the dimensions. */
  readonly dimension: number;
  readonly entrants: readonly Entrant[];
  readonly ranking: Ranking;
}

/** How a plan's matchups lie along its dimensions. */
export class Design {
  readonly dimensions: readonly Dimension[];
  readonly lists: readonly List[];
  /** The list of the side that a designer tunes for, or else the first. */
  readonly player: List;
  /** One for each matchup, in the plan's order. */
  readonly matchups: readonly Appearance[];
  /** The same, and in a round robin also the view from the second seat. */
  readonly appearances: readonly Appearance[];

  constructor(plan: Plan) {
    const { sides, roundRobin, player } = plan.arena;
    this.lists = (roundRobin ? [roundRobin] : sides).map((name, dimension) => ({
      name,
      dimension,
      entrants: plan.entrants.filter(({ list }) => list === name),
      ranking: plan.rank[name],
    }));
    this.player = this.lists.find(({ name }) => name === player) ?? this.lists[0];
    const bySide = sides.map((_, side) => this.lists[roundRobin ? 0 : side]);
    this.dimensions = [
      ...bySide.map(({ name, entrants }, side) => {
        const names = entrants.map((entrant) => entrant.name);
        return roundRobin && side === 1
          ? dimensionOf("opponent", "opponent", names)
          : dimensionOf(name, "entrant", names);
      }),
      ...Object.entries(plan.vary).map(([name, values]) => dimensionOf(name, "vary", values)),
    ];
    const indexes = this.dimensions.map(({ labels }) => new Map(labels.map((at, i) => [at, i])));
    this.matchups = plan.matchups.map((matchup, index) => {
      const where = this.dimensions.map(({ name, kind }, at) =>
        indexes[at].get(
          kind === "vary" ? labelOf(matchup.vary[name]) : matchup.entrants[sides[at]],
        )!
      );
      const shares = bySide.map(({ entrants }, side) => entrants[where[side]].weight ?? 1);
      return { matchup, index, where, swapped: false, weight: shares.reduce((a, b) => a * b) };
    });
    this.appearances = !roundRobin ? this.matchups : this.matchups.flatMap((seen) => {
      const [first, second, ...varied] = seen.where;
      return [seen, { ...seen, where: [second, first, ...varied], swapped: true }];
    });
  }

  /** The appearances of each value of a dimension, from among `appearances`. */
  along(dimension: number, appearances: readonly Appearance[] = this.appearances): Appearance[][] {
    const groups = this.dimensions[dimension].values.map((): Appearance[] => []);
    for (const seen of appearances) groups[seen.where[dimension]].push(seen);
    return groups;
  }

  /** Appearances that differ in nothing but one dimension, in groups. */
  lines(dimension: number, appearances: readonly Appearance[]): Appearance[][] {
    return [...Map.groupBy(appearances, ({ where }) => where.with(dimension, -1).join()).values()];
  }
}

/** Which way a metric is better for a list that is ranked so, if that goes without saying. */
export function usualDirection(ranking: Ranking, metric: string): Ranking["better"] | undefined {
  return metric === ranking.metric ? ranking.better : metric === "payoff" ? "higher" : undefined;
}

/** The side that a list's entrant plays in an appearance. */
export function sideOf(list: List, { swapped }: Appearance): number {
  return swapped ? 1 : list.dimension;
}

function dimensionOf(
  name: string,
  kind: Dimension["kind"],
  values: Dimension["values"],
): Dimension {
  return { name, kind, values, labels: values.map(labelOf) };
}
