import type { Results } from "../results.ts";
import type { Claim } from "./claims.ts";
import type { Appearance } from "./design.ts";
import { differenceOf, measuredOf, UNMEASURED, withoutInterval } from "./intervals.ts";
import { metricReading, payoffReading } from "./readings.ts";
import { less, type Pending, Study } from "./study.ts";
import type { Measured } from "./summary.ts";
import { metricOf } from "./wording.ts";

/** What the rounds say of one claim. */
export interface Verdict {
  readonly claim: string;
  /** `undecided` if the 95% interval reaches both sides of a limit, or if there were faults. */
  readonly verdict: "passed" | "failed" | "undecided";
  readonly metric: string;
  /** True if `measured` is a lead, which is above 0 where the claimed order holds. */
  readonly lead: boolean;
  readonly measured: Measured;
  /** How many matchups were pooled, and how many faults they had. */
  readonly matchups: number;
  readonly faults: number;
}

/** After so many rounds that agree in every metric, a matchup is taken to have no luck in it. */
const ROUNDS_TO_SHOW_NO_LUCK = 100;

/** Judges each claim. Only the matchups that the claims are about have to have been played. */
export function judge(results: Results, claims: readonly Claim[]): Verdict[] {
  const study = new Study(results);
  const luckless = surveyLuck(study, claims.flatMap(appearancesOf));
  const verdicts = claims.map((claim): Pending<Verdict> => {
    const indexes = [...new Set(appearancesOf(claim).map(({ index }) => index))];
    const faults = indexes.flatMap((index) => results.faults(study.plan.matchups[index])).length;
    const figure = faults > 0 ? () => UNMEASURED : surveyClaim(study, claim);
    return () => {
      const { mean, low, high } = figure();
      const exact = mean !== null && indexes.every((index) => luckless.get(index)!());
      return {
        claim: claim.text,
        verdict: exact ? verdictOn(claim, mean, mean) : verdictOn(claim, low, high),
        metric: claim.ranking.metric,
        lead: claim.over !== undefined,
        measured: mean === null
          ? UNMEASURED
          : exact
          ? withoutInterval({ mean })
          : { mean, low, high },
        matchups: indexes.length,
        faults,
      };
    };
  });
  study.run();
  return verdicts.map((verdict) => verdict());
}

function surveyClaim(study: Study, { list, ranking, of, over }: Claim): Pending<Measured> {
  const { kind } = metricOf(study.plan.arena, ranking.metric);
  if (over) {
    const [ahead, behind] = [of, over].map((some) => study.scores(list, some, ranking));
    const [gap] = study.survey.pool(
      ranking.better === "higher" ? less(ahead, behind) : less(behind, ahead),
    );
    return () => differenceOf(gap, kind, 1);
  }
  const readings = [metricReading(study.plan, ranking.metric)];
  const [sample] = study.survey.pool(
    study.scores(list, of, ranking)
      .map((part) => ranking.metric === "payoff" ? part : { ...part, readings }),
  );
  return () => measuredOf(sample, kind);
}

/** Every appearance that a claim needs. */
export function appearancesOf({ of, over = [] }: Claim): Appearance[] {
  return [...of, ...over];
}

function verdictOn(
  { min, max }: Claim,
  low: number | null,
  high: number | null,
): Verdict["verdict"] {
  if (low === null || high === null) return "undecided";
  if (low >= min && high <= max) return "passed";
  return high < min || low > max ? "failed" : "undecided";
}

/** For each matchup, whether it has no luck. Rates alone cannot show that: a rare loss hides. */
function surveyLuck(
  study: Study,
  appearances: readonly Appearance[],
): Map<number, Pending<boolean>> {
  const { plan } = study;
  const telling = plan.rounds >= ROUNDS_TO_SHOW_NO_LUCK &&
    Object.values(plan.arena.metrics).some(({ kind }) => kind !== "rate");
  const readings = [
    ...Object.keys(plan.arena.metrics).map((metric) => metricReading(plan, metric)),
    ...plan.arena.sides.map((_, side) => payoffReading(side)),
  ];
  const indexes = [...new Set(appearances.map(({ index }) => index))].sort((a, b) => a - b);
  return new Map(indexes.map((index) => {
    const moments = study.survey.pool([{ source: plan.matchups[index], weight: 1, readings }]);
    return [index, () => telling && moments.every(({ constant }) => constant)];
  }));
}
