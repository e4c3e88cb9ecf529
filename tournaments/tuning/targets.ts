import { basename, resolve } from "node:path";
import type { Metric } from "../../arenas/arena.ts";
import { InputError, type Place } from "../../arenas/errors.ts";
import type { Path } from "../../arenas/files/document.ts";
import { quote } from "../../arenas/files/nearest.ts";
import { checkValue, lookUp } from "../../arenas/files/values.ts";
import type { Experiment } from "../experiments/experiment.ts";
import { readSource } from "../read_source.ts";
import { wilson } from "../statistics/intervals.ts";
import { PAYOFF, playerSide } from "../statistics/wording.ts";
import type { TuneBlock } from "./schema.ts";

/** The most levels that can have a target. */
export const MAX_TARGETS = 100;

/** The least tolerance of a rate. Half of it takes over 600,000 rounds a level to measure. */
export const MIN_RATE_TOLERANCE = 0.0025;

const DEFAULT_TOLERANCE = 0.02;

/** One wanted figure. */
export interface Target {
  /** Left out for a game without levels, and for a whole campaign. */
  readonly level?: number;
  readonly label: string;
  readonly target: number;
  readonly tolerance: number;
}

/** What an experiment asks the tuner for. */
export interface Wishes {
  readonly block: TuneBlock;
  readonly metric: Metric & { readonly name: string };
  /** In order of level. */
  readonly targets: readonly Target[];
  /** True if the targets are what real players did. */
  readonly calibration: boolean;
}

/** A target as it was written. */
interface Written {
  readonly level?: number;
  readonly value: number;
  readonly plays?: number;
  readonly place: Place;
}

/** Reads and checks the metric and the targets. Those given replace the experiment's. */
export async function readWishes(
  experiment: Experiment,
  given?: readonly number[],
  givenTolerance?: number,
): Promise<Wishes> {
  const block = (experiment.plan.experiment.tune ?? {}) as TuneBlock;
  const metric = metricOf(experiment, block);
  const written: Written[] = given
    ? given.map((value, index) => ({ level: index + 1, value, place: { file: "--targets" } }))
    : await writtenTargets(experiment, block, metric);
  if (written.length === 0) {
    throw experiment.error(
      ["tune"],
      "there is no target to tune for",
      experiment.kit.arena.levels
        ? 'Add "tune: { targets: { 1: 0.9, 2: 0.8 } }", or a "target" to each stage.'
        : 'Add "tune: { rules: [...], target: 0.5 }".',
    );
  }
  if (written.length > MAX_TARGETS) {
    throw new InputError(`there are more than ${MAX_TARGETS} targets`, written[MAX_TARGETS]);
  }
  const levels = new Set<number | undefined>();
  for (const each of written) {
    if (levels.has(each.level)) throw new InputError(`level ${each.level} has two targets`, each);
    levels.add(each.level);
    checkTarget(experiment, metric, each);
  }
  const tolerance = givenTolerance === undefined
    ? toleranceOf(
      block.tolerance,
      experiment.document.placeOf(["tune", "tolerance"]),
      metric,
      written,
    )
    : toleranceOf(givenTolerance, { file: "--tolerance" }, metric, written);
  const targets = written.toSorted((a, b) => (a.level ?? Infinity) - (b.level ?? Infinity))
    .map(({ level, value, plays }): Target => ({
      level,
      label: labelOf(experiment, level),
      target: value,
      // A rate seen in few plays is itself unsure, and no fit should chase its noise.
      tolerance: Math.max(tolerance, plays && metric.kind === "rate" ? doubtOf(value, plays) : 0),
    }));
  return { block, metric, targets, calibration: !given && block.observed !== undefined };
}

function metricOf(experiment: Experiment, block: TuneBlock): Wishes["metric"] {
  const { arena, rank, campaign } = experiment.plan;
  const usual = campaign
    ? arena.campaign!.passed
    : rank[arena.roundRobin ?? arena.sides[playerSide(arena)]].metric;
  const name = block.metric ?? usual;
  const place = experiment.document.placeOf(["tune", "metric"]);
  return { name, ...lookUp({ ...arena.metrics, payoff: PAYOFF }, name, "metric", place) };
}

