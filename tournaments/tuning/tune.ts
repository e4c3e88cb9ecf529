import { InputError } from "../../arenas/errors.ts";
import { quote } from "../../arenas/files/nearest.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import { Runner, type RunOptions } from "../execution/runner.ts";
import {
  type Experiment,
  type ExperimentInput,
  openExperiment,
  type PlanOptions,
} from "../experiments/experiment.ts";
import { labelOf } from "../statistics/wording.ts";
import { Bench } from "./bench.ts";
import { castsOf, playerListOf } from "./casts.ts";
import { fit } from "./fit.ts";
import { Job } from "./job.ts";
import { knobsOf } from "./knobs.ts";
import type { Knob } from "./search/problem.ts";
import { readWishes } from "./targets.ts";
import { writeTunedFiles } from "./tuned_files.ts";
import type { Fit, Tuning } from "./tuning.ts";

/** The most opponents, times combinations of varied rules, that one experiment can fit. */
export const MAX_FITS = 100;

/** What `tune` aims for when it is given no experiment. */
const USUAL_TARGETS = [0.9, 0.8, 0.65, 0.5, 0.35];

/** How to plan and play. With `out`, the tuned experiment is written there beside the store. */
export interface TuneOptions extends PlanOptions, RunOptions {
  /** Targets for level 1, level 2 and on, in place of the experiment's. */
  readonly targets?: readonly number[];
  /** How far a level may be from its target, in place of the experiment's. */
  readonly tolerance?: number;
}

/**
 * Fits an experiment's rules to its targets, and measures the answer on fresh rounds. With no
 * experiment, it fits the arena's speeds for its middling player.
 */
export async function tune(input?: ExperimentInput, options: TuneOptions = {}): Promise<Tuning> {
  const usual = input === undefined &&
    { entrants: await usualEntrants(options), agentsAlone: true };
  await using experiment = await openExperiment(input, { ...options, ...usual });
  const targets = options.targets ?? (input === undefined ? USUAL_TARGETS : undefined);
  const wishes = await readWishes(experiment, targets, options.tolerance);
  const casts = castsOf(experiment, wishes);
  if (casts.length > MAX_FITS) {
    throw experiment.error(["entrants"], `${casts.length} fits pass the limit of ${MAX_FITS}`);
  }
  const knobs = casts.map(({ parts }) => knobsOf(experiment, wishes, parts[0][0].matchup));

  await using runner = await Runner.open(options);
  const bench = new Bench(experiment, runner, wishes.metric.name);
  const fits = await Promise.all(casts.map(async (cast, index): Promise<Fit> => {
    const job = new Job(experiment, wishes, cast, knobs[index], bench);
    const fitted = await fit(job);
    if (options.out === undefined) return fitted;
    const suffix = casts.length > 1 ? `-${index + 1}` : "";
    return { ...fitted, files: await writeTunedFiles(job, fitted, options.out, suffix) };
  }));
  const { arena, seed } = experiment.plan;
  return {
    reached: fits.every(({ reached }) => reached),
    arena: arena.name,
    seed,
    metric: wishes.metric,
    speed: arena.derived[arena.levels?.derived ?? ""],
    calibration: wishes.calibration,
    fits,
    addedRules: addedRulesOf(experiment, knobs[0]),
    rounds: bench.rounds,
    reused: bench.rounds - runner.played,
    experiment: experiment.plan.experiment,
    command: commandOf(experiment, input, options),
  };
}

/** Of the default tournament's entrants: the middle player, and the last of each other list. */
async function usualEntrants(options: TuneOptions): Promise<JsonObject> {
  await using tournament = await openExperiment(undefined, { ...options, agent: [] });
  const { plan } = tournament;
  if (!plan.arena.levels) {
    throw new InputError(`${quote(plan.arena.name)} has no levels, so tune needs an experiment`, {
      hint: 'Name what to fit in it, as "tune: { rules: [...], target: 0.5 }".',
    });
  }
  const lists = Object.entries(plan.experiment.entrants as JsonObject).map(([list, written]) => {
    const all = [written].flat() as Json[];
    return [list, [all[list === playerListOf(plan) ? all.length >> 1 : all.length - 1]]];
  });
  return { ...Object.fromEntries(lists), ...options.entrants };
}

function addedRulesOf({ kit, plan }: Experiment, knobs: readonly Knob[]): Tuning["addedRules"] {
  const changed = [plan.arena.levels?.rule, ...knobs.map(({ name }) => name)];
  const played = plan.matchups.flatMap(({ recipe }) => recipe.stages ?? [recipe.rules]);
  return Object.entries(kit.arena.rules).filter(([name, { added }]) =>
    added && !changed.includes(name)
  )
    .map(([name, { description }]) => {
      const values = new Set(played.map((rules) => labelOf(rules[name])));
      return { name, value: [...values].join(" or "), description };
    });
}

function commandOf({ plan }: Experiment, input: ExperimentInput, options: TuneOptions): string[] {
  const [program, , ...words] = plan.command;
  const flags = (...names: ("arena" | "map" | "seed" | "targets" | "tolerance")[]): string[] =>
    names.flatMap((flag) =>
      options[flag] === undefined ? [] : [`--${flag}`, String(options[flag])]
    );
  const agents = (options.agent ?? []).flatMap((file) => ["--agent", file]);
  const setting = input === undefined ? [...flags("arena", "map", "seed"), ...agents] : words;
  return [program, "tune", ...setting, ...flags("targets", "tolerance")];
}
