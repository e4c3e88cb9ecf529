import type { Entrant } from "../plan.ts";
import type { Rounds } from "../results.ts";
import { bradleyTerry } from "./bradley_terry.ts";
import { sideOf } from "./design.ts";
import { criticalValue } from "./distributions.ts";
import { withoutInterval } from "./intervals.ts";
import { JointMeans, MAX_PAIRED_ENTRANTS } from "./joint_means.ts";
import { matrixOf } from "./linear_system.ts";
import { nashAverages } from "./nash.ts";
import { mapped } from "./readings.ts";
import type { Study } from "./study.ts";
import type { MatchupFigures, Standing } from "./summary.ts";
import type { Reading } from "./survey.ts";

/** What an entrant's payoffs say of its strength. */
export type Strength = Pick<Standing, "rating" | "nash">;

const ELO_PER_LOG = 400 / Math.LN10;
const MEAN_RATING = 1500;

/** Each side's share of a round's win. It is its payoff wherever the two payoffs add up to 1. */
const SHARES: readonly Reading<Rounds>[][] = [0, 1].map((side) => [({ payoffs }, slab) => {
  const others = payoffs[1 - side];
  return mapped(payoffs[side], slab, (own, round) => shareOf(own, others[round]));
}]);

/**
 * Ratings and Nash averages. In a two-sided game both lists are fitted together, since they meet
 * only each other; what a side is worth cannot be told from its entrants, so each list is centred.
 */
export function surveyRatings(
  study: Study,
): (matchups: readonly MatchupFigures[]) => Map<Entrant, Strength> {
  const { lists, plan } = study;
  const entrants = lists.flatMap((list) => list.entrants);
  const rivals = lists.some((list) => list.entrants.length > 1);
  if (plan.arena.sides.length < 2 || !rivals || entrants.length > MAX_PAIRED_ENTRANTS) {
    return () => new Map();
  }
  const played = lists.flatMap((list) =>
    study.along(list.dimension).map((appearances) => ({ list, appearances }))
  );
  const shares = JointMeans.of(
    study.survey,
    played.map(({ list, appearances }) =>
      appearances.map((seen) => ({
        source: seen.matchup,
        weight: 1,
        readings: SHARES[sideOf(list, seen)],
      }))
    ),
  );
  return (matchups) => {
    const size = entrants.length;
    const wins = winsOf(study, matchups, size);
    const covariance = matrixOf(size, size, (i, j) => {
      const scale = played[i].appearances.length * played[j].appearances.length;
      return shares.scatter(i, j) * scale * plan.rounds / Math.max(1, plan.rounds - 1);
    });
    const { abilities, errorOf } = bradleyTerry(wins, { covariance });
    const advantage = matrixOf(size, size, (i, j) => {
      const games = wins[i][j] + wins[j][i];
      return games === 0 ? 0 : (wins[i][j] - wins[j][i]) / games / 2;
    });
    const places = nashAverages(advantage, played.map(({ list }) => list.dimension));
    const strengths = new Map<Entrant, Strength>();
    played.forEach(({ list, appearances }, i) => {
      if (list.entrants.length < 2) return;
      const weights = played.map((other, j) =>
        +(i === j) - +(other.list === list) / list.entrants.length
      );
      const mean = MEAN_RATING + ELO_PER_LOG * weights.reduce((s, w, j) => s + w * abilities[j], 0);
      // The data set no bound on an entrant that never lost or never won: only the prior does.
      const bounded = shares.each[i].mean > 0 && shares.each[i].mean < 1 &&
        appearances.some(({ index }) => !matchups[index].identical);
      const reach = ELO_PER_LOG * criticalValue(Math.max(1, plan.rounds - 1)) * errorOf(weights);
      strengths.set(entrants[i], {
        rating: bounded && plan.rounds > 1
          ? { mean, low: mean - reach, high: mean + reach }
          : withoutInterval({ mean }),
        nash: { weight: rounded(places[i].weight), average: rounded(0.5 + places[i].average) },
      });
    });
    return strengths;
  };
}

function winsOf(study: Study, matchups: readonly MatchupFigures[], size: number): number[][] {
  const wins = matrixOf(size, size, () => 0);
  const secondList = study.lists.length > 1 ? study.lists[0].entrants.length : 0;
  for (const { where, index } of study.matchups) {
    const { payoffs, rounds } = matchups[index];
    const share = shareOf(payoffs[0].mean, payoffs[1].mean);
    wins[where[0]][secondList + where[1]] += share * rounds;
    wins[secondList + where[1]][where[0]] += (1 - share) * rounds;
  }
  return wins;
}

function shareOf(own: number, other: number): number {
  return (own + 1 - other) / 2;
}

/** Drops what is only the solver's error. */
function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
