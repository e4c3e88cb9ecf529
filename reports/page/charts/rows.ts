// The plots that have one row for each thing.
import { isShare, show, showValue } from "../numbers.ts";
import type { BarPlot, BoxPlot, IntervalPlot } from "../plot.ts";
import { colourOf, type Theme, translucent } from "../theme.ts";
import {
  baseOptions,
  fitted,
  type Layout,
  markerOf,
  rowAxis,
  valueAxis,
  widest,
} from "./common.ts";

/** Values are written beside the rows only if that leaves the plot this wide. */
const NARROWEST_PLOT = 230;
const ALONG_ROWS = { mode: "nearest", axis: "y", intersect: false };

function valuesBeside(texts: readonly string[], theme: Theme, room: number): object {
  const display = room - widest(texts) >= NARROWEST_PLOT;
  const axis = display ? fitted(texts.map((text) => [text]), theme.colours.muted) : {};
  return { ...axis, type: "linear", position: "right", display };
}

export function layOutIntervals(plot: IntervalPlot, theme: Theme, width: number): Layout {
  const { rows, measure, reference } = plot;
  const { axis, room, height } = rowAxis(rows, theme, width);
  const texts = rows.map((row) => showValue(row, measure));
  const inks = rows.map(({ colour }) => colourOf(theme, colour));
  const inkOf = ({ dataIndex }: { dataIndex: number }): string => inks[dataIndex];
  const dataset = {
    data: rows.map(({ mean, low, high }, y) => ({
      y,
      x: mean,
      xMin: low ?? mean,
      xMax: high ?? mean,
    })),
    backgroundColor: inks,
    borderColor: inks,
    pointStyle: rows.map(({ colour }) => markerOf(colour)),
    pointRadius: 4,
    pointHoverRadius: 5,
    errorBarColor: inkOf,
    errorBarWhiskerColor: inkOf,
    errorBarLineWidth: 2,
    errorBarWhiskerLineWidth: 1.5,
    errorBarWhiskerSize: 9,
    clip: 8,
  };
  const guides = reference === undefined ? [] : [{ axis: "x" as const, at: reference }];
  const options = {
    ...baseOptions((index) => [rows[index].name, texts[index]], theme, guides),
    interaction: ALONG_ROWS,
    scales: {
      x: { ...valueAxis(measure, theme, width * 0.55), ...reach(plot) },
      y: axis,
      values: valuesBeside(texts, theme, room),
    },
  };
  return {
    width,
    height,
    config: { type: "scatterWithErrorBars", data: { datasets: [dataset] }, options },
  };
}

/** A lone figure would otherwise get an axis that runs past what a rate can be. */
function reach({ rows, measure, reference }: IntervalPlot): object {
  const flat = rows.every(({ mean, low }) => mean === rows[0].mean && (low ?? mean) === mean);
  return isShare(measure) && (flat || rows.length === 1)
    ? { min: 0, max: 1 }
    : { suggestedMin: reference, suggestedMax: reference };
}

export function layOutBars(plot: BarPlot, theme: Theme, width: number): Layout {
  const { rows, parts, measure } = plot;
  const { axis, room, height } = rowAxis(rows, theme, width);
  const datasets = parts.map((part, index) => ({
    label: part.name,
    data: rows.map(({ values }, y) => ({ x: values[index], y })),
    backgroundColor: rows.map(({ colour }) => colourOf(theme, colour ?? part.colour)),
    borderColor: theme.colours.page,
    borderWidth: parts.length > 1 ? { right: 1 } : 0,
    barThickness: rows.length > 20 ? 12 : 16,
  }));
  const describe = (index: number, part: number): string =>
    `${rows[index].name}, ${parts[part].name}: ${show(rows[index].values[part], measure)}`;
  const whole = isShare(measure) && parts.length > 1;
  const texts = rows.map(({ values }) => values.map((value) => show(value, measure)).join(" · "));
  const options = {
    ...baseOptions(describe, theme),
    indexAxis: "y",
    interaction: { mode: "nearest", intersect: true },
    scales: {
      x: { ...valueAxis(measure, theme, width * 0.55), stacked: true, max: whole ? 1 : undefined },
      y: { ...axis, stacked: true },
      values: valuesBeside(texts, theme, room),
    },
  };
  return { width, height, config: { type: "bar", data: { datasets }, options } };
}

export function layOutBoxes(plot: BoxPlot, theme: Theme, width: number): Layout {
  const { rows, measure } = plot;
  const { axis, room, height } = rowAxis(rows, theme, width);
  const inks = rows.map(({ colour }) => colourOf(theme, colour));
  const span = (from: number, to: number, barThickness: number) => ({
    data: rows.map(({ quantiles }, y) => ({ x: [quantiles[from], quantiles[to]], y })),
    backgroundColor: inks,
    barThickness,
    borderSkipped: false,
    grouped: false,
  });
  const datasets = [
    { ...span(2, 2, 15), minBarLength: 3 },
    {
      ...span(1, 3, 15),
      backgroundColor: inks.map((ink) => translucent(ink, 0.25)),
      borderColor: inks,
      borderWidth: 1,
    },
    span(0, 1, 1.5),
    span(3, 4, 1.5),
  ];
  const describe = (index: number, dataset: number): string[] => {
    const [p5, q1, median, q3, p95] = rows[index].quantiles.map((value) => show(value, measure));
    const lines = [`median ${median}`, `half from ${q1} to ${q3}`, `90% from ${p5} to ${p95}`];
    return dataset === 0 ? [rows[index].name, ...lines] : [];
  };
  const medians = rows.map(({ quantiles }) => show(quantiles[2], measure));
  const options = {
    ...baseOptions(describe, theme),
    indexAxis: "y",
    interaction: ALONG_ROWS,
    scales: {
      x: valueAxis(measure, theme, width * 0.55),
      y: axis,
      values: valuesBeside(medians, theme, room),
    },
  };
  return { width, height, config: { type: "bar", data: { datasets }, options } };
}
