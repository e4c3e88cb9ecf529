import type { VNode } from "preact";
import type { Where } from "../../tournaments/statistics/summary.ts";
import { capitalized, listOf } from "../../tournaments/statistics/wording.ts";
import { Figure, type Panel } from "../page/figure.tsx";
import { isShare, showAlike, titleOf } from "../page/numbers.ts";
import type { BandPlot, Measure } from "../page/plot.ts";
import { TableFigure } from "../page/table.tsx";
import { cellsOf, columnsOf } from "../page/sheet.ts";
import { type Exploration, type Exploring, type Group, sentences } from "./exploration.ts";

const MOST_PANELS = 6;
const BANDS = "Bands are 95% intervals.";

/** A line for each entrant of one list, and a panel for each of the other, unless it is long. */
function arrange(at: Exploration, along: readonly number[]) {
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

/** The chosen metric against one varied rule. */
export function Curves({ at, rule }: Exploring & { rule: number }): VNode {
  const { cube } = at.report;
  const { arena, dimensions, matchups } = at.summary;
  const { name, values } = dimensions[rule];
  const steps = values.map((value, index) => ({ x: value as number, index })).sort((a, b) =>
    a.x - b.x
  );
  const { base, panels, note } = arrange(at, [rule]);
  const whereOf = ({ where }: Group, step: number): Where => where.with(rule, steps[step].index);

  // What follows from the rule, such as a level's speed, is written under its values.
  const derivedAt = (key: string, value: number): number | undefined => {
    const all = at.matchupsIn(base.with(rule, value)).map((index) => matchups[index].derived[key]);
    return new Set(all).size === 1 ? all[0] : undefined;
  };
  const derived = Object.entries(arena.derived)
    .map(([key, measure]) => ({
      measure,
      values: steps.map(({ index }) => derivedAt(key, index)!),
    }))
    .filter(({ values }) => values.every(Number.isFinite) && new Set(values).size > 1);
  const lines = [
    steps.map(({ x }) => x),
    ...derived.map(({ values }) => values),
  ]
    .map(showAlike);
  const ticks = steps.map(({ x }, step) => ({ at: x, label: lines.map((line) => line[step]) }));
  const x: Measure = { label: name, kind: "count" };
  const plots = panels.map(({ groups }): BandPlot => ({
    kind: "bands",
    x,
    xTitle: [name, ...derived.map(({ measure }) => titleOf(measure))].join(" and "),
    y: at.measure,
    ticks,
    guides: at.where[rule] === null ? [] : [{ axis: "x", at: values[at.where[rule]] as number }],
    series: groups.map((group) => ({
      name: group.name,
      colour: group.colour,
      points: steps.map(({ x }, step) => ({ x, ...at.valueOf(cube.get(whereOf(group, step))) })),
    })),
  }));
  const ends = plots.flatMap(({ series }) => series).flatMap(({ points }) =>
    points.flatMap(cellsOf)
  )
    .filter((end) => typeof end === "number");
  const range = isShare(at.measure) ? undefined : [Math.min(...ends), Math.max(...ends)] as const;
  const against = listOf([name, ...derived.map(({ measure }) => measure.label)]);
  return (
    <Figure
      title={`${capitalized(at.measure.label)} against ${against}`}
      note={sentences(note, BANDS, "Click a point for its replays.")}
      panels={panels.map(({ title, groups }, index): Panel => ({
        title,
        plot: { ...plots[index], range },
        onPick: (step, line) => at.watch(at.exampleOf(whereOf(groups[line], step))),
      }))}
    />
  );
}

/** A campaign, stage by stage. */
export function Stages({ at }: Exploring): VNode {
  const { arena, matchups } = at.summary;
  const passed = arena.metrics[arena.campaign!.passed];
  const { panels, note } = arrange(at, []);
  const stagesOf = (where: Where) => at.report.cube.get(where)?.stages ?? [];
  const ticks = matchups[0].stages!.map((_, index) => ({ at: index + 1, label: [`${index + 1}`] }));
  const reached: Measure = { label: "rounds that reached it", kind: "rate" };
  const pooled = at.baseFor([]);
  return (
    <>
      <Figure
        title={`${capitalized(passed.label)} of each stage, among those who reached it`}
        note={sentences(note, BANDS)}
        panels={panels.map(({ title, groups }) => ({
          title,
          plot: {
            kind: "bands",
            x: { label: "stage", kind: "count" },
            y: passed,
            ticks,
            series: groups.map(({ name, colour, where }) => ({
              name,
              colour,
              points: stagesOf(where).map(({ cleared }, index) => ({ x: index + 1, ...cleared })),
            })),
          },
        }))}
      />
      <TableFigure
        title="How far the campaign gets"
        sheet={{
          columns: [
            { label: "stage" },
            { label: reached.label, measure: reached },
            ...columnsOf(passed),
          ],
          rows: [
            ...stagesOf(pooled).map((
              { reached, cleared },
              index,
            ) => [index + 1, reached, ...cellsOf(cleared)]),
            ...[at.report.cube.get(pooled)].filter((whole) => !!whole).map((
              { stages, metrics },
            ) => [
              "whole game",
              stages![0].reached,
              ...cellsOf(metrics[arena.campaign!.passed]),
            ]),
          ],
        }}
        note={at.describe(pooled)}
      />
    </>
  );
}
