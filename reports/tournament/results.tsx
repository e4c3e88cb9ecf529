import type { VNode } from "preact";
import { measureOf } from "../../tournaments/statistics/cube.ts";
import type { Where } from "../../tournaments/statistics/summary.ts";
import {
  capitalized,
  countOf,
  metricOf,
  playerSide,
} from "../../tournaments/statistics/wording.ts";
import { Figure } from "../page/figure.tsx";
import { showValue } from "../page/numbers.ts";
import type { MatrixPlot } from "../page/plot.ts";
import { cellsOf } from "../page/sheet.ts";
import { TableFigure } from "../page/table.tsx";
import { Curves, Stages } from "./curves.tsx";
import { type Exploration, type Exploring, sentences } from "./exploration.ts";
import { Filters, MetricSelect } from "./filters.tsx";

/** Rules that are varied together make more pairs than anyone would read. Filters reach the rest. */
const MOST_GRIDS = 3;

/** The chosen metric along each dimension, and across pairs of them. */
export function ResultsSection({ at }: Exploring): VNode {
  const { dimensions } = at.summary;
  const isRule = (index: number): boolean => dimensions[index].kind === "vary";
  const numeric = at.varied.filter((index) =>
    isRule(index) && dimensions[index].values.every((value) => typeof value === "number")
  );
  const lists = at.free.filter((index) => !isRule(index));
  const rules = at.free.filter(isRule);
  const [list] = at.freeLists;
  const named = rules.filter((index) => !numeric.includes(index));
  const grids = [
    ...lists.length === 2 ? [lists] : [],
    ...rules.flatMap((a, index) => rules.slice(index + 1).map((b) => [b, a])).slice(0, MOST_GRIDS),
    ...list === undefined ? [] : named.map((rule) => [list, rule]),
  ];
  // As the report opens, a list by itself would only repeat its standings.
  const asOpened = at.metric === at.summary.headline && at.free.length === at.varied.length;
  const alone = [...asOpened ? [] : lists, ...named].filter((index) =>
    !grids.flat().includes(index)
  );
  const narrow = grids.every(([, columns]) => dimensions[columns].labels.length <= 5);
  return (
    <>
      {at.varied.length > 0 && (
        <Filters at={at}>
          <MetricSelect at={at} />
        </Filters>
      )}
      {at.summary.faults.length > 0 && at.metric !== "payoff" && (
        <p class="note">
          Unlike the standings, these figures leave out the rounds that were forfeited.
        </p>
      )}
      <div class={at.freeLists.length < 2 ? "columns" : undefined}>
        {numeric.map((rule) => <Curves key={rule} at={at} rule={rule} />)}
      </div>
      {at.summary.matchups[0].stages && <Stages at={at} />}
      <div class={narrow ? "columns" : undefined}>
        {grids.map(([rows, columns]) => (
          <Grid key={`${rows} ${columns}`} at={at} rows={rows} columns={columns} />
        ))}
      </div>
      {alone.map((dimension) => <Along key={dimension} at={at} dimension={dimension} />)}
      <EveryMetric at={at} />
    </>
  );
}

function Along({ at, dimension }: Exploring & { dimension: number }): VNode {
  const { name } = at.summary.dimensions[dimension];
  const base = at.baseFor([dimension]);
  const groups = at.groups(dimension, base).filter(({ where }) => at.report.cube.get(where));
  const rows = groups.map(({ where, ...group }) => ({
    ...group,
    ...at.valueOf(at.report.cube.get(where)),
  }));
  return (
    <Figure
      title={`${capitalized(at.measure.label)} by ${name}`}
      note={sentences(at.describe(base, [dimension]), "Bars are 95% intervals.")}
      plot={{ kind: "intervals", of: name, measure: at.measure, rows }}
      onPick={at.watchOnPick((row) => groups[row].where)}
    />
  );
}

