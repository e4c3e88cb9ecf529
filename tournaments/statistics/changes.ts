import { InputError } from "../../arenas/errors.ts";
import { quote } from "../../arenas/files/nearest.ts";
import type { Matchup } from "../plan.ts";
import type { Results, Rounds } from "../results.ts";
import { changedRules, changeFindings } from "./change_findings.ts";
import { type Appearance, Design } from "./design.ts";
import { differenceOf, measuredOf, unpairedDifferenceOf } from "./intervals.ts";
import { mapped, metricReading, payoffReading } from "./readings.ts";
import type { Pending } from "./study.ts";
import type { Change, ChangeRow, RunChanges } from "./summary.ts";
import { type Reading, Survey } from "./survey.ts";
import { describeMatchup, metricOf, playerSide } from "./wording.ts";

/** A piece of the same matchup from the earlier and from the later run. */
type Pieces = readonly [Rounds, Rounds];

/**
 * What changed from one run to another, in the matchups that have the same entrants and varied
 * rules in both. Throws an `InputError` if there are none.
 */
export function compareRuns(before: Results, after: Results): RunChanges {
  const runs = [before, after];
  const { arena } = after.plan;
  if (before.plan.arena.name !== arena.name) {
    const arenas = runs.map(({ plan }) => quote(plan.arena.name)).join(" and ");
    throw new InputError(`the two runs are of different arenas, ${arenas}`);
  }
  const earlier = new Map(before.plan.matchups.map((matchup) => [nameOf(matchup), matchup]));
  const later = new Set(after.plan.matchups.map(nameOf));
  const twins = new Map(after.plan.matchups.map((one) => [one, earlier.get(nameOf(one))]));
  const design = new Design(after.plan);
  const isShared = ({ matchup }: Appearance): boolean => twins.get(matchup) !== undefined;
  const shared = design.matchups.filter(isShared);
  if (shared.length === 0) {
    throw new InputError("the two runs have no matchup in common", {
      hint: "Matchups are matched by their entrants' names and the values that are varied.",
    });
  }

  const paired = before.plan.seed === after.plan.seed;
  const metrics = Object.keys(arena.metrics)
    .filter((name) => Object.hasOwn(before.plan.arena.metrics, name));
  const readings = [false, true].map((swapped) =>
    runs.map(({ plan }) => [
      ...metrics.map((name) => metricReading(plan, name)),
      payoffReading(swapped ? 1 : playerSide(arena)),
    ])
  );
  const gaps = readings.map(([then, now]) => now.map((reading, at) => gapOf(then[at], reading)));
  const surveys = runs.map(() => new Survey<Matchup, Rounds>());
  const pairs = new Survey<Matchup, Pieces>();
  const rowOf = (
    label: string,
    members: readonly Appearance[],
    family: number,
  ): Pending<ChangeRow> => {
    const parts = <Piece>(of: (seat: number) => Reading<Piece>[]) =>
      members.map(({ matchup, weight, swapped }) => ({
        source: matchup,
        weight,
        readings: of(+swapped),
      }));
    const [then, now] = surveys.map((survey, run) =>
      survey.pool(parts((seat) => readings[seat][run]))
    );
    const differences = paired ? pairs.pool(parts((seat) => gaps[seat])) : undefined;
    const change = (name: string, at: number): [string, Change] => {
      const { kind } = metricOf(arena, name);
      const difference = differences
        ? differenceOf(differences[at], kind, family)
        : unpairedDifferenceOf(then[at], now[at], kind, family);
      return [name, {
        before: measuredOf(then[at], kind),
        after: measuredOf(now[at], kind),
        difference: Number.isFinite(difference.mean) ? difference : null,
      }];
    };
    return () => ({ label, changes: Object.fromEntries([...metrics, "payoff"].map(change)) });
  };
  const matchups = shared.map((seen) =>
    rowOf(describeMatchup(seen.matchup), [seen], shared.length)
  );
  const overall = rowOf("all shared matchups", shared, 1);
  const margins = marginsOf(design, design.appearances.filter(isShared))
    .map(([label, members], _, all) => rowOf(label, members, all.length));

  const common = Math.min(before.plan.rounds, after.plan.rounds);
  const read = (run: number, ...[matchup, ...span]: Parameters<Results["read"]>): Rounds =>
    runs[run].read(run === 0 ? twins.get(matchup)! : matchup, ...span);
  surveys.forEach((survey, run) =>
    survey.run((...piece) => read(run, ...piece), 0, paired ? common : runs[run].plan.rounds)
  );
  pairs.run((...piece) => [read(0, ...piece), read(1, ...piece)], 0, common);

  const { metric } = design.player.ranking;
  const both = shared.map(({ matchup }) => [twins.get(matchup)!, matchup] as const);
  const facts = {
    paired,
    headline: metrics.includes(metric) ? metric : "payoff",
    rules: changedRules(before.plan, after.plan, both),
    overall: overall(),
    margins: margins.map((row) => row()),
    matchups: matchups.map((row, at) => ({ ...row(), matchup: shared[at].index })),
    onlyBefore: [...earlier].flatMap(([name, one]) => later.has(name) ? [] : describeMatchup(one)),
    onlyAfter: [...twins].flatMap(([one, twin]) => twin ? [] : describeMatchup(one)),
  };
  const faults = both.flatMap((pair) => pair.flatMap((one, run) => runs[run].faults(one))).length;
  return { findings: changeFindings(facts, arena, faults), ...facts };
}

function nameOf({ entrants, vary }: Matchup): string {
  const sorted = (record: object): unknown[] =>
    Object.entries(record).sort(([a], [b]) => a < b ? -1 : 1);
  return JSON.stringify([sorted(entrants), sorted(vary)]);
}

function gapOf(then: Reading<Rounds>, now: Reading<Rounds>): Reading<Pieces> {
  return ([earlier, later], slab) => {
    const values = then(earlier, slab);
    return mapped(now(later, slab), slab, (value, round) => value - values[round]);
  };
}

function marginsOf(design: Design, shared: readonly Appearance[]): [string, Appearance[]][] {
  return design.dimensions.flatMap(({ name, kind, labels }, dimension) => {
    const seen = kind === "vary" ? shared.filter(({ swapped }) => !swapped) : shared;
    const rows = design.along(dimension, seen)
      .map((members, value): [string, Appearance[]] => [`${name} ${labels[value]}`, members])
      .filter(([, members]) => members.length > 0);
    return kind === "opponent" || rows.length < 2 ? [] : rows;
  });
}