async function writtenTargets(
  experiment: Experiment,
  block: TuneBlock,
  metric: Wishes["metric"],
): Promise<Written[]> {
  const placeOf = (...path: Path): Place => experiment.document.placeOf(path);
  const byLevel = (key: string, values: Readonly<Record<string, number>> = {}): Written[] =>
    Object.entries(values).map(([level, value]) => {
      const place = placeOf("tune", key, level);
      if (/^\d+$/.test(level)) return { level: Number(level), value, place };
      throw new InputError(`a level is a whole number, not ${quote(level)}`, { place });
    });
  const { observed, targets, target } = block;
  if (observed !== undefined && (targets ?? target) !== undefined) {
    const hint = "Calibrate first, and then tune for the saved player in another experiment.";
    throw experiment.error(["tune", "observed"], '"observed" takes the place of "targets"', hint);
  }
  if (typeof observed === "object") return byLevel("observed", observed);
  if (observed !== undefined) {
    const { readObserved } = await import("./observed.ts");
    const path = resolve(experiment.folder, observed);
    return readObserved(readSource(path, placeOf("tune", "observed")), metric);
  }
  return [
    ...byLevel("targets", targets),
    ...(experiment.plan.stages ?? []).flatMap(({ target: value }, index) =>
      value === undefined
        ? []
        : [{ level: index + 1, value, place: placeOf("stages", index, "target") }]
    ),
    ...target === undefined ? [] : [{ value: target, place: placeOf("tune", "target") }],
  ];
}

function checkTarget(
  { plan, kit }: Experiment,
  metric: Wishes["metric"],
  { level, value, place }: Written,
): void {
  const refuse = (problem: string, hint?: string): never => {
    throw new InputError(problem, { place, hint });
  };
  if (metric.kind === "rate" && !(value >= 0 && value <= 1)) {
    const meant = value > 1 && value <= 100 ? `For ${value}%, write ${value / 100}.` : undefined;
    refuse(`a ${metric.label} is from 0 to 1, not ${value}`, meant);
  }
  const { levels } = kit.arena;
  if (level === undefined) {
    const several = plan.stages ?? (levels && plan.vary[levels.rule]);
    if (several && !plan.campaign) {
      refuse("one target cannot stand for several levels", "Give each level its own.");
    }
  } else if (plan.stages) {
    if (level < 1 || level > plan.stages.length) refuse(`there is no stage ${level}`);
    if (plan.campaign && metric.name !== plan.arena.campaign!.passed) {
      refuse(
        `a campaign's stage can have a target only for ${quote(plan.arena.campaign!.passed)}`,
        'Any metric of the whole game can have one, as "tune.target".',
      );
    }
  } else if (levels) {
    checkValue(kit.arena.rules[levels.rule], level, "a level", place);
  } else {
    refuse(`${quote(kit.arena.name)} has no levels`, 'Give one "target", or "stages".');
  }
}

function toleranceOf(
  tolerance: number | undefined,
  place: Place,
  { kind }: Metric,
  written: readonly Written[],
): number {
  if (kind !== "rate") {
    if (tolerance !== undefined && !(tolerance > 0)) {
      throw new InputError(`a tolerance must be above 0, not ${tolerance}`, { place });
    }
    const largest = Math.max(...written.map(({ value }) => Math.abs(value))) || 1;
    return tolerance ?? Number((DEFAULT_TOLERANCE * largest).toPrecision(2));
  }
  if (tolerance === undefined) return DEFAULT_TOLERANCE;
  if (tolerance >= MIN_RATE_TOLERANCE && tolerance <= 0.5) return tolerance;
  throw new InputError(
    `a rate's tolerance must be from ${MIN_RATE_TOLERANCE} to 0.5, not ${tolerance}`,
    { place, hint: "For 2 points, write 0.02." },
  );
}

function doubtOf(rate: number, plays: number): number {
  const { low, high } = wilson(rate * plays, plays);
  return Math.round(1000 * (high - low) / 2) / 1000;
}

function labelOf({ plan }: Experiment, level?: number): string {
  if (level === undefined) return plan.campaign ? "the whole game" : "the game";
  if (!plan.stages) return `level ${level}`;
  const { map } = plan.stages[level - 1].rules;
  return typeof map === "string" ? `stage ${level} (${basename(map)})` : `stage ${level}`;
}
