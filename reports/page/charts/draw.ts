import type { Chart as ChartClass } from "chart.js";
import type { Plot } from "../plot.ts";
import { FONT, type Theme } from "../theme.ts";
import { layOutBands } from "./bands.ts";
import { FONT_SIZE, type Layout } from "./common.ts";
import { layOutMatrix } from "./matrix.ts";
import { layOutBars, layOutBoxes, layOutIntervals } from "./rows.ts";

/** The page holds Chart.js and its plug-ins as scripts of their own. */
declare const Chart: typeof ChartClass;

function layOut(plot: Plot, theme: Theme, width: number): Layout {
  switch (plot.kind) {
    case "bands":
      return layOutBands(plot, theme, width);
    case "intervals":
      return layOutIntervals(plot, theme, width);
    case "bars":
      return layOutBars(plot, theme, width);
    case "boxes":
      return layOutBoxes(plot, theme, width);
    case "matrix":
      return layOutMatrix(plot, theme, width);
  }
}

/** Sizes `canvas` for a plot and draws it. `options` adds to those of Chart.js. */
export function drawPlot(
  canvas: HTMLCanvasElement,
  plot: Plot,
  { theme, width, options }: { theme: Theme; width: number; options?: object },
): ChartClass {
  Chart.defaults.font.family = FONT;
  Chart.defaults.font.size = FONT_SIZE;
  const layout = layOut(plot, theme, width);
  canvas.width = layout.width;
  canvas.height = layout.height;
  canvas.style.width = `${layout.width}px`;
  canvas.style.height = `${layout.height}px`;
  return new Chart(canvas, { ...layout.config, options: { ...layout.config.options, ...options } });
}
