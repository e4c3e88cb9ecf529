import type { ArenaInfo, Matchup } from "../../tournaments/plan.ts";
import { formatNumber } from "../../tournaments/statistics/wording.ts";
import type { Replay } from "../html/data.ts";

/** A number of one round, with no more decimals than it needs, and at most two. */
export function showReading(value: number | string): string {
  return typeof value === "string" ? value : formatNumber(value, Number.isInteger(value) ? 0 : 2);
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
  return Object.entries(metrics).flatMap(([name, { kind, unit }]) => {
    const value = result[name];
    if (value === null || kind === "rate" && value === 0) return [];
    return kind === "rate" ? name : `${name} ${showReading(value)}${unit ? ` ${unit}` : ""}`;
  }).join(", ");
}
