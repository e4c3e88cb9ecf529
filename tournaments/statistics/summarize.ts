import { matchupsToPlay } from "../plan.ts";
import type { Results } from "../results.ts";
import { Cube } from "./cube.ts";
import { faultFlags, faultsOf } from "./faults.ts";
import { surveyFigures } from "./figures.ts";
import { findingsOf } from "./findings.ts";
import { entrantFlags, roundFlags } from "./flags.ts";
import { surveyLadder } from "./ladders.ts";
import { surveyRatings } from "./ratings.ts";
import { surveyEquipment } from "./round_robin.ts";
import { surveyStandings } from "./standings.ts";
import { Study } from "./study.ts";
import type { Summary } from "./summary.ts";
import { surveyTrends } from "./trends.ts";
import { surveyWorths, variantFlags } from "./worths.ts";

/** Works out every figure of a run, in one pass over its rounds. */
export function summarize(results: Results): Summary {
  const { plan } = results;
  const { arena, seed, rounds } = plan;
  const study = new Study(results);
  const { dimensions, lists } = study;

  const figures = surveyFigures(study);
  const standings = lists.map((list) => surveyStandings(study, list));
  const ratings = surveyRatings(study);
  const ladders = lists.map((list) => surveyLadder(study, list));
  const trends = surveyTrends(study);
  const equipment = arena.roundRobin === undefined ? undefined : surveyEquipment(study);
  const worths = plan.variants.length === 0 ? undefined : surveyWorths(study);
  study.run();

  const { matchups, pools } = figures();
  const cube = new Cube({ arena, dimensions, matchups, pools });
  const strengths = ratings(matchups);
  const faults = faultsOf(results);
  const facts = {
    digest: results.digest(),
    arena,
    seed,
    rounds,
    totalRounds: rounds * matchupsToPlay(plan).length,
    headline: study.player.ranking.metric,
    flags: [
      ...faultFlags(faults, plan.matchups),
      ...variantFlags(study),
      ...roundFlags(plan, matchups),
      ...ladders.flatMap((flags) => flags()),
      ...entrantFlags(plan),
    ],
    standings: standings.map((finish) => finish(cube, strengths)),
    dimensions,
    matchups,
    pools,
    faults,
    ...(equipment &&
      { roundRobin: { firstSeat: cube.at({})!.payoffs[0], equipment: equipment() } }),
    ...(worths && { worths: worths() }),
  };
  return { findings: findingsOf(facts, cube, trends()), ...facts };
}
