import { show } from "./numbers.ts";
import type { Measure, Plot, Value } from "./plot.ts";

/** A cell's value, as it is sorted and exported. */
export type Cell = string | number | null;

/** A column of text, or, with a `measure`, of numbers. */
export interface Column {
  readonly label: string;
  readonly measure?: Measure;
}

/** A table as plain values. */
export interface Sheet {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Cell[])[];
}

const QUANTILES = [
  "5th percentile",
  "lower quartile",
  "median",
  "upper quartile",
  "95th percentile",
];

export function showCell(cell: Cell, { measure }: Column): string {
  return measure && typeof cell !== "string" ? show(cell, measure) : String(cell ?? "");
}

/** The columns of a figure and its interval, which `cellsOf` fills. */
export function columnsOf(measure: Measure): Column[] {
  return [measure.label, "95% low", "95% high"].map((label) => ({ label, measure }));
}

export function cellsOf({ mean, low, high }: Value): Cell[] {
  return [mean, low ?? null, high ?? null];
}

/** The table behind a chart. */
export function sheetOf(plot: Plot): Sheet {
  switch (plot.kind) {
    case "bands": {
      const rows = plot.series.flatMap(({ name, points }) =>
        points.map((point) => [name, point.x, ...cellsOf(point)])
      );
      const columns = [
        { label: "series" },
        { label: plot.x.label, measure: plot.x },
        ...columnsOf(plot.y),
      ];
      const banded = rows.some((row) => row[3] !== null);
      return banded
        ? { columns, rows }
        : { columns: columns.slice(0, 3), rows: rows.map((row) => row.slice(0, 3)) };
    }
    case "intervals":
      return {
        columns: [{ label: plot.of }, ...columnsOf(plot.measure)],
        rows: plot.rows.map((row) => [row.name, ...cellsOf(row)]),
      };
    case "bars":
    case "boxes": {
      const labels = plot.kind === "bars" ? plot.parts.map(({ name }) => name) : QUANTILES;
      return {
        columns: [{ label: plot.of }, ...labels.map((label) => ({ label, measure: plot.measure }))],
        rows: plot.rows.map((row) => [row.name, ...("values" in row ? row.values : row.quantiles)]),
      };
    }
    case "matrix": {
      const { rows, columns, cells, measure } = plot;
      return {
        columns: [{ label: rows.label }, { label: columns.label }, ...columnsOf(measure)],
        rows: cells.map((cell) => [
          rows.names[cell.row],
          columns.names[cell.column],
          ...cellsOf(cell),
        ]),
      };
    }
  }
}

/** Text that a spreadsheet would take for a formula gets a leading apostrophe, and so stays text. */
export function csvOf({ columns, rows }: Sheet): string {
  const field = (cell: Cell): string =>
    typeof cell === "string"
      ? `"${cell.replace(/^(?=[=+\-@\t\r＝＋－＠])/, "'").replaceAll('"', '""')}"`
      : String(cell ?? "");
  return [columns.map(({ label }) => label), ...rows]
    .map((row) => `${row.map(field).join(",")}\r\n`).join("");
}
