import type { Note } from "../../arenas/recorder.ts";
import type { ArenaInfo, Matchup } from "../../tournaments/plan.ts";
import type { Replayed } from "../../tournaments/execution/replay.ts";
import type { Results, Rounds } from "../../tournaments/results.ts";
import { formatNumber, NO_FIGURE } from "../../tournaments/statistics/wording.ts";
import type { Replay } from "../html/data.ts";

/** One of the rounds whose tracks a run kept. */
export function keptRound(results: Results, matchup: Matchup, round: number): Replayed {
  return {
    track: results.track(matchup, round),
    rounds: results.read(matchup, round, 1),
    fault: results.faults(matchup).find((fault) => fault.round === round),
  };
}

/** The metrics of the first of some rounds, by name. */
export function resultOf(arena: ArenaInfo, { metrics }: Rounds): Replay["result"] {
  const values = metrics.map(([value]) => Number.isNaN(value) ? null : value);
  return Object.fromEntries(Object.keys(arena.metrics).map((name, at) => [name, values[at]]));
}

/** A number of one round, with no more decimals than it needs, and at most two. */
export function showReading(value: number | string): string {
  return typeof value === "string" ? value : formatNumber(value, Number.isInteger(value) ? 0 : 2);
}

/** "chase, aims at 3.5, 7", or "" with no note. */
export function describeNote({ aim, doing }: Note = {}): string {
  return [doing, aim && `aims at ${aim.join(", ")}`].filter(Boolean).join(", ");
}

/** How a round ended, such as "cleared, time 41.25 s, score 2,310". */
export function describeResult(
  { metrics }: ArenaInfo,
  { seats }: Pick<Matchup, "seats">,
  { result, fault }: Pick<Replay, "result" | "fault">,
): string {
  if (fault) {
    return `a fault of ${seats[fault.seat].name} (${seats[fault.seat].agent}): ${fault.cause}`;
  }
  const rates = Object.keys(metrics).filter((name) => metrics[name].kind === "rate");
  const held = rates.filter((name) => result[name]);
  const amounts = Object.entries(metrics).filter(([, { kind }]) => kind !== "rate")
    .map(([name, { unit }]) =>
      [name, showReading(result[name] ?? NO_FIGURE), unit].join(" ").trimEnd()
    );
  return [...held.length > 0 ? held : rates.map((name) => `not ${name}`), ...amounts].join(", ");
}
