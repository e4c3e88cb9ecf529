import { isShare, show, showValue } from "../numbers.ts";
import type { BandPlot, Series } from "../plot.ts";
import { colourOf, type Theme, translucent } from "../theme.ts";
import { baseOptions, type Layout, markerOf, valueAxis, widest, wrap } from "./common.ts";

/** Lays out lines with bands. Dataset `n` is series `n`, and the bands' edges come after them all. */
export function layOutBands(plot: BandPlot, theme: Theme, width: number): Layout {
  const { series, range, ticks } = plot;
  const height = Math.round(Math.max(260, Math.min(360, width * 0.5)));
  const describe = (index: number, dataset: number): string[] => {
    const { name, points } = series[dataset];
    const { x } = points[index];
    const place = ticks?.find(({ at }) => at === x)?.label.join(", ") ?? show(x, plot.x);
    return [name, `${plot.x.label}: ${place}`, showValue(points[index], plot.y)];
  };
  const x = valueAxis(plot.xTitle ? { label: plot.xTitle } : plot.x, theme, width - 70);
  const [suggestedMin, suggestedMax] = range ?? (isShare(plot.y) ? [0, 1] : []);
  const y = { ...valueAxis(plot.y, theme, height - 60), suggestedMin, suggestedMax };
  const datasets = [
    ...series.map((one) => lineOf(one, theme)),
    ...series.filter(({ line }) => line !== "markers").flatMap((one) =>
      bandOf(one, theme, series.length > 3 ? 0.12 : 0.18)
    ),
  ];
  return {
    width,
    height,
    config: {
      type: "line",
      data: { datasets },
      options: {
        ...baseOptions(describe, theme, plot.guides),
        interaction: { mode: "nearest", intersect: true },
        scales: {
          x: {
            ...x,
            bounds: "data",
            ...ticks ? markedAt(ticks, x, width) : { afterBuildTicks: dropOddEnds },
          },
          y,
        },
      },
    },
  };
}

/** Chart.js marks where the data end, however near that is to a round number's mark. */
function dropOddEnds(axis: { ticks: { value: number }[] }): void {
  const gaps = axis.ticks.slice(1).map(({ value }, index) => value - axis.ticks[index].value);
  if (gaps.length < 3) return;
  const isOdd = (gap: number): boolean => Math.abs(gap / gaps[1] - 1) > 0.01;
  axis.ticks = axis.ticks.slice(isOdd(gaps[0]) ? 1 : 0, isOdd(gaps.at(-1)!) ? -1 : undefined);
}

function markedAt(
  ticks: NonNullable<BandPlot["ticks"]>,
  axis: Record<string, unknown>,
  width: number,
) {
  const places = ticks.map(({ at }) => at);
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const margin = (most - least || 1) * 0.05;
  const room = Math.max(70, (width - 70) / ticks.length - 8);
  const labels = new Map(
    ticks.map(({ at, label }) => [at, label.flatMap((line) => wrap(line, room))]),
  );
  // Ticks may be unevenly spaced, which the skipping of Chart.js does not allow for.
  const gap = (widest([...labels.values()].flat()) + 8) * (most - least) / (width - 100);
  const kept: number[] = [];
  for (const at of places.toSorted((a, b) => a - b)) {
    if (kept.length === 0 || at - kept[kept.length - 1] >= gap) kept.push(at);
  }
  return {
    min: least - margin,
    max: most + margin,
    grid: { display: false },
    afterBuildTicks: (scale: { ticks: object[] }) => {
      scale.ticks = kept.map((value) => ({ value }));
    },
    ticks: { ...axis.ticks as object, autoSkip: false, callback: (at: number) => labels.get(at) },
  };
}

function lineOf({ name, colour, points, line = "marked" }: Series, theme: Theme): object {
  const ink = colourOf(theme, colour);
  const marked = line === "marked" || line === "markers" || points.length === 1;
  const shared = {
    label: name,
    borderColor: ink,
    backgroundColor: ink,
    borderWidth: 2,
    pointStyle: markerOf(colour),
    pointRadius: marked ? 3.5 : 0,
    pointHoverRadius: 5,
    pointHitRadius: 10,
    clip: 8,
  };
  if (line === "markers") {
    return {
      ...shared,
      type: "lineWithErrorBars",
      showLine: false,
      errorBarColor: ink,
      errorBarWhiskerColor: ink,
      errorBarWhiskerSize: 6,
      data: points.map(({ x, mean, low, high }) => ({
        x,
        y: mean,
        yMin: low ?? mean,
        yMax: high ?? mean,
      })),
    };
  }
  return {
    ...shared,
    data: points.map(({ x, mean }) => ({ x, y: mean })),
    borderDash: line === "dashed" ? [6, 4] : [],
    stepped: line === "steps" && "before",
  };
}

function bandOf({ colour, points, line }: Series, theme: Theme, opacity: number): object[] {
  if (points.every(({ low }) => typeof low !== "number")) return [];
  const edge = {
    order: 1,
    borderWidth: 0,
    pointRadius: 0,
    pointHoverRadius: 0,
    pointHitRadius: 0,
    stepped: line === "steps" && "before",
    backgroundColor: translucent(colourOf(theme, colour), opacity),
  };
  return [
    { ...edge, data: points.map(({ x, mean, low }) => ({ x, y: low ?? mean })), fill: "+1" },
    { ...edge, data: points.map(({ x, mean, high }) => ({ x, y: high ?? mean })) },
  ];
}
