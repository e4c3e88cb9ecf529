import { formatNumber, formatValue, listOf, type Scale } from "../statistics/wording.ts";

/** "baseSpeed 1.93 and speedPerLevel 0.237". */
export function valuesText(rules: Readonly<Record<string, unknown>>, most?: number): string {
  return listOf(Object.entries(rules).map(([name, value]) => `${name} ${value}`), most);
}

/** The size of a difference: "2 points" of a rate, or "1.5 s". */
export function gapText(gap: number, scale: Scale): string {
  if (scale.kind !== "rate") return formatValue(Math.abs(gap), scale);
  const points = formatNumber(Math.abs(gap) * 100, 1).replace(/\.0$/, "");
  return points === "1" ? "1 point" : `${points} points`;
}

/** A target as a designer would write it: "90%", not "90.0%". */
export function targetText(target: number, scale: Scale): string {
  return formatValue(target, scale).replace(/\.0+(?!\d)/, "");
}

/** A speed with no more digits than it has. */
export function speedText(speed: number): string {
  return String(Number(speed.toPrecision(8)));
}

/** What headings call the value that the levels set: "speed" if it is one, or else its own label. */
export function speedWords(measure?: { readonly label: string }): { one: string; many: string } {
  const label = measure?.label ?? "speed";
  return /\bspeed$/.test(label) ? { one: "speed", many: "speeds" } : { one: label, many: label };
}
