import { Runner, type RunOptions } from "../execution/runner.ts";
import {
  type ExperimentInput,
  openExperiment,
  type PlanOptions,
} from "../experiments/experiment.ts";
import type { ArenaInfo } from "../plan.ts";
import { claimsOf } from "./claims.ts";
import { appearancesOf, judge, type Verdict } from "./verdicts.ts";

/** What came of an experiment's `check`. */
export interface CheckResult {
  /** True only if every claim passed. */
  readonly passed: boolean;
  readonly checks: readonly Verdict[];
  /** For each matchup. */
  readonly rounds: number;
  readonly played: number;
  readonly reused: number;
  readonly metrics: ArenaInfo["metrics"];
}

/**
 * Plays the matchups that an experiment's `check` is about, and judges each expectation. Throws an
 * `InputError`, before any round, if it has none or one of them names something unknown.
 */
export async function checkExperiment(
  input: ExperimentInput,
  options: PlanOptions & RunOptions = {},
): Promise<CheckResult> {
  await using experiment = await openExperiment(input, options);
  const { plan } = experiment;
  const claims = claimsOf(plan, (...fault) => experiment.error(...fault));
  if (claims.length === 0) {
    throw experiment.error(
      [],
      'there is no "check" to judge',
      "Add one, such as check: [{ min: 0.4, max: 0.6 }].",
    );
  }
  const matchups = [...new Set(claims.flatMap(appearancesOf).map(({ matchup }) => matchup))];
  await using runner = await Runner.open(options);
  const checks = judge(await runner.play(plan, { matchups }), claims);
  return {
    passed: checks.every(({ verdict }) => verdict === "passed"),
    checks,
    rounds: plan.rounds,
    played: runner.played,
    reused: runner.reused,
    metrics: plan.arena.metrics,
  };
}
