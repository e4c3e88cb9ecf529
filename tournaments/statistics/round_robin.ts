import type { Ranking } from "../../arenas/arena.ts";
import type { Appearance } from "./design.ts";
import { differenceOf, estimateOf, UNMEASURED } from "./intervals.ts";
import { pairsAmong } from "./joint_means.ts";
import { less, type Pending, type Study } from "./study.ts";
import type { EquipmentTable, Measured } from "./summary.ts";

/** Ranks by who wins. */
export const BY_PAYOFF: Ranking = { metric: "payoff", better: "higher" };

const MOST_CYCLES = 10;

/** The shortest cycles in which each entrant is shown to beat the next, over both seatings. */
export function surveyCycles(study: Study): Pending<string[][]> {
  const [list] = study.lists;
  const count = list.entrants.length;
  if (count < 3) return () => [];
  const meetings = study.along(0).map((own) => study.along(1, own));
  const leads = meetings.map((row, one) =>
    row.slice(0, one).map((own, other) =>
      study.survey.pool(less(
        study.scores(list, own, BY_PAYOFF),
        study.scores(list, meetings[other][one], BY_PAYOFF),
      ))[0]
    )
  );
  return () => {
    const beaten = meetings.map((): number[] => []);
    leads.forEach((row, one) =>
      row.forEach((sample, other) => {
        const { decided, mean } = differenceOf(sample, "rate", pairsAmong(count));
        if (decided) beaten[mean > 0 ? one : other].push(mean > 0 ? other : one);
      })
    );
    const cycles = new Map<string, number[]>();
    for (let start = 0; start < count && cycles.size < MOST_CYCLES; start++) {
      const cycle = shortestCycle(beaten, start);
      const key = cycle?.toSorted().join() ?? "";
      if (cycle && !cycles.has(key)) cycles.set(key, cycle);
    }
    return [...cycles.values()].map((cycle) => cycle.map((at) => list.entrants[at].name));
  };
}

/** A table for each piece of equipment in which the entrants differ. */
export function surveyEquipment(study: Study): Pending<EquipmentTable[]> {
  const [list] = study.lists;
  const { entrants } = list;
  const names = new Set(entrants.flatMap(({ equipment }) => Object.keys(equipment)));
  const tables = [...names].flatMap((name) => {
    const labelAt = ({ where }: Appearance, seat: number): string =>
      entrants[where[seat]].equipment[name];
    const labels = [...new Set(entrants.map(({ equipment }) => equipment[name]))];
    const unlike = study.appearances.filter((seen) => labelAt(seen, 0) !== labelAt(seen, 1));
    if (unlike.length === 0) return [];
    // Otherwise a label would be credited with the skill of the agents that happen to have it.
    const level = unlike.filter(({ where }) =>
      entrants[where[0]].agent === entrants[where[1]].agent
    );
    const byLabel = Map.groupBy(level.length > 0 ? level : unlike, (seen) => labelAt(seen, 0));
    const payoff = (appearances: readonly Appearance[] = []): Pending<Measured> => {
      if (appearances.length === 0) return () => UNMEASURED;
      const [sample] = study.survey.pool(study.scores(list, appearances, BY_PAYOFF));
      return () => estimateOf(sample, "rate");
    };
    const overall = labels.map((label) => payoff(byLabel.get(label)));
    const matrix = labels.map((label) => {
      const byOpponent = Map.groupBy(byLabel.get(label) ?? [], (seen) => labelAt(seen, 1));
      return labels.map((other) => payoff(byOpponent.get(other)));
    });
    return [(): EquipmentTable => ({
      name,
      labels,
      sameAgent: level.length > 0,
      overall: overall.map((figure) => figure()),
      matrix: matrix.map((row) => row.map((figure) => figure())),
    })];
  });
  return () => tables.map((table) => table());
}

function shortestCycle(next: readonly (readonly number[])[], start: number): number[] | undefined {
  // A map's iterator also visits what is added on the way, which makes this breadth-first.
  const paths = new Map([[start, [start]]]);
  for (const [at, path] of paths) {
    for (const to of next[at]) {
      if (to === start) return path;
      if (!paths.has(to)) paths.set(to, [...path, to]);
    }
  }
  return undefined;
}
