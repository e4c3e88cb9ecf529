import { type Cube, measureOf } from "./cube.ts";
import { reversed } from "./intervals.ts";
import type { Estimate, Figures, Standings, Summary } from "./summary.ts";
import {
  capitalized,
  countOf,
  describeMatchup,
  formatDifference,
  formatEstimate,
  formatGap,
  formatValue,
  listOf,
  meanLabel,
  metricOf,
  PAYOFF,
  playerSide,
  type Scale,
} from "./wording.ts";

/** A summary before anything has been said of it. */
type Facts = Omit<Summary, "findings">;

const MOST_NAMED = 5;

/** What a run shows, in sentences. None states an order that the paired differences do not bear out. */
export function findingsOf(facts: Facts, cube: Cube, trends: readonly string[]): string[] {
  const overall = cube.at({})!;
  const contested = facts.standings.filter(({ rows }) => rows.length > 1);
  // In a round robin, the first seat's win rate is the overall figure.
  const nothingElse = contested.length + trends.length === 0 && !facts.roundRobin;
  return [
    ...contested.map((standings) => orderFinding(facts, standings)),
    ...trends,
    ...(hasAudience(facts) || nothingElse ? [overallFinding(facts, overall)] : []),
    ...campaignFindings(overall),
    ...contested.flatMap((standings) => [
      ...cycleFindings(standings),
      ...contributionFindings(facts, standings),
    ]),
    ...roundRobinFindings(facts),
    ...worthFindings(facts),
  ];
}

function hasAudience({ standings }: Facts): boolean {
  return standings.some(({ rows }) => rows[0].weight !== undefined);
}

function overallFinding(facts: Facts, overall: Figures): string {
  const { arena, headline, matchups } = facts;
  const metric = metricOf(arena, headline);
  const figure = measureOf(overall, headline, playerSide(arena));
  const place = matchups.length === 1
    ? `In ${describeMatchup(matchups[0])}`
    : `Over all matchups${hasAudience(facts) ? ", weighted by the audience's shares" : ""}`;
  if (figure.mean === null) return `${place}, no round gave a ${metric.label}.`;
  const rounds = overall.rounds - (headline === "payoff" ? 0 : overall.forfeits);
  return `${place}, the ${meanLabel(metric)} is ${formatEstimate(figure, metric)} over ${
    countOf(rounds, "round")
  }.`;
}

function orderFinding({ arena }: Facts, standings: Standings): string {
  const { list, rows, better } = standings;
  const metric = metricOf(arena, standings.metric);
  const basis = `${capitalized(list)}, by ${better === "lower" ? "lowest " : ""}${
    meanLabel(metric)
  }`;
  const placed = rows.filter(({ unplaced }) => !unplaced);
  const out = rows.slice(placed.length).map(({ entrant }) => entrant);
  const sentences = [
    placed.length > 0 && orderOf({ ...standings, rows: placed }, metric),
    out.length > 0 &&
    `${listOf(out, MOST_NAMED)} played no round out, and ${
      out.length > 1 ? "have" : "has"
    } no place.`,
  ];
  return `${basis}: ${sentences.filter(Boolean).join(" ")}`;
}

function orderOf({ rows, differences, better }: Standings, metric: Scale): string {
  const [first, second] = rows;
  const last = rows.at(-1)!;
  const value = ({ score }: { score: Estimate }): string => formatValue(score.mean, metric);
  const lead = better === "higher" ? differences[0] : reversed(differences[0]);
  const contenders = rows.filter(({ places }) => places[0] === 1);
  const top = contenders.length === 1 && second && lead.decided
    ? `${first.entrant} is best at ${formatEstimate(first.score, metric)}, ahead of ` +
      `${second.entrant} by ${formatGap(lead, metric)}`
    : contenders.length === 1
    ? `${first.entrant} has the best figure, ${formatEstimate(first.score, metric)}`
    : `${listOf(contenders.map(({ entrant }) => entrant), MOST_NAMED)} are tied for first, ` +
      (value(first) === value(contenders.at(-1)!)
        ? `at ${value(first)}`
        : `from ${value(first)} to ${
          value(contenders.at(-1)!)
        }: these rounds cannot tell them apart`);
  const aloneLast = rows.length > 2 && last.places[0] === rows.length;
  return `${top}.${aloneLast ? ` Last is ${last.entrant}, at ${value(last)}.` : ""}`;
}

