import type { Plan } from "../plan.ts";
import type { Flag, MatchupFigures } from "./summary.ts";
import { countOf, describeMatchup, formatValue, listOf } from "./wording.ts";

/** Past this share of timeouts, the time limit decides a matchup as much as its players do. */
export const TIMEOUT_SHARE = 0.05;

const MOST_NAMED = 3;

/** What a reader has to know about how the rounds went. */
export function roundFlags(plan: Plan, matchups: readonly MatchupFigures[]): Flag[] {
  const { timeout, warnings = {} } = plan.arena.presentation;
  const above = (metric: string, limit: number): number[] =>
    [...matchups.keys()].filter((at) => (matchups[at].metrics[metric].mean ?? 0) > limit);
  const named = (indexes: readonly number[]): string => {
    const names = indexes.slice(0, MOST_NAMED).map((at) => describeMatchup(matchups[at]));
    if (indexes.length === 1) return names[0];
    const more = indexes.length > MOST_NAMED ? "; …" : "";
    return `${countOf(indexes.length, "matchup")} (${names.join("; ")}${more})`;
  };
  const flags: Flag[] = [];

  const timeouts = timeout === undefined ? [] : above(timeout, TIMEOUT_SHARE);
  if (timeouts.length > 0) {
    const share = (at: number): number => matchups[at].metrics[timeout!].mean!;
    const worst = timeouts.reduce((a, b) => share(b) > share(a) ? b : a);
    const most = `${formatValue(share(worst), { kind: "rate" })} of rounds timed out in ${
      named([worst])
    }`;
    const others = timeouts.length > 1
      ? `, and over ${TIMEOUT_SHARE * 100}% did in ${countOf(timeouts.length - 1, "other matchup")}`
      : "";
    const text = `${most}${others}. The time limit ended those rounds, not the players.`;
    flags.push({ kind: "timeouts", text, matchups: timeouts });
  }

  const identical = [...matchups.keys()].filter((at) => matchups[at].identical);
  if (identical.length > 0) {
    const text = plan.rounds === 1
      ? "Each matchup had one round, which is one observation and gets no interval."
      : `Every round was identical in ${named(identical)}. Such rounds are one observation, and ` +
        "get no interval.";
    flags.push({ kind: "identical", text, matchups: identical });
  }

  for (const [metric, warning] of Object.entries(warnings)) {
    const found = above(metric, 0);
    const text = `${warning} This happened in ${named(found)}.`;
    if (found.length > 0) flags.push({ kind: "remark", text, matchups: found });
  }
  return flags;
}

/** What a reader has to know about who was entered. */
export function entrantFlags({ entrants, remarks }: Plan): Flag[] {
  const marked = Map.groupBy(entrants, ({ marks }) => listOf(marks));
  marked.delete("");
  return [
    ...[...marked].map(([marks, some]): Flag => ({
      kind: "marks",
      text: `Not on equal terms: ${listOf(some.map(({ name }) => name), 6)} (${marks}).`,
      matchups: [],
    })),
    ...remarks.map((text): Flag => ({ kind: "remark", text, matchups: [] })),
  ];
}