/** A list's values in the order of its standings, so that a pattern shows; a rule's as given. */
function orderOf({ summary }: Exploration, dimension: number): number[] {
  const { kind, name, labels } = summary.dimensions[dimension];
  const list = summary.arena.roundRobin ?? name;
  const ranked = kind !== "vary" && summary.standings.find((table) => table.list === list);
  return ranked ? ranked.rows.map(({ entrant }) => labels.indexOf(entrant)) : [...labels.keys()];
}

function Grid({ at, ...axes }: Exploring & { rows: number; columns: number }): VNode {
  const { dimensions, arena } = at.summary;
  // A page has more room downwards.
  const turned =
    dimensions[axes.columns].labels.length > Math.max(12, dimensions[axes.rows].labels.length);
  const [rows, columns] = turned ? [axes.columns, axes.rows] : [axes.rows, axes.columns];
  const base = at.baseFor([rows, columns]);
  const [down, across] = [orderOf(at, rows), orderOf(at, columns)];
  const whereOf = ({ row, column }: { row: number; column: number }): Where =>
    base.with(rows, down[row]).with(columns, across[column]);
  const cells = down.flatMap((_, row) => across.map((_, column) => ({ row, column })))
    .flatMap((cell) => {
      const figures = at.report.cube.get(whereOf(cell));
      return figures ? [{ ...cell, ...at.valueOf(figures) }] : [];
    });
  const axis = (dimension: number, order: number[]): MatrixPlot["rows"] => ({
    label: dimensions[dimension].name,
    names: order.map((value) => dimensions[dimension].labels[value]),
  });
  const duel = Boolean(arena.roundRobin) && at.metric === "payoff";
  const plot: MatrixPlot = {
    kind: "matrix",
    measure: at.measure,
    rows: axis(rows, down),
    columns: axis(columns, across),
    cells,
    centre: duel ? 0.5 : undefined,
  };
  return (
    <Figure
      title={`${capitalized(at.measure.label)} by ${plot.rows.label} and ${plot.columns.label}`}
      note={sentences(
        at.describe(base, [rows, columns]),
        dimensions[columns].kind === "opponent" && "The row against the column, in both seatings.",
        `Point at a cell for its interval${at.hasReplays ? ", and click it for its replays" : ""}.`,
      )}
      plot={plot}
      onPick={at.watchOnPick((cell) => whereOf(cells[cell]))}
    />
  );
}

function EveryMetric({ at }: Exploring): VNode {
  const { arena, rounds } = at.summary;
  const base = at.baseFor([]);
  const figures = at.report.cube.get(base);
  if (!figures) return <p>No matchup fits these filters.</p>;
  // Over a whole round robin, each win is also a loss.
  const names = at.metrics.filter((name) =>
    name !== "payoff" || !arena.roundRobin || base[0] !== null
  );
  const rows = names.map((name) => ({
    metric: metricOf(arena, name),
    value: measureOf(figures, name, playerSide(arena)),
  }));
  const numbers = ["mean", "95% low", "95% high"].map((label) => ({ label, measure: { label } }));
  const present = (row: number, column: number): string | undefined => {
    const { metric, value } = rows[row];
    const mean = cellsOf(value)[column - 1];
    return typeof mean === "number" ? showValue({ mean }, metric) : undefined;
  };
  return (
    <TableFigure
      title="Every metric"
      sheet={{
        columns: [{ label: "metric" }, ...numbers, { label: "meaning" }],
        rows: rows.map((
          { metric, value },
        ) => [metric.label, ...cellsOf(value), metric.description]),
      }}
      present={present}
      note={sentences(
        at.describe(base),
        `From ${countOf(figures.rounds - figures.forfeits, "round")} that were played out.`,
        !figures.identical && figures.rounds > rounds &&
          `The matchups share their luck, so the intervals rest on a sample of ${
            countOf(rounds, "seed")
          }: even a rate of 0% has the upper bound that so many give.`,
        figures.identical &&
          "They are identical, so they are one observation and have no interval.",
      )}
    />
  );
}
