// Figures as text. The report's page uses this too, so it imports nothing that a browser lacks.
import type { Metric } from "../../arenas/arena.ts";
import type { Json } from "../../arenas/json.ts";
import type { ArenaInfo, Matchup } from "../plan.ts";
import type { Estimate, Measured } from "./summary.ts";

/** What stands where there is no figure. */
export const NO_FIGURE = "–";

/** A side's payoff, described as a metric is. A draw is half a win. */
export const PAYOFF: Metric = {
  kind: "rate",
  label: "win rate",
  description: "How the round went for the side, from 0 (lost) to 1 (won)",
};

/** What formatting needs to know of a metric. */
export type Scale = Pick<Metric, "kind" | "unit">;

/** The declaration of one of the arena's metrics, or of `"payoff"`. */
export function metricOf(arena: Pick<ArenaInfo, "metrics">, name: string): Metric {
  return name === "payoff" ? PAYOFF : arena.metrics[name];
}

/** "clear rate" or "mean score". */
export function meanLabel({ kind, label }: Metric): string {
  return kind === "rate" ? label : `mean ${label}`;
}

/** The index of the side whose payoff is meant when none is named. */
export function playerSide(arena: Pick<ArenaInfo, "sides" | "player">): number {
  return Math.max(0, arena.sides.indexOf(arena.player ?? ""));
}

/** A number with commas between thousands. `Intl` would add its start-up to every command. */
export function formatNumber(value: number, decimals: number = 0): string {
  const [whole, fraction] = Math.abs(value).toFixed(decimals).split(".");
  const sign = value < 0 && /[1-9]/.test(whole + (fraction ?? "")) ? "-" : "";
  return sign + whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
}

/** Enough decimals to show so many digits of a number of this size, up to six. */
export function decimalsFor(size: number, digits: number = 3): number {
  const least = 10 ** (digits - 1) * 0.9995;
  let decimals = 0;
  while (size !== 0 && decimals < 6 && Math.abs(size) * 10 ** decimals < least) decimals++;
  return decimals;
}

/** "91.2%" or "34.5 s". A rate shows as 0% or 100% only if it is. */
export function formatValue(value: number | null, scale: Scale): string {
  return formatMean({ mean: value, low: null, high: null }, scale);
}

/** The same for an estimate's mean, with more decimals if its interval needs them. */
export function formatMean(estimate: Measured, scale: Scale): string {
  if (estimate.mean === null) return NO_FIGURE;
  return digitsOf(estimate.mean, scale, estimate) + suffixOf(scale);
}

/** "89.7 to 92.2", with no unit; "" if there is no interval. */
export function formatInterval(estimate: Measured, scale: Scale): string {
  if (estimate.low === null || estimate.high === null) return "";
  return [estimate.low, estimate.high].map((end) => digitsOf(end, scale, estimate)).join(" to ");
}

/** "91.0% (89.7 to 92.2)". */
export function formatEstimate(estimate: Measured, scale: Scale): string {
  const interval = formatInterval(estimate, scale);
  return formatMean(estimate, scale) + (interval && ` (${interval})`);
}

/** "+4.2 points (1.0 to 7.4)": a difference of rates is in percentage points. */
export function formatDifference(difference: Measured, scale: Scale): string {
  if (difference.mean === null) return NO_FIGURE;
  return (difference.mean > 0 ? "+" : "") + formatGap(difference, scale);
}

/** A difference with no plus sign, for a sentence that gives its direction in words. */
export function formatGap(difference: Measured, scale: Scale): string {
  const { mean, low, high } = difference;
  if (mean === null) return NO_FIGURE;
  const size = Math.max(Math.abs(low ?? mean), Math.abs(high ?? mean));
  // Which side of 0 an end lies on is the whole verdict, so none is rounded to it.
  const digits = (value: number): string =>
    scale.kind === "rate"
      ? formatNumber(value * 100, Math.max(1, decimalsFor(value * 100, 1)))
      : formatNumber(value, Math.max(decimalsFor(size), decimalsFor(value, 1)));
  const interval = low === null || high === null ? "" : ` (${digits(low)} to ${digits(high)})`;
  return digits(mean) + (scale.kind === "rate" ? " points" : suffixOf(scale)) + interval;
}

/** The value of a varied rule. */
export function labelOf(value: Json | undefined): string {
  return typeof value === "string" ? value : JSON.stringify(value ?? null);
}

/** "casual vs classic, level 3". */
export function describeMatchup({ entrants, vary }: Pick<Matchup, "entrants" | "vary">): string {
  const varied = Object.entries(vary).map(([name, value]) => `${name} ${labelOf(value)}`);
  return [Object.values(entrants).join(" vs "), ...varied].join(", ");
}

/** "1 round" or "2,000 rounds". */
export function countOf(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

/** "a, b and c", or past `most` items "a, b and 7 more". */
export function listOf(items: readonly string[], most: number = Infinity): string {
  const shown = items.length > most
    ? [...items.slice(0, most - 1), `${formatNumber(items.length - most + 1)} more`]
    : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** A label as the start of a sentence or a heading. */
export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function digitsOf(value: number, { kind }: Scale, { mean, low, high }: Estimate): string {
  const width = (high ?? 0) - (low ?? 0);
  if (kind !== "rate") {
    return formatNumber(value, Math.max(decimalsFor(mean), decimalsFor(width, 1)));
  }
  const nearEnd = Math.min(value, 1 - value);
  const needed = [nearEnd < 0.0005 ? nearEnd : 0, width].map((size) => decimalsFor(size * 100, 1));
  return formatNumber(value * 100, Math.max(1, ...needed));
}

function suffixOf({ kind, unit }: Scale): string {
  return kind === "rate" ? "%" : unit ? ` ${unit}` : "";
}
