import type { CheckResult } from "../../tournaments/statistics/check.ts";
import type { Comparison } from "../../tournaments/statistics/compare.ts";
import type { Verdict } from "../../tournaments/statistics/verdicts.ts";
import {
  countOf,
  formatDifference,
  formatEstimate,
  formatValue,
  meanLabel,
  metricOf,
} from "../../tournaments/statistics/wording.ts";
import { textTable } from "./table.ts";
import { paragraph, styled, terminalOf, type TerminalOptions } from "./text.ts";

const STYLES = { passed: "green", failed: "red", undecided: "yellow" } as const;

/** Below this, most of a comparison's interval is the fixed price of being free to stop early. */
const FEW_ROUNDS = 1000;

/** A line for each claim of a check, and the count of each verdict. */
export function checkText(result: CheckResult, options?: TerminalOptions): string {
  const { color, width } = terminalOf(options);
  const { checks, rounds } = result;
  const rows = checks.map((check) => [
    { text: check.verdict, style: STYLES[check.verdict] },
    check.claim,
    evidenceOf(result, check),
  ]);
  const tally = Object.keys(STYLES).flatMap((verdict) => {
    const count = checks.filter((check) => check.verdict === verdict).length;
    return count > 0 ? `${count} ${verdict}` : [];
  });
  const open = checks.some(({ verdict, faults }) => verdict === "undecided" && faults === 0);
  const advice = [
    open && "Where an interval reaches past a limit, more rounds (--rounds) may settle it.",
    checks.some(({ faults }) => faults > 0) &&
    'A matchup with faults gets no verdict; "skirmish run" shows their causes.',
  ];
  return [
    textTable(["verdict", "expectation", "measured (95% interval)"], rows, { color, indent: "" }),
    "",
    styled(`${tally.join(", ")}, at ${countOf(rounds, "round")} a matchup.`, "bold", color),
    ...advice.flatMap((text) => text ? paragraph(text, width) : []),
  ].join("\n");
}

function evidenceOf(result: CheckResult, { metric, lead, measured, faults }: Verdict): string {
  if (faults > 0) return countOf(faults, "fault");
  return (lead ? formatDifference : formatEstimate)(measured, metricOf(result, metric));
}

/** Which of two entrants is better, and the figures behind that. */
export function comparisonText(comparison: Comparison, options?: TerminalOptions): string {
  const { color, width } = terminalOf(options);
  const { winner, entrants, difference, metric, ranking, rounds, matchups } = comparison;
  const [first, second] = entrants.map(({ name }) => name);
  const verdict = winner === null
    ? `Undecided at this cap between ${first} and ${second}`
    : `${winner} is better than ${winner === first ? second : first}`;
  const played = `${countOf(rounds, "round")} of each of ${countOf(matchups, "matchup")}`;
  const gloss = difference.low === null ? "" : " This 95% interval allows for stopping early.";
  const advice = winner !== null || difference.low === null ? [] : [
    "That does not show them to be equal. Raise --rounds: compare stops as soon as it can decide. " +
    'For a fixed number of rounds, "skirmish run" gives a narrower interval' +
    (rounds < FEW_ROUNDS ? ", and with so few a far narrower one." : "."),
  ];
  return [
    styled(paragraph(`${verdict}, after ${played}.`, width), "bold", color),
    "",
    textTable(
      [comparison.side, `${meanLabel(metric)} (${ranking.better} is better)`],
      entrants.map(({ name, mean }) => [name, formatValue(mean, metric)]),
      { color, align: ["left", "right"] },
    ),
    "",
    paragraph(`${first} minus ${second}: ${formatDifference(difference, metric)}.${gloss}`, width),
    ...advice.map((text) => paragraph(text, width)),
    ...comparison.warnings.map((text) => styled(paragraph(text, width, "! "), "yellow", color)),
  ].join("\n");
}
