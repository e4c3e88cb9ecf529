import type { Ranking } from "../../arenas/arena.ts";
import type { Matchup, Plan } from "../plan.ts";
import type { Results, Rounds } from "../results.ts";
import { type Appearance, Design, type List, sideOf } from "./design.ts";
import { scoreReading } from "./readings.ts";
import { type Part, type Reading, Survey } from "./survey.ts";

/** A part of a pool of matchups. */
export type MatchupPart = Part<Matchup, Rounds>;

/** Gives a result once `Study.run` has read the rounds. */
export type Pending<Result> = () => Result;

/** A run's design with a survey of its rounds. Every figure is asked for first, then read at once. */
export class Study extends Design {
  readonly results: Results;
  readonly plan: Plan;
  readonly survey: Survey<Matchup, Rounds> = new Survey();
  readonly #scores = new Map<string, readonly Reading<Rounds>[]>();

  constructor(results: Results) {
    super(results.plan);
    this.results = results;
    this.plan = results.plan;
  }

  /** Appearances as the parts of a pool of their scores, as the list's entrant in each sees them. */
  scores(
    list: List,
    appearances: readonly Appearance[],
    ranking: Ranking = list.ranking,
  ): MatchupPart[] {
    return appearances.map((seen) => {
      const side = sideOf(list, seen);
      const key = `${side} ${ranking.better} ${ranking.metric}`;
      if (!this.#scores.has(key)) {
        this.#scores.set(key, [scoreReading(this.results, ranking, side)]);
      }
      return { source: seen.matchup, weight: seen.weight, readings: this.#scores.get(key)! };
    });
  }

  /** True if no round of these matchups had a fault. */
  sound(appearances: readonly Pick<Appearance, "matchup">[]): boolean {
    return appearances.every(({ matchup }) => this.results.faults(matchup).length === 0);
  }

  /** The rounds of a matchup that a side lost by its faults and after its withdrawal. */
  forfeits(matchup: Matchup, side: number): number {
    const withdrawal = this.results.withdrawal(matchup);
    return this.results.faults(matchup).filter((fault) => fault.side === side).length +
      (withdrawal?.side === side ? this.plan.rounds - withdrawal.round - 1 : 0);
  }

  /** Reads the rounds. */
  run(): void {
    const { results } = this;
    this.survey.run((...piece) => results.read(...piece), 0, this.plan.rounds);
  }
}

/** The parts of a paired difference: one pool less another of the same weight. */
export function less(parts: readonly MatchupPart[], others: readonly MatchupPart[]): MatchupPart[] {
  const total = (pool: readonly MatchupPart[]): number =>
    pool.reduce((sum, { weight }) => sum + weight, 0);
  const scale = total(parts) / total(others);
  return [...parts, ...others.map((part) => ({ ...part, weight: -part.weight * scale }))];
}
