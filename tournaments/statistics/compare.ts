import type { Metric, Ranking } from "../../arenas/arena.ts";
import { InputError } from "../../arenas/errors.ts";
import { quote } from "../../arenas/files/nearest.ts";
import { lookUp } from "../../arenas/files/values.ts";
import { Runner, type RunOptions } from "../execution/runner.ts";
import {
  type ExperimentInput,
  openExperiment,
  type PlanOptions,
} from "../experiments/experiment.ts";
import type { Matchup, Plan } from "../plan.ts";
import type { Results, Rounds } from "../results.ts";
import { ConfidenceSequence, looks } from "./confidence_sequence.ts";
import { type List, usualDirection } from "./design.ts";
import { duelOf } from "./duel.ts";
import { faultFlags, faultsOf } from "./faults.ts";
import { Moments } from "./moments.ts";
import { scoreReading } from "./readings.ts";
import { less } from "./study.ts";
import type { Difference } from "./summary.ts";
import { Survey } from "./survey.ts";
import { metricOf, PAYOFF } from "./wording.ts";

/** Which two entrants to compare, and by what. `rounds` is the cap for each matchup. */
export interface CompareOptions extends PlanOptions, RunOptions, Partial<Ranking> {
  /** Entrants of the experiment, built-in agents or teams, or files. */
  readonly between?: readonly [string, string];
  /** Their list, if they could play for either. */
  readonly side?: string;
}

/** What came of comparing two entrants. */
export interface Comparison {
  readonly decided: boolean;
  /** The better one, or null if the cap came first. */
  readonly winner: string | null;
  /** Means have no interval of their own, since stopping early would make the usual one wrong. */
  readonly entrants: readonly { readonly name: string; readonly mean: number }[];
  /** The first's mean less the second's, with an interval that is valid however often one looks. */
  readonly difference: Difference;
  readonly side: string;
  readonly ranking: Ranking;
  /** The declaration of the ranking's metric. */
  readonly metric: Metric;
  /** For each matchup. */
  readonly rounds: number;
  readonly matchups: number;
  readonly played: number;
  readonly reused: number;
  /** What a reader has to know, such as that there were faults. */
  readonly warnings: readonly string[];
}

const DEFAULT_CAP = 10_000;

/** Plays two entrants on the same luck until it can say which is better, or reaches the cap. */
export async function compareEntrants(
  input: ExperimentInput,
  options: CompareOptions = {},
): Promise<Comparison> {
  await using experiment = await openExperiment(input, options);
  const { list, names, outings } = await duelOf(experiment, options.between ?? [], options.side);
  const ranking = rankingOf(experiment.plan, list, options);
  const metric = metricOf(experiment.plan.arena, ranking.metric);
  const matchups = [...new Set(outings.flat().map(({ matchup }) => matchup))];
  const sequence = new ConfidenceSequence(metric.kind);
  const means = outings.map(() => new Moments());

  await using runner = await Runner.open(options);
  const cap = options.rounds ?? Math.max(DEFAULT_CAP, experiment.plan.rounds);
  let results!: Results;
  for (const rounds of looks(metric.kind, cap)) {
    const first = sequence.rounds;
    const plan = { ...experiment.plan, rounds, matchups, variants: [] };
    results = await runner.play(plan, { first, count: rounds - first });
    const scores = plan.arena.sides.map((_, side) => [scoreReading(results, ranking, side)]);
    const pools = outings.map((own) =>
      own.map(({ matchup, side, weight }) => ({ source: matchup, weight, readings: scores[side] }))
    );
    const survey = new Survey<Matchup, Rounds>();
    pools.forEach((parts, one) => survey.feed(parts, [means[one]]));
    survey.feed(less(pools[0], pools[1]), [sequence]);
    survey.run((...piece) => results.read(...piece), first, rounds);
    if (sequence.now().decided) break;
  }

  const difference = sequence.now();
  const firstIsBetter = difference.mean > 0 === (ranking.better === "higher");
  return {
    decided: difference.decided,
    winner: difference.decided ? names[firstIsBetter ? 0 : 1] : null,
    entrants: names.map((name, one) => ({ name, mean: means[one].mean })),
    difference,
    side: list.name,
    ranking,
    metric,
    rounds: sequence.rounds,
    matchups: matchups.length,
    played: runner.played,
    reused: runner.reused,
    warnings: [
      ...faultFlags(faultsOf(results), matchups).map(({ text }) => text),
      ...sequence.level ? ["The two scored the same in every round."] : [],
    ],
  };
}

function rankingOf({ arena }: Plan, { name, ranking }: List, options: Partial<Ranking>): Ranking {
  const { metric = ranking.metric } = options;
  lookUp({ ...arena.metrics, payoff: PAYOFF }, metric, "metric");
  const better = options.better ?? usualDirection(ranking, metric);
  if (better) return { metric, better };
  throw new InputError(`is a higher or a lower ${quote(metric)} better for ${quote(name)}?`, {
    hint: "Add --better higher or --better lower.",
  });
}
