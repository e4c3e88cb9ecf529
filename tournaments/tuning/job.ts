import type { JsonObject } from "../../arenas/json.ts";
import type { NumberSetting } from "../../arenas/settings.ts";
import type { Changes, Experiment } from "../experiments/experiment.ts";
import type { Rounds } from "../results.ts";
import type { Bench, Request } from "./bench.ts";
import type { Cast } from "./casts.ts";
import { formulaOf, speedBy } from "./forecast.ts";
import type { Choice, Knob, Problem, Span } from "./search/problem.ts";
import type { Gauge, Probe } from "./search/sample.ts";
import type { Wishes } from "./targets.ts";
import type { SpeedFormula, Term } from "./tuning.ts";

/** Rounds that are played twice to see whether two ways of setting a speed are the same game. */
const TRIAL_ROUNDS = 40;

/** One fit's link between the search, which knows only numbers, and the experiment's matchups. */
export class Job {
  /** How levels get their speeds, if the arena has a linear formula. */
  readonly speeds?: SpeedFormula;

  constructor(
    readonly experiment: Experiment,
    readonly wishes: Wishes,
    readonly cast: Cast,
    readonly knobs: readonly Knob[],
    readonly bench: Bench,
  ) {
    this.speeds = speedFormulaOf(this);
  }

  /** What the arena calls the value that a level sets. */
  get speed(): { readonly label: string; readonly unit?: string } {
    const { derived, levels } = this.experiment.plan.arena;
    return derived[levels?.derived ?? ""] ?? { label: "speed" };
  }

  /** The knobs' values by name. */
  named(values: readonly number[]): Record<string, number> {
    return Object.fromEntries(this.knobs.map(({ name }, knob) => [name, values[knob]]));
  }

  /** The rules that give every level this speed. */
  rulesForSpeed(speed: number): JsonObject {
    const { base, step } = this.experiment.plan.arena.levels!;
    return { [base!]: speed, [step!]: 0 };
  }

  /** Plays probes with the cast's own players, or with one other in their place. */
  gauge(player?: string): Gauge {
    return (probes, first) =>
      this.bench.measure(probes.map((probe) => this.requestFor(probe, player)), first);
  }

  /** What a probe means in the experiment's terms. */
  requestFor({ goal, choice, rounds }: Probe, player?: string): Request {
    const { plan } = this.experiment;
    const changes = this.#changesFor(goal, choice);
    const stage = plan.campaign ? this.wishes.targets[goal].level : undefined;
    const parts = this.cast.parts[goal];
    if (player === undefined) return { parts, changes, rounds, stage };
    const entrants = { [plan.arena.sides[parts[0].side]]: player };
    return {
      parts: [{ ...parts[0], weight: 1 }],
      changes: { ...changes, entrants },
      rounds,
      stage,
    };
  }

  /**
   * The problem to search. Knobs are merged into a speed, and levels into one curve, only as far
   * as trial rounds come out the same both ways: a monster may have a speed of its own.
   */
  async problem(): Promise<Problem> {
    const { knobs, wishes: { targets, metric }, experiment: { plan } } = this;
    const goals = targets.map(({ target, tolerance }, curve) => ({ target, tolerance, curve }));
    const apart = { knobs, goals, rate: metric.kind === "rate", chained: plan.campaign };
    const range = this.#speedRange();
    if (!range) return apart;

    // Values with few binary digits add up exactly, so that both ways give the very same speed.
    const values = knobs.map(({ low, high, integer }) =>
      integer ? high : Math.fround(low + (high - low) * 0.375)
    );
    const speeds = goals.map((_, goal) => speedBy(this.speeds!, values, goal));
    const alike = { values, speeds: speeds.map(() => speeds[0]) };
    const trials = await this.bench.play(
      [{ values }, { values, speeds }, alike].flatMap((choice) =>
        goals.map((_, goal) => this.requestFor({ goal, choice, rounds: TRIAL_ROUNDS }))
      ),
      0,
    );
    const outcome = (way: number, goal: number): string =>
      digest(trials[way * goals.length + goal]);
    if (goals.some((_, goal) => outcome(0, goal) !== outcome(1, goal))) return apart;
    const curves = goals.map((_, goal) => `${this.#stageOf(goal)}:${outcome(2, goal)}`);
    return {
      ...apart,
      goals: goals.map((each, goal) => ({ ...each, curve: curves.indexOf(curves[goal]) })),
      formula: formulaOf(this.speeds!, range),
    };
  }

  #changesFor(goal: number, { values, speeds }: Choice): Changes {
    const { stages, campaign, arena } = this.experiment.plan;
    const { level } = this.wishes.targets[goal];
    const set = { ...this.named(values) };
    if (!stages && level !== undefined) set[arena.levels!.rule] = level;
    if (!speeds) return { set };
    return campaign
      ? { set, stages: speeds.map((speed) => this.rulesForSpeed(speed)) }
      : { set: { ...set, ...this.rulesForSpeed(speeds[goal]) } };
  }

  /** The same text for goals whose stages are written alike. */
  #stageOf(goal: number): string {
    const { stages, campaign } = this.experiment.plan;
    const rules = stages?.[this.wishes.targets[goal].level! - 1].rules;
    return campaign ? String(goal) : JSON.stringify(rules);
  }

  /** The speeds that the bounds allow, if the knobs set speeds and any speed can be given. */
  #speedRange(): Span | undefined {
    const { speeds, knobs, experiment: { plan, kit }, wishes: { targets } } = this;
    if (!speeds || !("knob" in speeds.base || "knob" in speeds.step)) return undefined;
    const everyStage = targets.length === plan.stages?.length &&
      targets.every(({ level }) => level);
    if (plan.campaign && !everyStage) return undefined;
    const [base, step] = [plan.arena.levels!.base!, plan.arena.levels!.step!]
      .map((name) => kit.arena.rules[name] as NumberSetting);
    const ends = (["low", "high"] as const).flatMap((end) =>
      targets.map((_, goal) => speedBy(speeds, knobs.map((knob) => knob[end]), goal))
    );
    const low = Math.max(base.min ?? -Infinity, Math.min(...ends));
    const high = Math.min(base.max ?? Infinity, Math.max(...ends));
    return base.integer || (step.min ?? 0) > 0 || !(low < high) ? undefined : [low, high];
  }
}

function speedFormulaOf({ experiment, wishes, cast, knobs }: Job): SpeedFormula | undefined {
  const { levels } = experiment.plan.arena;
  if (!levels?.base || !levels.step) return undefined;
  const { stages } = experiment.plan;
  const valuesOf = (rule: string): number[] =>
    wishes.targets.map(({ level }, goal) => {
      if (rule === levels.rule && !stages && level !== undefined) return level;
      const { recipe } = cast.parts[goal][0].matchup;
      return (recipe.stages?.at((level ?? 0) - 1) ?? recipe.rules)[rule] as number;
    });
  const termOf = (rule: string): Term => {
    const knob = knobs.findIndex(({ name }) => name === rule);
    return knob < 0 ? { fixed: valuesOf(rule) } : { knob };
  };
  return {
    levels: valuesOf(levels.rule),
    base: termOf(levels.base),
    step: termOf(levels.step),
    cap: levels.cap === undefined ? undefined : termOf(levels.cap),
  };
}

/** Every figure of some rounds, less the last digits, which another order of adding may change. */
function digest(played: readonly Rounds[]): string {
  return played.flatMap(({ metrics, payoffs }) => [...metrics, ...payoffs])
    .map((column) => Array.from(column, Math.fround)).join();
}
