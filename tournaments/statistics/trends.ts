import type { Appearance } from "./design.ts";
import { differenceOf, estimateOf, reversed } from "./intervals.ts";
import { JointMeans, pairsAmong } from "./joint_means.ts";
import type { Pending, Study } from "./study.ts";
import type { Difference } from "./summary.ts";
import {
  capitalized,
  formatEstimate,
  formatGap,
  formatValue,
  listOf,
  meanLabel,
  metricOf,
} from "./wording.ts";

/** The player's score along one varied rule. */
interface Trend {
  readonly rule: string;
  readonly labels: readonly string[];
  /** What is measured, as the subject of a sentence. */
  readonly subject: string;
  /** What it is pooled over, as the end of a clause. */
  readonly pooling: string;
  mean(value: number): number;
  /** The score at a value, as text. */
  at(value: number): string;
  change(from: number, to: number): Difference;
  /** The size of a change, as text. */
  gap(change: Difference): string;
  /** What else changes between two values, as the end of a clause. */
  alongside(from: number, to: number): string;
}

/** Sentences on what each varied rule does to the player's score, the level first. */
export function surveyTrends(study: Study): Pending<string[]> {
  const level = study.plan.arena.levels?.rule;
  const sentences = [...study.dimensions.entries()]
    .filter(([, { kind, values }]) => kind === "vary" && values.length > 1)
    .sort(([, a], [, b]) => +(b.name === level) - +(a.name === level))
    .map(([dimension, { values }]): Pending<string[]> => {
      const trend = trendAlong(study, dimension);
      if (!trend) return () => [];
      if (!values.every((value) => typeof value === "number")) return () => [extremes(trend)];
      return () => course(trend, [...values.keys()].sort((a, b) => values[a] - values[b]));
    });
  return () => sentences.flatMap((pending) => pending());
}

function trendAlong(study: Study, dimension: number): Trend | undefined {
  const { player, plan: { arena } } = study;
  const { name: rule, labels } = study.dimensions[dimension];
  // A crashed opponent does not make a level easy, so what has a fault anywhere is left out.
  const lines = study.lines(dimension, study.matchups);
  const sound = lines.filter((line) => study.sound(line));
  if (sound.length === 0) return undefined;
  const groups = study.along(dimension, sound.flat());
  const scores = JointMeans.of(study.survey, groups.map((group) => study.scores(player, group)));
  const metric = metricOf(arena, player.ranking.metric);
  const whose = player.ranking.metric === "payoff"
    ? `${arena.sides[player.dimension]} side's `
    : "";
  const pooled = sound.length < lines.length ? "the matchups without faults" : "all matchups";
  return {
    rule,
    labels,
    subject: `the ${whose}${meanLabel(metric)}`,
    pooling: lines.length > 1 ? `over ${pooled}, ` : "",
    mean: (value) => scores.each[value].mean,
    at: (value) => formatEstimate(estimateOf(scores.each[value], metric.kind), metric),
    change: (from, to) =>
      differenceOf(scores.between(to, from), metric.kind, pairsAmong(labels.length)),
    gap: (change) => formatGap(change.mean < 0 ? reversed(change) : change, metric),
    alongside: (from, to) => {
      const staged = study.plan.stages && rule === arena.levels?.rule ? ["the stage changes"] : [];
      const changes = [...staged, ...derivedChanges(study, groups[from], groups[to])];
      return changes.length > 0 ? `, as ${listOf(changes)}` : "";
    },
  };
}

function derivedChanges(
  { plan: { arena } }: Study,
  ...ends: readonly [readonly Appearance[], readonly Appearance[]]
): string[] {
  return Object.entries(arena.derived).flatMap(([name, { label, unit }]) => {
    const [from, to] = ends.map((end) => [...new Set(end.map((m) => m.matchup.derived[name]))]);
    if (from.length > 1 || to.length > 1 || from[0] === to[0]) return [];
    const start = formatValue(from[0], { kind: "amount" });
    const end = formatValue(to[0], { kind: "amount", unit });
    return [`${label} goes from ${start} to ${end}`];
  });
}

/** For a rule whose values have no order. */
function extremes(trend: Trend): string {
  const { rule, labels, subject, pooling } = trend;
  const order = [...labels.keys()].sort((a, b) => trend.mean(a) - trend.mean(b));
  const [lowest, highest] = [order[0], order.at(-1)!];
  const change = trend.change(lowest, highest);
  if (!change.decided) {
    return capitalized(
      `${pooling}any effect of ${rule} on ${subject} is within the noise: the widest gap is ` +
        `${trend.gap(change)}.`,
    );
  }
  return capitalized(
    `${pooling}${subject} ranges from ${trend.at(lowest)} with ${rule} ${labels[lowest]} to ` +
      `${trend.at(highest)} with ${rule} ${labels[highest]}.`,
  );
}

/** For a number: where the score goes from the first value to the last, and by which steps. */
function course(trend: Trend, order: readonly number[]): string[] {
  const { rule, labels, subject, pooling } = trend;
  const [first, last] = [order[0], order.at(-1)!];
  const whole = trend.change(first, last);
  if (!whole.decided) return [extremes(trend)];
  const [verb, opposite] = whole.mean < 0 ? ["falls", "rises"] : ["rises", "falls"];
  const opening = capitalized(
    `${pooling}${subject} ${verb} from ${trend.at(first)} at ${rule} ${labels[first]} to ` +
      `${trend.at(last)} at ${rule} ${labels[last]}${trend.alongside(first, last)}.`,
  );
  if (order.length < 3) return [opening];
  const steps = order.slice(1).map((to, at) => ({
    name: `from ${labels[order[at]]} to ${labels[to]}`,
    ...trend.change(order[at], to),
  }));
  const names = (some: typeof steps): string => listOf(some.map(({ name }) => name), 4);
  const contrary = steps.filter(({ decided, mean }) => decided && mean * whole.mean < 0);
  const flat = steps.filter(({ decided }) => !decided);
  const steepest = steps.reduce((a, b) => b.mean * whole.mean > a.mean * whole.mean ? b : a);
  const rest = contrary.length > 0
    ? `But it ${opposite} ${names(contrary)}.`
    : flat.length > 0
    ? `The change ${names(flat)} is within the noise.`
    : `It ${verb} at every step; the largest measured is ${steepest.name}, ${trend.gap(steepest)}.`;
  return [`${opening} ${rest}`];
}
