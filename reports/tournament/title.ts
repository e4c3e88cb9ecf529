import type { Summary } from "../../tournaments/statistics/summary.ts";
import { capitalized, listOf, metricOf } from "../../tournaments/statistics/wording.ts";

/** "Dungeon: clear rate by hero, monsters and level". */
export function titleOf({ arena, dimensions, headline }: Summary): string {
  const varied = dimensions.filter(({ kind, values }) => kind !== "opponent" && values.length > 1);
  const subject = varied.length > 0
    ? `${metricOf(arena, headline).label} by ${listOf(varied.map(({ name }) => name), 4)}`
    : dimensions.filter(({ kind }) => kind === "entrant").map(({ labels }) => labels[0]).join(
      " vs ",
    );
  return `${capitalized(arena.name)}: ${subject}`;
}
