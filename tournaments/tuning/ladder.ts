import { usualDirection } from "../statistics/design.ts";
import { listOf } from "../statistics/wording.ts";
import { playerListOf } from "./casts.ts";
import type { Job } from "./job.ts";
import type { Figure, LevelResult } from "./tuning.ts";

/** Says where, under the answer, a player does worse than the one below it on the arena's ladder. */
export function ladderRemarks(
  { experiment: { plan, kit }, cast, wishes: { metric } }: Job,
  levels: readonly LevelResult[],
  others: readonly string[],
): string[] {
  const list = playerListOf(plan);
  const better = others.length > 0 && usualDirection(plan.rank[list], metric.name);
  if (!better) return [];
  const mix = cast.entrants[list];
  const rungs = (kit.ladder ?? [])
    .filter((name) => others.includes(name) || mix.length === 1 && mix[0].name === name);
  const figureOf = (name: string, level: LevelResult): Figure =>
    level.others[others.indexOf(name)] ?? level;

  return rungs.slice(1).flatMap((stronger, rung) => {
    const weaker = rungs[rung];
    const upsets = levels.flatMap((level) => {
      const pair = [figureOf(stronger, level), figureOf(weaker, level)];
      const [lesser, greater] = better === "higher" ? pair : pair.toReversed();
      const shown = (lesser.high ?? Infinity) < (greater.low ?? -Infinity);
      const gap = (greater.value ?? NaN) - (lesser.value ?? NaN);
      return shown || gap > level.tolerance ? [{ label: level.label, shown }] : [];
    });
    if (upsets.length === 0) return [];
    const unsure = upsets.filter(({ shown }) => !shown).map(({ label }) => label);
    const doubt = unsure.length === upsets.length ? "That" : `On ${listOf(unsure, 6)} that`;
    return `Out of order: ${stronger} is meant to be stronger than ${weaker}, but does worse on ` +
      `${listOf(upsets.map(({ label }) => label), 6)}.` +
      (unsure.length > 0 ? ` ${doubt} may be noise, since their intervals overlap.` : "");
  });
}
