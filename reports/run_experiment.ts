import { Pool } from "../tournaments/execution/pool.ts";
import type { ExperimentInput, PlanOptions } from "../tournaments/experiments/input.ts";
import type { Run } from "../tournaments/results.ts";
import type { RunOptions } from "../tournaments/run.ts";
import type { Summary } from "../tournaments/statistics/summary.ts";

/** How to change an experiment, and where and how to play it. */
export type RunExperimentOptions = PlanOptions & Omit<RunOptions, "shard" | "pool">;

/** What `skirmish run --json` prints. */
export interface RunOutcome extends Summary {
  /** How many rounds were new. */
  readonly played: number;
  /** How many rounds were found in the store. */
  readonly reused: number;
  /** The path of the HTML report, which is written only if there is an `out` folder. */
  readonly report?: string;
}

/**
 * Does all that `skirmish run` does: checks an experiment, plays the rounds that the store in `out`
 * lacks, works out the statistics and writes the report. Throws an `InputError` for bad input.
 */
export async function runExperiment(
  experiment?: ExperimentInput,
  options: RunExperimentOptions = {},
): Promise<RunOutcome> {
  // The workers start first, and load their code while this process loads its own.
  await using pool = options.queue === undefined ? new Pool(options).warm() : undefined;
  const { planExperiment } = await import("../tournaments/experiments/experiment.ts");
  const plan = await planExperiment(experiment, options);
  const { runPlan } = await import("../tournaments/run.ts");
  using run = await runPlan(plan, { ...options, pool });
  return await concludeRun(run, options.out);
}

/** Works out a run's statistics, and writes its report into `out` if that is given. */
export async function concludeRun(run: Run, out?: string): Promise<RunOutcome> {
  const { summarize } = await import("../tournaments/statistics/summarize.ts");
  const summary = summarize(run);
  const outcome = { ...summary, played: run.played, reused: run.reused };
  if (out === undefined) return outcome;
  const { writeReport } = await import("./html/report.ts");
  return { ...outcome, report: await writeReport(run, summary, out) };
}
