/// <reference lib="dom" />
import type { ChartConfiguration, PointStyle } from "chart.js";
import { capitalized } from "../../../tournaments/statistics/wording.ts";
import { showTick, titleOf } from "../numbers.ts";
import type { Colour, Guide, Measure } from "../plot.ts";
import { FONT, type Theme } from "../theme.ts";

/** A plot, laid out for one theme and width. It may be wider than was asked, and then scrolls. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  // The plug-ins' chart types are not known to the types of Chart.js itself.
  // deno-lint-ignore no-explicit-any
  readonly config: ChartConfiguration<any, any>;
}

export const FONT_SIZE = 12;
export const LINE_HEIGHT = 15;
/** The room that a value axis and its title take below a plot. */
export const AXIS_HEIGHT = 52;
const MOST_LINES = 4;
const LABEL_PADDING = 14;

/** Shapes tell series apart in grey print, and past the end of the palette. */
const MARKERS: readonly PointStyle[] = ["circle", "rect", "triangle", "rectRot"];

export function markerOf(colour: Colour): PointStyle {
  return typeof colour === "number" ? MARKERS[colour % MARKERS.length] : "circle";
}

let ruler: CanvasRenderingContext2D | undefined;

export function widthOf(text: string): number {
  ruler ??= document.createElement("canvas").getContext("2d")!;
  ruler.font = `${FONT_SIZE}px ${FONT}`;
  return ruler.measureText(text).width;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** Breaks a label into lines no wider than `room`, between words where it can. */
export function wrap(text: string, room: number): string[] {
  if (widthOf(text) <= room) return [text];
  const words = text.split(/(?<=[\s+\-_/,])/);
  const lines = [""];
  for (const piece of words.flatMap((word) => widthOf(word) > room ? [...word] : [word])) {
    const last = lines.length - 1;
    if (lines[last] && widthOf((lines[last] + piece).trimEnd()) > room) lines.push(piece);
    else lines[last] += piece;
  }
  if (lines.length > MOST_LINES) lines[MOST_LINES - 1] = `${lines[MOST_LINES - 1].slice(0, -1)}…`;
  return lines.slice(0, MOST_LINES).map((line) => line.trim());
}

export function axisTitle(text: string, theme: Theme, room = Infinity): object {
  return { display: true, text: wrap(capitalized(text), room), color: theme.colours.muted };
}

/** An axis of numbers. `room` is its length, which its title must fit. */
export function valueAxis(measure: Measure, theme: Theme, room: number): Record<string, unknown> {
  const { muted, rule } = theme.colours;
  return {
    type: "linear",
    title: axisTitle(titleOf(measure), theme, room),
    grid: { color: rule, tickLength: 5 },
    border: { display: false },
    ticks: {
      color: muted,
      maxRotation: 0,
      maxTicksLimit: room < 380 ? 6 : 9,
      autoSkipPadding: 12,
      callback: (value: number) => showTick(value, measure),
    },
  };
}

/** An axis with a label at each whole number from 0, running down. */
export function labelAxis(
  labels: readonly (readonly string[])[],
  colour: string,
): Record<string, unknown> {
  return {
    type: "linear",
    reverse: true,
    offset: false,
    min: -0.5,
    max: labels.length - 0.5,
    grid: { display: false },
    border: { display: false },
    afterBuildTicks: (axis: { ticks: object[] }) => {
      axis.ticks = labels.map((_, value) => ({ value }));
    },
    ticks: { color: colour, autoSkip: false, callback: (index: number) => labels[index] },
  };
}

/** A `labelAxis` that is as wide as its labels. Chart.js would cut them to a share of the canvas. */
export function fitted(labels: readonly (readonly string[])[], colour: string): object {
  const afterFit = (axis: { width: number }): void => {
    axis.width = widest(labels.flat()) + LABEL_PADDING;
  };
  return { ...labelAxis(labels, colour), afterFit };
}

/** The axis that names a plot's rows, the room that it leaves, and the height of the whole plot. */
export function rowAxis(
  rows: readonly { name: string }[],
  theme: Theme,
  width: number,
): { axis: object; room: number; height: number } {
  const labels = rows.map(({ name }) => wrap(name, width * 0.36));
  const lines = labels.reduce((most, label) => Math.max(most, label.length), 1);
  const rowHeight = lines * LINE_HEIGHT + (rows.length > 20 ? 4 : 13);
  return {
    axis: fitted(labels, theme.colours.ink),
    room: width - widest(labels.flat()) - LABEL_PADDING,
    height: rows.length * rowHeight + AXIS_HEIGHT + 8,
  };
}

/** The options that every chart shares. `describe` gives the tooltip of a data point. */
export function baseOptions(
  describe: (index: number, dataset: number) => string | string[],
  theme: Theme,
  guides: readonly Guide[] = [],
): Record<string, unknown> {
  const { muted, page } = theme.colours;
  const annotations = guides.map(({ axis, at, label }) => ({
    type: "line",
    scaleID: axis,
    value: at,
    borderColor: muted,
    borderWidth: 1,
    borderDash: [4, 3],
    drawTime: "beforeDatasetsDraw",
    label: {
      display: Boolean(label),
      content: label,
      position: "start",
      color: muted,
      backgroundColor: page,
      padding: 2,
      font: { weight: "normal" },
    },
  }));
  type Item = { dataIndex: number; datasetIndex: number };
  return {
    animation: false,
    responsive: false,
    layout: { padding: { top: 6, right: 8 } },
    interaction: { mode: "nearest", intersect: false },
    plugins: {
      legend: { display: false },
      annotation: { annotations },
      tooltip: {
        displayColors: false,
        callbacks: {
          title: () => "",
          label: ({ dataIndex, datasetIndex }: Item) => describe(dataIndex, datasetIndex),
        },
      },
    },
  };
}
