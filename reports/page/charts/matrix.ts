import type { Chart, Plugin } from "chart.js";
import { isShare, show, showValue } from "../numbers.ts";
import type { MatrixPlot } from "../plot.ts";
import { FONT, inkOn, shade, type Theme } from "../theme.ts";
import * as Common from "./common.ts";

const NARROWEST_CELL = 17;
const WIDEST_CELL = 150;
/** The room for an axis's title, and the padding round its labels. */
const TITLE_ROOM = 42;

/** The values at the two ends of a matrix's colours, and the colours between. */
export function scaleOf(
  { cells, centre, measure }: MatrixPlot,
  theme: Theme,
): { least: number; most: number; stops: readonly string[] } {
  const means = cells.flatMap(({ mean }) => mean === null ? [] : [mean]);
  const least = means.reduce((a, b) => Math.min(a, b), Infinity);
  const most = means.reduce((a, b) => Math.max(a, b), -Infinity);
  if (centre !== undefined) {
    // A floor on the reach keeps mere noise from looking like a strong effect.
    const reach = Math.max(most - centre, centre - least, measure.kind === "rate" ? 0.1 : 0);
    return { least: centre - reach, most: centre + reach, stops: theme.diverging };
  }
  return { ...isShare(measure) ? { least: 0, most: 1 } : { least, most }, stops: theme.ramp };
}

export function layOutMatrix(plot: MatrixPlot, theme: Theme, room: number): Common.Layout {
  const { rows, columns, cells, measure } = plot;
  const { least, most, stops } = scaleOf(plot, theme);
  const fills = cells.map(({ mean }) =>
    mean === null ? theme.colours.panel : shade(stops, (mean - least) / (most - least))
  );
  const texts = cells.map(({ mean }) => show(mean, measure).replace(" points", ""));

  const rowLabels = rows.names.map((name) => Common.wrap(name, Math.max(110, room * 0.25)));
  const gutter = Common.widest(rowLabels.flat()) + TITLE_ROOM + 8;
  const fitted = Math.min(WIDEST_CELL, (room - gutter) / columns.names.length);
  const flat = columns.names.map((name) => Common.wrap(name, fitted - 8));
  const upright = fitted < Math.min(62, Common.widest(columns.names) + 8) || linesIn(flat) > 3;
  const columnLabels = upright ? columns.names.map((name) => Common.wrap(name, 200)) : flat;
  const cellWidth = Math.max(fitted, NARROWEST_CELL * (upright ? linesIn(columnLabels) : 1));
  const written = cellWidth >= Common.widest(texts) + 4;
  const cellHeight = Math.max(
    linesIn(rowLabels) * Common.LINE_HEIGHT + 2,
    rows.names.length > 12 ? (written ? 22 : NARROWEST_CELL) : 38,
  );
  const foot = TITLE_ROOM +
    (upright ? Common.widest(columnLabels.flat()) : linesIn(flat) * Common.LINE_HEIGHT);
  const width = Math.floor(gutter + cellWidth * columns.names.length);
  // Chart.js gives an axis at most half of the canvas, and cuts off what does not fit.
  const height = Math.ceil(Math.max(2 * foot + 12, foot + cellHeight * rows.names.length));

  const x = Common.labelAxis(columnLabels, theme.colours.ink);
  const rotation = upright ? 90 : 0;
  const dataset = {
    data: cells.map(({ row, column, mean }) => ({ x: column, y: row, v: mean })),
    backgroundColor: fills,
    hoverBackgroundColor: fills,
    hoverBorderColor: theme.colours.ink,
    hoverBorderWidth: 2,
    width: ({ chart }: { chart: Chart }) =>
      (chart.chartArea?.width ?? 0) / columns.names.length - 2,
    height: ({ chart }: { chart: Chart }) => (chart.chartArea?.height ?? 0) / rows.names.length - 2,
  };
  const describe = (index: number): string[] => [
    `${rows.label}: ${rows.names[cells[index].row]}`,
    `${columns.label}: ${columns.names[cells[index].column]}`,
    showValue(cells[index], measure),
  ];
  const options = {
    ...Common.baseOptions(describe, theme),
    interaction: { mode: "nearest", intersect: true },
    scales: {
      x: {
        ...x,
        reverse: false,
        position: "bottom",
        title: Common.axisTitle(columns.label, theme),
        ticks: { ...x.ticks as object, minRotation: rotation, maxRotation: rotation },
      },
      y: {
        ...Common.labelAxis(rowLabels, theme.colours.ink),
        title: Common.axisTitle(rows.label, theme),
      },
    },
  };
  const plugins = written ? [cellTexts(texts, fills)] : [];
  return {
    width: Math.max(width, Math.min(room, Math.ceil(2 * gutter))),
    height,
    config: { type: "matrix", data: { datasets: [dataset] }, options, plugins },
  };
}

function linesIn(labels: readonly (readonly string[])[]): number {
  return labels.reduce((most, label) => Math.max(most, label.length), 1);
}

function cellTexts(texts: readonly string[], fills: readonly string[]): Plugin {
  return {
    id: "cellTexts",
    afterDatasetsDraw(chart: Chart): void {
      const pen = chart.ctx;
      pen.save();
      pen.font = `${Common.FONT_SIZE}px ${FONT}`;
      pen.textAlign = "center";
      pen.textBaseline = "middle";
      chart.getDatasetMeta(0).data.forEach((cell, index) => {
        const { x, y } = cell.tooltipPosition(true);
        pen.fillStyle = inkOn(fills[index]);
        pen.fillText(texts[index], x!, y!);
      });
      pen.restore();
    },
  };
}
