import type { VNode } from "preact";
import type { Where } from "../../tournaments/statistics/summary.ts";
import { capitalized, listOf } from "../../tournaments/statistics/wording.ts";
import { Figure, type Panel } from "../page/figure.tsx";
import { isShare, showAlike, titleOf } from "../page/numbers.ts";
import type { BandPlot, Measure, Series } from "../page/plot.ts";
import { TableFigure } from "../page/table.tsx";
import { cellsOf, columnsOf } from "../page/sheet.ts";
import { type Exploration, type Exploring, type Group, sentences } from "./exploration.ts";

const MOST_PANELS = 6;
const REACHED: Measure = { label: "rounds that reached it", kind: "rate" };
const BANDS = "Bands are 95% intervals.";

/** A line for each entrant of one list, and a panel for each of the other, unless it is long. */
function arrange(
  at: Exploration,
  along: readonly number[],
): { base: Where; panels: { title?: string; groups: Group[] }[]; note: string } {
  const { dimensions } = at.summary;
  const rules = at.free.filter((index) => dimensions[index].kind === "vary");
  const [line, other] = at.freeLists.length > 0
    ? at.freeLists
    : rules.filter((index) => !along.includes(index));
  const panel = other !== undefined && dimensions[other].labels.length <= MOST_PANELS
    ? other
    : undefined;
  const axes = [...along, line, panel].filter((index) => index !== undefined);
  const base = at.baseFor(axes);
  const panels = at.groups(panel, base).map(({ name, where }) => ({
    title: panel === undefined ? undefined : name,
    ...at.lines(line, where),
  }));
  return { base, panels, note: sentences(at.describe(base, axes), panels[0].note) };
}

/** What follows from a rule, such as a level's speed, with its value at each of the rule's. */
function derivedFrom(
  at: Exploration,
  rule: number,
  base: Where,
): { measure: Measure; values: number[] }[] {
  const { arena, dimensions, matchups } = at.summary;
  const inView = at.matchupsIn(base).map((index) => matchups[index]);
  const byValue = Map.groupBy(inView, ({ where }) => where[rule]);
  return Object.entries(arena.derived).flatMap(([key, measure]) => {
    const values = dimensions[rule].values.map((_, value) => {
      const all = new Set(byValue.get(value)?.map(({ derived }) => derived[key]));
      return all.size === 1 ? [...all][0] : NaN;
    });
    return values.every(Number.isFinite) && new Set(values).size > 1 ? { measure, values } : [];
  });
}

/** The span of all the series' values and intervals, for panels to share. */
function rangeOf(series: readonly Series[]): [number, number] | undefined {
  const cells = series.flatMap(({ points }) => points.flatMap(cellsOf));
  const ends = cells.filter((cell) => typeof cell === "number").sort((a, b) => a - b);
  return ends.length > 0 ? [ends[0], ends[ends.length - 1]] : undefined;
}

/** The chosen metric against one varied rule. */
export function Curves({ at, rule }: Exploring & { rule: number }): VNode {
  const { name } = at.summary.dimensions[rule];
  const xs = at.summary.dimensions[rule].values as readonly number[];
  const order = [...xs.keys()].sort((a, b) => xs[a] - xs[b]);
  const { base, panels, note } = arrange(at, [rule]);
  const derived = derivedFrom(at, rule, base);
  const lines = [xs, ...derived.map(({ values }) => values)].map(showAlike);
  const filtered = at.where[rule];

  const seriesOf = ({ name, colour, where }: Group): Series => ({
    name,
    colour,
    points: order.map((value) => {
      const figures = at.report.cube.get(where.with(rule, value));
      return { x: xs[value], ...at.valueOf(figures) };
    }),
  });
  const series = panels.map(({ groups }) => groups.map(seriesOf));
  const axes: Omit<BandPlot, "series"> = {
    kind: "bands",
    x: { label: name, kind: "count" },
    xTitle: listOf([name, ...derived.map(({ measure }) => titleOf(measure))]),
    y: at.measure,
    ticks: order.map((value) => ({ at: xs[value], label: lines.map((line) => line[value]) })),
    range: isShare(at.measure) ? undefined : rangeOf(series.flat()),
    guides: filtered === null ? [] : [{ axis: "x", at: xs[filtered] }],
  };
  const against = listOf([name, ...derived.map(({ measure }) => measure.label)]);
  return (
    <Figure
      title={`${capitalized(at.measure.label)} against ${against}`}
      note={sentences(note, BANDS, at.hasReplays && "Click a point for its replays.")}
      panels={panels.map(({ title, groups }, index): Panel => ({
        title,
        plot: { ...axes, series: series[index] },
        onPick: at.watchOnPick((step, line) => groups[line].where.with(rule, order[step])),
      }))}
    />
  );
}

/** A campaign, stage by stage. */
export function Stages({ at }: Exploring): VNode {
  const { arena, matchups } = at.summary;
  const { passed } = arena.campaign!;
  const measure = arena.metrics[passed];
  const { panels, note } = arrange(at, []);
  const seriesOf = ({ name, colour, where }: Group): Series => {
    const stages = at.report.cube.get(where)?.stages ?? [];
    return { name, colour, points: stages.map(({ cleared }, at) => ({ x: at + 1, ...cleared })) };
  };
  const axes: Omit<BandPlot, "series"> = {
    kind: "bands",
    x: { label: "stage", kind: "count" },
    y: measure,
    ticks: matchups[0].stages!.map((_, index) => ({ at: index + 1, label: [`${index + 1}`] })),
  };

  const base = at.baseFor([]);
  const { stages = [], metrics } = at.report.cube.get(base) ?? {};
  const rows = stages.map((stage, index) => [index + 1, stage.reached, ...cellsOf(stage.cleared)]);
  if (metrics) rows.push(["whole game", stages[0].reached, ...cellsOf(metrics[passed])]);
  const columns = [{ label: "stage" }, { label: REACHED.label, measure: REACHED }];
  return (
    <>
      <Figure
        title={`${capitalized(measure.label)} of each stage, among those who reached it`}
        note={sentences(note, BANDS)}
        panels={panels.map(({ title, groups }) => (
          { title, plot: { ...axes, series: groups.map(seriesOf) } }
        ))}
      />
      <TableFigure
        title="How far the campaign gets"
        sheet={{ columns: [...columns, ...columnsOf(measure)], rows }}
        note={at.describe(base)}
      />
    </>
  );
}
