/**
 * Skirmish plays agents against each other over thousands of seeded rounds, and says which is
 * stronger, how hard each level is, and how sure that is.
 *
 * ```ts
 * import { runExperiment } from "skirmish";
 *
 * const { findings } = await runExperiment({
 *   entrants: { hero: ["casual"], monsters: ["tracer", "classic"] },
 *   rounds: 200,
 * });
 * ```
 *
 * Plug-ins import this module in every worker, so it loads only the contracts and small helpers.
 * Each function that plans, plays or reports loads its code when first called, and is asynchronous.
 *
 * @module
 */
import type { Environment } from "./agents/environment.ts";
import type { Kit } from "./agents/kit.ts";
import type { View } from "./arenas/game.ts";
import type { Functions, Lazy } from "./mod_loaders.ts";
import type { ExperimentInput } from "./tournaments/experiments/experiment.ts";
import type { EnvironmentOptions } from "./tournaments/training/open.ts";

// Writing an agent
export { defineAgent } from "./agents/agent.ts";
export type { ActionOf, Agent, AgentContext, Player, Seating } from "./agents/agent.ts";
export { atan2, cos, exp, log, sin } from "./arenas/portable_math.ts";
export { Random } from "./arenas/random.ts";
export type { Setting, Settings, Source } from "./arenas/settings.ts";

// Writing an arena
export { defineArena } from "./arenas/arena.ts";
export type * from "./arenas/arena.ts";
export { IllegalAction, InputError } from "./arenas/errors.ts";
export { OVER } from "./arenas/game.ts";
export type { Carried, Game, Seat, View } from "./arenas/game.ts";
export type { Json, JsonObject } from "./arenas/json.ts";
export type { Board, Figure, Look, Note, Recorder, Tone } from "./arenas/recorder.ts";
export type { Kit, NamedTeam } from "./agents/kit.ts";

// Writing script verbs
export { defineVerb } from "./agents/scripted/verb.ts";
export type { Actor, Destination, Parameter, Verb } from "./agents/scripted/verb.ts";
export type { Action } from "./arenas/actions/action.ts";
export { Timed } from "./arenas/actions/timed.ts";

// The dungeon
export {
  DIRECTIONS,
  DOWN,
  dxOf,
  dyOf,
  LEFT,
  opposite,
  RIGHT,
  UP,
  WAIT,
} from "./arenas/dungeon/directions.ts";
export type { Dash, Direction, DungeonAction, Move } from "./arenas/dungeon/directions.ts";
export { steerByWishes, steerToward } from "./arenas/dungeon/steering.ts";
export type { ActorView } from "./arenas/dungeon/actor_view.ts";
export type { Layout } from "./arenas/dungeon/layout.ts";
export type { Maze } from "./arenas/dungeon/maze.ts";
export type { DungeonRules } from "./arenas/dungeon/rules.ts";
export type { DungeonView } from "./arenas/dungeon/view.ts";
export type { DungeonActor } from "./agents/dungeon/script/puppet.ts";

// The field
export { FIELD_ACTIONS } from "./arenas/field/actions.ts";
export type { FieldAction, Order } from "./arenas/field/actions.ts";
export type { FieldRules } from "./arenas/field/rules.ts";
export type { FieldView, FighterView, HazardView } from "./arenas/field/view.ts";
export type { FieldActor } from "./agents/field/script/puppet.ts";

// The card duel
export { END_TURN } from "./arenas/cards/actions.ts";
export type { DuelMove } from "./arenas/cards/actions.ts";
export type { Duel } from "./arenas/cards/duel.ts";
export type { DuelEvent } from "./arenas/cards/events.ts";
export type { DuelMonster, DuelPlayer, DuelView } from "./arenas/cards/view.ts";

// The river
export { crossing, GIVE_UP, judge as judgeRiver } from "./arenas/river/position.ts";
export type { RiverPosition } from "./arenas/river/position.ts";
export type { RiverView } from "./arenas/river/river.ts";

// Playing single rounds, in this process
export { Environment } from "./agents/environment.ts";
export type { SeatChoice, Step } from "./agents/environment.ts";
export { Table } from "./agents/table.ts";
export type { Entry, RoundOptions, TableSetup } from "./agents/table.ts";
export type { Breach } from "./agents/conformance/breach.ts";
export type { EnvironmentOptions };

/** A built-in arena, with its agents and its default tournament. */
export async function loadKit(arena: string): Promise<Kit> {
  return await (await loaders()).loadKit(arena);
}

/** One seat of one of an experiment's matchups, to be reset and stepped. */
export function openEnvironment<SeatView extends View = View>(
  experiment?: ExperimentInput,
  options?: EnvironmentOptions,
): Promise<Environment<SeatView>> {
  return lazy("openEnvironment")(experiment, options) as Promise<Environment<SeatView>>;
}

/** Does as `skirmish env`, on this process's standard input and output. */
export const serveEnvironment = lazy("serveEnvironment");
/** Puts a seated arena through the conformance suite, and returns its breaches. */
export const checkConformance = lazy("checkConformance");

