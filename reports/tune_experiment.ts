import { join } from "node:path";
import { Pool } from "../tournaments/execution/pool.ts";
import type { ExperimentInput } from "../tournaments/experiments/input.ts";
import type { TuneOptions } from "../tournaments/tuning/tune.ts";
import type { Fit, Tuning } from "../tournaments/tuning/tuning.ts";

/** How to change an experiment, and where and how to tune it. */
export type TuneExperimentOptions = Omit<TuneOptions, "shard" | "pool">;

/** What `skirmish tune --json` prints. `levels` is there only for a single fit. */
export interface TuneOutcome extends Omit<Tuning, "fits">, Partial<Pick<Fit, "levels">> {
  /** The fitted values by name; for several fits, each one's under the fit's name. */
  readonly rules: Fit["rules"] | Readonly<Record<string, Fit["rules"]>>;
  readonly fits: readonly Omit<Fit, "curves" | "forecast">[];
  /** The path of the HTML report, which is written only if there is an `out` folder. */
  readonly report?: string;
}

/**
 * Does all that `skirmish tune` does: fits an experiment's rules to its targets, measures the
 * answer afresh, and writes the tuned experiment and the report. Throws an `InputError` for bad
 * input; a target that is out of reach is no error, and gives `reached: false`.
 */
export async function tuneExperiment(
  experiment?: ExperimentInput,
  options: TuneExperimentOptions = {},
): Promise<TuneOutcome> {
  // The workers start first, and load their code while this process loads its own.
  await using pool = options.queue === undefined ? new Pool(options).warm() : undefined;
  const { tune } = await import("../tournaments/tuning/tune.ts");
  const tuning = await tune(experiment, { ...options, pool });
  const { reached, fits: whole, ...rest } = tuning;
  const fits = whole.map(({ curves: _curves, forecast: _forecast, ...fit }) => fit);
  const answer = fits.length === 1
    ? { rules: fits[0].rules, levels: fits[0].levels }
    : { rules: Object.fromEntries(fits.map(({ name, rules }) => [name, rules])) };
  const outcome = { reached, ...answer, ...rest, fits };
  if (options.out === undefined) return outcome;
  const { renderTuning } = await import("./tuning/render.ts");
  const report = join(options.out, "report.html");
  await Deno.writeTextFile(report, renderTuning(tuning));
  return { ...outcome, report };
}
