import type { Ranking } from "../../arenas/arena.ts";
import type { Plan } from "../plan.ts";
import type { Column, Results, Rounds } from "../results.ts";
import type { Slab } from "../slab.ts";
import { rangeOf } from "./durations.ts";
import { widened } from "./moments.ts";
import { hasGaps, type Reading, Survey } from "./survey.ts";

/** A metric of the rounds that were played out. A forfeited round has no value. */
export function metricReading(plan: Plan, metric: string): Reading<Rounds> {
  const index = Object.keys(plan.arena.metrics).indexOf(metric);
  return ({ metrics, forfeits }, slab) =>
    forfeits
      ? mapped(metrics[index], slab, (value, round) => forfeits[round] ? NaN : value)
      : metrics[index];
}

/** A side's payoff, in which a forfeit is already the offender's loss. */
export function payoffReading(side: number): Reading<Rounds> {
  return ({ payoffs }) => payoffs[side];
}

/** Whether a campaign cleared a stage, counted from 0. A round that never got there has no value. */
export function stageReading(plan: Plan, stage: number): Reading<Rounds> {
  const passed = metricReading(plan, "stagesPassed");
  return (rounds, slab) =>
    mapped(passed(rounds, slab), slab, (count) => count >= stage ? +(count > stage) : NaN);
}

/**
 * What a side is ranked by, with a value in every round. A forfeit gives the offender the worst
 * value that the metric can have, or had in the run, and gives the other side the best.
 */
export function scoreReading(results: Results, ranking: Ranking, side: number): Reading<Rounds> {
  if (ranking.metric === "payoff") return payoffReading(side);
  const measured = metricReading(results.plan, ranking.metric);
  const rate = results.plan.arena.metrics[ranking.metric].kind === "rate";
  let extremes: readonly [number, number] | undefined = rate ? [0, 1] : undefined;
  return (rounds, slab) => {
    const values = measured(rounds, slab);
    if (!hasGaps(values)) return values;
    extremes ??= extremesOf(results, measured);
    const [worst, best] = ranking.better === "higher" ? extremes : extremes.toReversed();
    return mapped(values, slab, (value, round) => {
      const offender = (rounds.forfeits?.[round] ?? 0) - 1;
      return !Number.isNaN(value) ? value : offender < 0 || offender === side ? worst : best;
    });
  };
}

/** A new column, made from one round by round. */
export function mapped(
  column: Column,
  slab: Slab,
  of: (value: number, round: number) => number,
): Float64Array {
  const values = slab.cut(Float64Array, column.length);
  for (let round = 0; round < values.length; round++) values[round] = of(column[round], round);
  return values;
}

function extremesOf(results: Results, reading: Reading<Rounds>): [number, number] {
  const { plan } = results;
  let [least, most] = [Infinity, -Infinity];
  const survey = new Survey<Plan["matchups"][number], Rounds>();
  for (const matchup of plan.matchups) {
    survey.visit(matchup, (rounds, slab) => {
      const [min, max] = rangeOf(widened(reading(rounds, slab)));
      [least, most] = [Math.min(least, min), Math.max(most, max)];
    });
  }
  survey.run((...piece) => results.read(...piece), 0, plan.rounds);
  return least <= most ? [least, most] : [0, 0];
}
