import type { Metric } from "../../arenas/arena.ts";
import type { Rounds } from "../results.ts";
import { keyOf } from "./cube.ts";
import type { Appearance } from "./design.ts";
import { Durations } from "./durations.ts";
import { measuredOf } from "./intervals.ts";
import { type Moments, widened } from "./moments.ts";
import { metricReading, payoffReading, stageReading } from "./readings.ts";
import type { Pending, Study } from "./study.ts";
import type { Estimate, Figures, MatchupFigures, Measured, Where } from "./summary.ts";
import type { Reading } from "./survey.ts";

/** With more dimensions than this, only pools that fix one or two are worked out. */
const FULL_CUBE_DIMENSIONS = 4;

interface Cell {
  readonly where: Where;
  readonly members: readonly Appearance[];
  /** For each metric, then each side's payoff, then each stage of a campaign. */
  readonly moments: readonly Moments[];
}

/** Every matchup's figures, and those of the pools along its dimensions. */
export function surveyFigures(
  study: Study,
): Pending<{ matchups: MatchupFigures[]; pools: Figures[] }> {
  const readings = [false, true].map((swapped) => readingsOf(study, swapped));
  const cellOf = (where: Where, members: readonly Appearance[]): Cell => ({
    where,
    members,
    moments: study.survey.pool(
      members.map((seen) => ({
        source: seen.matchup,
        weight: seen.weight,
        readings: readings[+seen.swapped],
      })),
    ),
  });
  const matchups = study.matchups.map((seen) => cellOf(seen.where, [seen]));
  const pools = poolsOf(study).map(([where, members]) => cellOf(where, members));
  const durations = surveyDurations(study);
  return () => {
    const metrics = Object.keys(study.plan.arena.metrics).length;
    const identical = matchups.map(({ members, moments }) =>
      study.sound(members) && moments.slice(0, metrics).every(({ constant }) => constant)
    );
    const finish = (cell: Cell): Figures => figuresOf(study, cell, identical, durations);
    return {
      matchups: matchups.map((cell) => {
        const { entrants, vary } = cell.members[0].matchup;
        return { entrants, vary, ...finish(cell) };
      }),
      pools: pools.map(finish),
    };
  };
}

function readingsOf({ plan }: Study, swapped: boolean): Reading<Rounds>[] {
  return [
    ...Object.keys(plan.arena.metrics).map((metric) => metricReading(plan, metric)),
    ...plan.arena.sides.map((_, side) => payoffReading(swapped ? 1 - side : side)),
    ...(plan.campaign ? plan.stages! : []).map((_, stage) => stageReading(plan, stage)),
  ];
}

function poolsOf(study: Study): [Where, Appearance[]][] {
  const { dimensions } = study;
  const varied = [...dimensions.keys()].filter((at) => dimensions[at].values.length > 1);
  const mostFixed = varied.length <= FULL_CUBE_DIMENSIONS ? varied.length - 1 : 2;
  const choices = varied.reduce<number[][]>(
    (sets, at) => [...sets, ...sets.filter((set) => set.length < mostFixed).map((s) => [...s, at])],
    mostFixed < 0 ? [] : [[]],
  );
  // With every dimension fixed, a round robin still has two seatings to pool.
  if (study.plan.arena.roundRobin) choices.push(varied);
  return choices.flatMap((fixed) => {
    const whereOf = ({ where }: Appearance): Where =>
      where.map((value, at) => fixed.includes(at) || !varied.includes(at) ? value : null);
    const byEntrant = fixed.some((at) => dimensions[at].kind !== "vary");
    const groups = Map.groupBy(
      byEntrant ? study.appearances : study.matchups,
      (seen) => keyOf(dimensions, whereOf(seen)),
    );
    return [...groups.values()].map((group): [Where, Appearance[]] => [whereOf(group[0]), group]);
  });
}

function surveyDurations({ plan, survey }: Study): Durations[] | undefined {
  const { duration, defeat } = plan.arena.presentation;
  if (duration === undefined) return undefined;
  const lengths = metricReading(plan, duration);
  const defeats = defeat === undefined ? undefined : metricReading(plan, defeat);
  return plan.matchups.map((matchup) => {
    const durations = new Durations();
    survey.visit(
      matchup,
      (rounds, slab) => durations.add(widened(lengths(rounds, slab)), defeats?.(rounds, slab)),
    );
    return durations;
  });
}

function figuresOf(
  study: Study,
  { where, members, moments }: Cell,
  identicalMatchups: readonly boolean[],
  durations: readonly Durations[] | undefined,
): Figures {
  const { plan, results } = study;
  const { arena } = plan;
  const identical = members.every(({ index }) => identicalMatchups[index]);
  const measure = (sample: Moments, kind: Metric["kind"]): Measured => {
    const measured = measuredOf(sample, kind);
    return identical ? { ...measured, low: null, high: null } : measured;
  };
  const total = (of: (seen: Appearance) => number): number =>
    members.reduce((sum, seen) => sum + of(seen), 0);
  const metrics = Object.entries(arena.metrics);
  const stagesAt = metrics.length + arena.sides.length;
  const spread = durations && spreadOf(study, members, durations);
  return {
    where,
    rounds: members.length * plan.rounds,
    faults: total(({ matchup }) => results.faults(matchup).length),
    forfeits: total(({ matchup }) => study.forfeits(matchup, 0) + study.forfeits(matchup, 1)),
    identical,
    derived: Object.fromEntries(
      Object.entries(members[0].matchup.derived).filter(([name, value]) =>
        members.every(({ matchup }) => matchup.derived[name] === value)
      ),
    ),
    metrics: Object.fromEntries(
      metrics.map(([name, { kind }], at) => [name, measure(moments[at], kind)]),
    ),
    payoffs: moments.slice(metrics.length, stagesAt).map((m) => measure(m, "rate") as Estimate),
    ...(spread && { spread }),
    ...(plan.campaign && {
      stages: moments.slice(stagesAt).map((stage) => ({
        reached: stage.weight / plan.rounds,
        cleared: measure(stage, "rate"),
      })),
    }),
  };
}

function spreadOf(
  { plan: { arena } }: Study,
  members: readonly Appearance[],
  durations: readonly Durations[],
): Figures["spread"] {
  const pooled = new Durations();
  const scale = members[0].weight;
  for (const { index, weight } of members) pooled.merge(durations[index], weight / scale);
  return pooled.spread({
    whole: arena.metrics[arena.presentation.duration!].kind !== "amount",
    survival: arena.presentation.defeat !== undefined,
  });
}