function campaignFindings({ stages }: Figures): string[] {
  const reached = stages?.flatMap(({ reached, cleared }, at) =>
    cleared.mean === null ? [] : [{ stage: at + 1, reached, cleared }]
  );
  if (!stages || !reached?.length) return [];
  const lowest = reached.reduce((a, b) => b.cleared.mean < a.cleared.mean ? b : a);
  const unreached = reached.length < stages.length
    ? ` No round reached stage ${reached.length + 1}.`
    : "";
  return [
    `Among the rounds that reached it, stage ${lowest.stage} was cleared least often: ` +
    `${formatEstimate(lowest.cleared, PAYOFF)}.${unreached}`,
  ];
}

function cycleFindings({ cycles }: Standings): string[] {
  if (cycles.length === 0) return [];
  const [first, ...rest] = cycles[0];
  const others = cycles.length > 1 ? " There are other cycles too." : "";
  return [
    `No single order is right: ${first} beats ${
      [...rest, first].join(", which beats ")
    }.${others}` +
    " The Nash averages allow for cycles; the ratings do not.",
  ];
}

function contributionFindings({ arena }: Facts, standings: Standings): string[] {
  const metric = metricOf(arena, standings.metric);
  const shown = standings.contributions.filter(({ change }) => change.decided);
  if (shown.length === 0) return [];
  const ends = [...new Set([shown[0], shown.at(-1)!])];
  const how = shown[0].basis === "added" ? "Adding an agent to" : "Swapping an agent into";
  const effects = ends.map(({ agent, change }) =>
    `${formatDifference(change, metric)} for ${agent}`
  );
  return [
    `${how} a team changes the ${meanLabel(metric)} by ${
      ends.length > 1 ? `between ${effects.join(" and ")}` : effects[0]
    }.`,
  ];
}

function roundRobinFindings({ roundRobin, arena }: Facts): string[] {
  if (!roundRobin) return [];
  const { firstSeat, equipment } = roundRobin;
  const { low, high } = firstSeat;
  const rate = `its win rate is ${formatEstimate(firstSeat, PAYOFF)}`;
  const verdict = low !== null && low > 0.5
    ? "has an advantage"
    : high !== null && high < 0.5
    ? "is at a disadvantage"
    : "shows no clear advantage";
  return [
    `The side "${arena.sides[0]}" ${verdict}: ${rate}.`,
    ...equipment.map(({ name, labels, overall, sameAgent }) => {
      const rates = labels.flatMap((label, at) => {
        const figure = overall[at];
        return figure.mean === null ? [] : [{ label, figure }];
      }).sort((a, b) => a.figure.mean - b.figure.mean);
      const [least, most] = [rates[0], rates.at(-1)!].map(({ label, figure }) =>
        `${formatEstimate(figure, PAYOFF)} for ${label}`
      );
      const terms = sameAgent ? "with the same agent on both sides" : "whose agents differ too";
      return `By ${name}, ${terms}, win rates run from ${least} to ${most}.`;
    }),
  ];
}

function worthFindings({ worths, arena }: Facts): string[] {
  if (!worths?.length) return [];
  const title = arena.variants?.title ?? "Worth";
  const shown = worths.filter(({ decided }) => decided);
  if (shown.length === 0) {
    return [`${title}: none of ${worths.length} is shown to change the result.`];
  }
  const ends = [...new Set([shown[0], shown.at(-1)!])].map((worth) =>
    `${worth.label} for ${worth.entrant}, ${formatDifference(worth, PAYOFF)}`
  );
  return [
    `${title}: ${shown.length} of ${worths.length} are shown to change the win rate; ` +
    (ends.length > 1 ? `from ${ends[0]}, to ${ends[1]}.` : `${ends[0]}.`),
  ];
}
