import type { Figure, Fit, Tuning } from "../../tournaments/tuning/tuning.ts";
import type { BandPlot, Measure, Series, Value } from "../page/plot.ts";

/** What each section of the page is given. */
export interface FitProps {
  readonly tuning: Tuning;
  readonly fit: Fit;
}

/** The colours that the answer and its free speeds keep throughout. */
export const TUNED = 0;
export const FREE = 1;

export function valueOf({ value, low, high }: Figure): Value {
  return { mean: value, low, high };
}

export function speedMeasure({ speed }: Tuning): Measure {
  return speed ?? { label: "speed" };
}

/** A line with a point for each level. A level whose value is undefined has none. */
export function seriesOf(
  fit: Fit,
  look: Omit<Series, "points">,
  valueAt: (level: Fit["levels"][number], index: number) => Value | undefined,
): Series {
  const points = fit.levels.flatMap((level, index) => {
    const value = valueAt(level, index);
    return value ? [{ x: placeOf(fit, index), ...value }] : [];
  });
  return { ...look, points };
}

/** The targets, as a line to lay the others against. */
export function targetSeries({ tuning, fit }: FitProps): Series {
  const name = tuning.calibration ? "observed" : "target";
  return seriesOf(fit, { name, colour: "ink", line: "dashed" }, ({ target }) => ({ mean: target }));
}

/** A chart with the levels along its foot. */
export function byLevel(fit: Fit, y: Measure, series: readonly Series[]): BandPlot {
  const ticks = fit.levels.map(({ level, label }, index) => (
    { at: placeOf(fit, index), label: [level === undefined ? label : String(level)] }
  ));
  return { kind: "bands", x: { label: "level", kind: "count" }, y, series, ticks };
}

/** A whole game's figure stands after its last stage's. */
export function placeOf({ levels }: Fit, index: number): number {
  return levels[index].level ?? (levels[index - 1]?.level ?? 0) + 1;
}
