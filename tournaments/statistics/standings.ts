import type { Entrant } from "../plan.ts";
import { contributionsOf } from "./contributions.ts";
import type { Cube } from "./cube.ts";
import { type Appearance, type List, sideOf } from "./design.ts";
import { differenceOf, estimateOf, withoutInterval } from "./intervals.ts";
import { JointMeans, MAX_PAIRED_ENTRANTS, pairsAmong } from "./joint_means.ts";
import type { Strength } from "./ratings.ts";
import { surveyCycles } from "./round_robin.ts";
import type { Pending, Study } from "./study.ts";
import type { Difference, Figures, Standing, Standings } from "./summary.ts";
import { metricOf, NO_FIGURE } from "./wording.ts";

/** A longer list reports the differences between neighbours only. */
const LONGEST_WITH_ALL_PAIRS = 64;

/** The order of one list, with the paired differences that bear it out. */
export function surveyStandings(
  study: Study,
  list: List,
): (cube: Cube, strengths: ReadonlyMap<Entrant, Strength>) => Standings {
  const { entrants, ranking } = list;
  const appearances = study.along(list.dimension);
  const scores = JointMeans.of(study.survey, appearances.map((own) => study.scores(list, own)));
  const cycles: Pending<string[][]> = study.plan.arena.roundRobin ? surveyCycles(study) : () => [];
  return (cube, strengths) => {
    const { kind } = metricOf(study.plan.arena, ranking.metric);
    const sign = ranking.better === "higher" ? 1 : -1;
    const forfeits = appearances.map((own) =>
      own.reduce((sum, seen) => sum + study.forfeits(seen.matchup, sideOf(list, seen)), 0)
    );
    const forfeited = appearances.map((own) => forfeitedShare(study, own));
    // Few rounds settle no order, but an entrant that never finished one is no contender.
    const unplaced = forfeits.map((count, index) => count > 0 && forfeited[index] === 1);
    const order = [...entrants.keys()].sort((a, b) =>
      +unplaced[a] - +unplaced[b] || sign * (scores.each[b].mean - scores.each[a].mean)
    );
    const figures = order.map((entrant) =>
      cube.get(study.dimensions.map((_, at) => at === list.dimension ? entrant : null))!
    );
    const between = (ahead: number, behind: number): Difference => {
      const sample = scores.between(order[ahead], order[behind]);
      const difference = differenceOf(sample, kind, pairsAmong(order.length));
      const observedOnce = figures[ahead].identical && figures[behind].identical;
      return observedOnce ? { ...difference, low: null, high: null } : difference;
    };
    const placed = unplaced.filter((out) => !out).length;
    const places = placesOf(placed, (ahead, behind) => between(ahead, behind).decided);
    const labels = labelsOf(places);
    const rows = order.map((index, row): Standing => {
      const entrant = entrants[index];
      const own = appearances[index].map((seen) => ({ ...seen, side: sideOf(list, seen) }));
      return {
        entrant: entrant.name,
        places: places[row] ?? [placed + 1, order.length],
        place: labels[row] ?? NO_FIGURE,
        unplaced: unplaced[index],
        score: figures[row].identical
          ? withoutInterval(scores.each[index])
          : estimateOf(scores.each[index], kind),
        outcomes: outcomesOf(study, figures[row], 1 - forfeited[index]),
        forfeited: forfeited[index],
        faults: own.flatMap(({ matchup, side }) =>
          study.results.faults(matchup).filter((fault) =>
            fault.side === side
          )
        ).length,
        forfeits: forfeits[index],
        marks: entrant.marks,
        ...(entrant.weight !== undefined && { weight: entrant.weight }),
        ...strengths.get(entrant),
      };
    });
    const reach = rows.length > LONGEST_WITH_ALL_PAIRS ? 1 : rows.length;
    const differences = rows.flatMap(({ entrant: ahead }, row) =>
      rows.slice(row + 1, row + 1 + reach).map(({ entrant: behind }, step) => ({
        ahead,
        behind,
        ...between(row, row + 1 + step),
      }))
    );
    const contributions = entrants.length > MAX_PAIRED_ENTRANTS
      ? []
      : contributionsOf(entrants, scores, kind)
        .sort((a, b) => sign * (b.change.mean - a.change.mean));
    return { list: list.name, ...ranking, rows, differences, cycles: cycles(), contributions };
  };
}

/** An entrant is no higher than all those shown to be ahead allow, and likewise no lower. */
function placesOf(
  count: number,
  decided: (ahead: number, behind: number) => boolean,
): [number, number][] {
  const places = Array.from({ length: count }, (): [number, number] => [1, count]);
  for (let ahead = 0; ahead < count; ahead++) {
    for (let behind = ahead + 1; behind < count; behind++) {
      if (!decided(ahead, behind)) continue;
      places[ahead][1]--;
      places[behind][0]++;
    }
  }
  return places;
}

function labelsOf(places: readonly (readonly [number, number])[]): string[] {
  const sharing = Map.groupBy(places, (range) => range.join());
  return places.map(([best, worst]) => {
    if (best === worst) return String(best);
    const tied = sharing.get([best, worst].join())!.length === worst - best + 1;
    return tied ? `=${best}` : `${best}–${worst}`;
  });
}

/** The share of a pool's rounds that either side forfeited. */
function forfeitedShare(study: Study, pool: readonly Appearance[]): number {
  let [forfeited, all] = [0, 0];
  for (const { matchup, weight } of pool) {
    forfeited += weight * (study.forfeits(matchup, 0) + study.forfeits(matchup, 1));
    all += weight * study.plan.rounds;
  }
  return forfeited / all;
}

/** An arena's outcomes are told from one seat, which a round robin's entrants take in turn. */
function outcomesOf(
  { plan: { arena } }: Study,
  { metrics }: Figures,
  playedOut: number,
): Record<string, number> {
  const outcomes = arena.roundRobin ? [] : arena.presentation.outcomes ?? [];
  return Object.fromEntries(outcomes.flatMap((name) => {
    const { mean } = metrics[name];
    return mean === null ? [] : [[name, mean * playedOut]];
  }));
}