// Experiments
export type { Started, StarterOptions } from "./examples/starters.ts";
export type { RunExperimentOptions, RunOutcome } from "./reports/run_experiment.ts";
export type { TuneExperimentOptions, TuneOutcome } from "./reports/tune_experiment.ts";
export type { Fit, FittedValue, LevelResult } from "./tournaments/tuning/tuning.ts";
export { RunError } from "./tournaments/execution/errors.ts";
export type {
  Experiment,
  ExperimentInput,
  PlanOptions,
} from "./tournaments/experiments/experiment.ts";
export type { Entrant, Matchup, Plan } from "./tournaments/plan.ts";
export type { Grants, Permission } from "./tournaments/plugins/grants.ts";
export type * from "./tournaments/results.ts";
export type { Progress, RunOptions } from "./tournaments/run.ts";
export type { CompareOptions, Comparison } from "./tournaments/statistics/compare.ts";
export type { CheckResult } from "./tournaments/statistics/check.ts";
export type { Verdict } from "./tournaments/statistics/verdicts.ts";
export type { ValidateOptions, Validation } from "./tournaments/validation/validate.ts";

/** Does as `skirmish run`: plans, plays and summarizes, and with `out` writes the report. */
export const runExperiment = lazy("runExperiment");
/** Checks an experiment and lays it out as matchups, without playing any. */
export const planExperiment = lazy("planExperiment");
/** Plans an experiment, and keeps it open so that further matchups can be derived from it. */
export const openExperiment = lazy("openExperiment");
/** Plays whichever of a plan's rounds are not stored, and returns the open run. */
export const runPlan = lazy("runPlan");
/** Plays one share of a plan into a store of its own. */
export const runShard = lazy("runShard");
/** Does as `skirmish tune`: fits rules to a wanted difficulty. */
export const tuneExperiment = lazy("tuneExperiment");
/** Does as `skirmish check`: judges an experiment's expectations. */
export const checkExperiment = lazy("checkExperiment");
/** Does as `skirmish compare`: plays two entrants until it can say which is better. */
export const compareEntrants = lazy("compareEntrants");
/** Does as `skirmish list`: describes arenas, with their agents and rules. */
export const listArenas = lazy("listArenas");
/** Joins the stores of shards into one. */
export const mergeStores = lazy("mergeStores");
/** Does as `skirmish worker`: plays batches from a shared queue. */
export const serveQueue = lazy("serveQueue");
/** Does as `skirmish validate`: tries any file or plug-in without a run. */
export const validate = lazy("validate");
/** Does as `skirmish init`: writes a starter. */
export const writeStarter = lazy("writeStarter");

// Stored runs
export type { ExportOptions } from "./reports/export.ts";
export type { Watched } from "./reports/replay/watch.ts";
export type { ReportOutcome } from "./reports/report_on_run.ts";
export { Cube } from "./tournaments/statistics/cube.ts";
export type * from "./tournaments/statistics/summary.ts";

/** Opens a finished run, by its folder. */
export const openRun = lazy("openRun");
/** Every figure, standing and finding of a run, as plain data. */
export const summarize = lazy("summarize");
/** A summary as the terminal shows it. */
export const summaryText = lazy("summaryText");
/** What changed between two runs. */
export const compareRuns = lazy("compareRuns");
/** A summary's standings as Markdown. */
export const standingsMarkdown = lazy("standingsMarkdown");
/** A summary's standings as LaTeX. */
export const standingsLatex = lazy("standingsLatex");
/** A paragraph for a paper's methods, true of this summary. */
export const methodsParagraph = lazy("methodsParagraph");
/** Does as `skirmish export`: gives a run's rounds as pieces of CSV or JSON Lines. */
export const exportRounds = lazy("exportRounds");
/** Does as `skirmish report`: writes the report of a run's folder, alone or against an earlier run. */
export const reportOnRun = lazy("reportOnRun");
/** Writes `report.html` for an open run into a folder. */
export const writeReport = lazy("writeReport");
/** Finds one of a plan's matchups by its number, or by its entrants and varied values. */
export const findMatchup = lazy("findMatchup");
/** Does as `skirmish replay`: gives one round's recording, playing it again if none was kept. */
export const watchRound = lazy("watchRound");
/** A watched round as the terminal tells it. */
export const roundText = lazy("roundText");
/** Writes a page that replays watched rounds. */
export const writeReplayPage = lazy("writeReplayPage");

// Statistics of your own numbers

/** The 95% Wilson interval of a rate. */
export const wilson = lazy("wilson");
/** Bradley-Terry strengths, from the results of pairs. */
export const bradleyTerry = lazy("bradleyTerry");
/** Nash weights and averages, from a table of payoffs. */
export const nashAverages = lazy("nashAverages");

/** Deno reads all that a literal specifier leads to as it starts, so this one is computed. */
function loaders(): Promise<typeof import("./mod_loaders.ts")> {
  return import(import.meta.resolve("./mod_loaders.ts"));
}

function lazy<Name extends keyof Functions>(name: Name): Lazy<Functions[Name]> {
  const call = async (...args: unknown[]): Promise<unknown> =>
    Reflect.get(await (await loaders()).HOMES[name](), name)(...args);
  return call as Lazy<Functions[Name]>;
}
