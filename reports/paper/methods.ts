import { dependsOnMachine } from "../../tournaments/results.ts";
import type { Summary } from "../../tournaments/statistics/summary.ts";
import { countOf, listOf, meanLabel, metricOf } from "../../tournaments/statistics/wording.ts";

const MOST_NAMED = 8;

/** How a run was played and its figures worked out. It says only what applies to this run. */
export function methodsParagraph(summary: Summary): string {
  return [
    ...designSentences(summary),
    ...(summary.rounds > 1 ? intervalSentences(summary) : ["One round gives no interval."]),
    ...rankingSentences(summary),
    ...faultSentences(summary),
    `The results' SHA-256 digest begins ${summary.digest.slice(0, 16)}.`,
  ].filter(Boolean).join(" ");
}

function designSentences(summary: Summary): (string | false)[] {
  const { arena, dimensions, matchups, rounds, seed, standings, totalRounds } = summary;
  const factors = dimensions.filter(({ kind }) => kind !== "opponent")
    .map(({ name, labels }) => `${name} (${listOf(labels, MOST_NAMED)})`);
  const variants = totalRounds / rounds - matchups.length;
  const stages = matchups[0].stages?.length;
  const weighted = standings.filter(({ rows }) => rows[0].weight !== undefined);
  return [
    `We used Skirmish to play ${countOf(rounds, "round")} of ${
      matchups.length > 1 ? `each of ${countOf(matchups.length, "matchup")}` : "one matchup"
    } in the ${arena.name} arena (behaviour version ${arena.version}, seed ${seed}), ` +
    `${matchups.length > 1 && !arena.roundRobin ? "crossing" : "with"} ${listOf(factors)}.`,
    arena.roundRobin !== undefined &&
    "Each pair of entrants played every numbered round in both seatings, which form one sample.",
    stages !== undefined && `A round was a campaign of up to ${countOf(stages, "stage")}, and ` +
      "each stage's clear rate is among the rounds that reached it.",
    matchups.length > 1 && "A round's randomness depends on the seed and its number alone, so " +
      "comparisons between matchups are paired.",
    variants > 0 && `Another ${countOf(variants, "matchup")}, each with one part of an ` +
      "entrant's equipment replaced, were played on the same rounds to measure its worth.",
    weighted.length > 0 &&
    `Pooled figures weight the entrants for ${listOf(weighted.map(({ list }) => list))} by their ` +
      "shares of the audience.",
  ];
}

function intervalSentences({ matchups, arena }: Summary): (string | false)[] {
  const identical = matchups.filter((matchup) => matchup.identical).length;
  if (identical === matchups.length) {
    return [
      "Within each matchup all rounds were identical, so they are one observation and have no interval.",
    ];
  }
  return [
    "Intervals are 95%: Wilson's for rates and Student's t for other means.",
    matchups.length > 1 && "For figures pooled over matchups, the variance is clustered on the " +
      "round's number, and Wilson's interval uses the effective sample size.",
    identical > 0 && `In ${countOf(identical, "matchup")} all rounds were identical; such rounds ` +
      "are one observation and have no interval.",
    arena.presentation.defeat !== undefined && matchups.some(({ spread }) => spread) &&
    "Survival curves are life-table estimates in which rounds that did not end in defeat are censored.",
  ];
}

function rankingSentences({ standings, arena, rounds }: Summary): (string | false)[] {
  const contested = standings.filter(({ rows }) => rows.length > 1);
  if (contested.length === 0) return [];
  const orders = contested.map(({ list, metric, better }) =>
    `${better} ${meanLabel(metricOf(arena, metric))} for ${list}`
  );
  return [
    `Entrants are ranked by ${listOf(orders)}.`,
    rounds > 1 && "Differences between them have paired t intervals, Bonferroni-corrected over " +
      "all pairs in a list; two entrants whose interval includes 0 are tied.",
    contested.some(({ rows }) => rows[0].rating) &&
    "Ratings are Bradley-Terry strengths on the Elo scale, with one drawn game added to each " +
      "pairing, sandwich standard errors clustered on the round, and each list centred on 1500.",
  ];
}

function faultSentences({ faults: byMatchup }: Summary): (string | false)[] {
  const faults = byMatchup.flatMap((matchup) => matchup.faults);
  if (faults.length === 0) return ["No agent had a fault."];
  const withdrawals = byMatchup.filter(({ withdrawal }) => withdrawal).length;
  return [
    `Agents had ${countOf(faults.length, "fault")}` +
    (withdrawals > 0 ? `, which led to ${countOf(withdrawals, "withdrawal")}.` : "."),
    "A forfeited round is the offender's loss in the standings, and is left out of other metrics.",
    faults.some(dependsOnMachine) &&
    "Faults of time or memory depend on the machine, so those results may not repeat exactly.",
  ];
}
