import type { Measured } from "../../tournaments/statistics/summary.ts";
import * as Wording from "../../tournaments/statistics/wording.ts";
import type { Measure, Value } from "./plot.ts";

/** True for a measure that runs from 0% to 100%. */
export function isShare({ kind, difference }: Measure): boolean {
  return kind === "rate" && !difference;
}

/** "91.0% (89.7 to 92.2)". */
export function showValue({ mean, low = null, high = null }: Value, measure: Measure): string {
  const format = measure.difference ? Wording.formatDifference : Wording.formatEstimate;
  return format({ mean, low, high } as Measured, { kind: "amount", ...measure });
}

/** "91.0%". */
export function show(value: number | null, measure: Measure): string {
  const whole = measure.kind === "count" && !measure.unit && Number.isInteger(value);
  return whole ? Wording.formatNumber(value!) : showValue({ mean: value }, measure);
}

/** A value on an axis, with no more digits than it has. */
export function showTick(value: number, measure: Measure): string {
  const scaled = Number((measure.kind === "rate" ? value * 100 : value).toPrecision(10));
  const digits = Wording.formatNumber(scaled, 6).replace(/\.?0+$/, "");
  return (measure.difference && value > 0 ? "+" : "") + digits + (isShare(measure) ? "%" : "");
}

/** Numbers with the same decimals: the fewest, up to four, that show them all. */
export function showAlike(values: readonly number[]): string[] {
  const shows = (decimals: number): boolean =>
    values.every((value) => Math.abs(value - +value.toFixed(decimals)) < 1e-9);
  return values.map((value) => Wording.formatNumber(value, [0, 1, 2, 3].find(shows) ?? 4));
}

/** "round time (s)". */
export function titleOf({ label, unit, kind, difference }: Measure): string {
  const shown = difference && kind === "rate" ? "points" : unit;
  return shown ? `${label} (${shown})` : label;
}
