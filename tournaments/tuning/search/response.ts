import { exp } from "../../../arenas/portable_math.ts";
import { dot, solveLower, type Triangle } from "./cholesky.ts";
import type { Cliff } from "./cliffs.ts";
import type { Span } from "./problem.ts";

/** One coordinate. Outside `focus` the response is flat, so distances there count for less. */
export interface Axis {
  readonly span: Span;
  readonly focus: Span;
  readonly cliffs?: readonly Cliff[];
}

/** How a response varies: a smooth trend, rough detail, and a quirk of each exact point. */
export interface Texture {
  /** For each axis, the share of its focus over which the trend changes. */
  readonly lengths: readonly number[];
  /** The standard deviation of each part. */
  readonly smooth: number;
  readonly rough: number;
  readonly quirk: number;
}

/**
 * A metric as a function of some coordinates: a Gaussian process, which assumes no shape and knows
 * where it is unsure. It is plain data, so that a report's sliders use the very same predictions.
 */
export interface Response {
  /** True to work on the scale of `stretchRate`. */
  readonly rate: boolean;
  readonly axes: readonly Axis[];
  readonly texture: Texture;
  /** The mean where nothing is known. */
  readonly prior: number;
  /** The measured points, through `scaled`. */
  readonly points: readonly (readonly number[])[];
  /** The Cholesky factor of the measurements' covariance. */
  readonly factor: Triangle;
  /** The measurements less `prior`, solved through `factor`. */
  readonly residuals: readonly number[];
}

/** What a response is thought to be at one point. */
export interface Prediction {
  readonly mean: number;
  /** Its standard error. */
  readonly error: number;
}

/** How many times shorter the rough detail is than the trend. */
const ROUGH_DETAIL = 10;

/** Maps a rate to a scale on which its sampling noise is nearly the same everywhere. */
export function stretchRate(rate: number): number {
  return Math.sqrt(rate) - Math.sqrt(1 - rate);
}

function unstretchRate(stretched: number): number {
  const bounded = Math.min(1, Math.max(-1, stretched));
  const root = (bounded + Math.sqrt(2 - bounded * bounded)) / 2;
  return root * root;
}

/** A point in units of the trend's length. */
export function scaled(
  axes: readonly Axis[],
  { lengths }: Texture,
  point: readonly number[],
): number[] {
  return axes.map(({ span, focus: [from, to], cliffs = [] }, axis) => {
    const inside = Math.min(to, Math.max(from, point[axis]));
    const width = to - from;
    const beyond = (point[axis] - inside) / (span[1] - span[0]);
    let climbed = 0;
    for (const cliff of cliffs) {
      const share = (point[axis] - cliff.from) / (cliff.to - cliff.from);
      climbed += cliff.extra * Math.min(1, Math.max(0, share));
    }
    return ((inside - from) / width + beyond + climbed) / lengths[axis];
  });
}

/** The covariance of the response at two `scaled` points, before any measurement. */
export function covariance(
  { smooth, rough, quirk }: Texture,
  a: readonly number[],
  b: readonly number[],
): number {
  let squares = 0;
  for (let axis = 0; axis < a.length; axis++) squares += (a[axis] - b[axis]) * (a[axis] - b[axis]);
  const distance = Math.sqrt(5 * squares);
  // Matérn 5/2, plus a constant for the unknown level, plus a Cauchy kernel with a sharp peak.
  const trend = 1 + (1 + distance + distance * distance / 3) * exp(-distance);
  const near = 1 / (1 + ROUGH_DETAIL * distance / 3);
  return smooth * smooth * trend + rough * rough * near * near * near +
    (squares < 1e-18 ? quirk * quirk : 0);
}

/** The response at `point`. */
export function predict(response: Response, point: readonly number[]): Prediction {
  const { axes, texture, points, factor, residuals, prior, rate } = response;
  const here = scaled(axes, texture, point);
  const known = solveLower(factor, points.map((other) => covariance(texture, here, other)));
  const mean = prior + dot(known, residuals);
  const error = Math.sqrt(Math.max(0, covariance(texture, here, here) - dot(known, known)));
  if (!rate) return { mean, error };
  return {
    mean: unstretchRate(mean),
    error: (unstretchRate(mean + 2 * error) - unstretchRate(mean - 2 * error)) / 4,
  };
}

const TABLE_STEPS = 300;

/** `predict`, made many times quicker by a table where the response has one axis. */
export function predictor(
  response: Response,
  measured: readonly (readonly number[])[],
): (point: readonly number[]) => Prediction {
  if (response.axes.length > 1) return (point) => predict(response, point);
  const [{ span, focus }] = response.axes;
  const exact = new Map(measured.map((point) => [point[0], predict(response, point)]));
  // Knots stand just off the measured points, whose quirks must not spread to their neighbours.
  const nudge = (focus[1] - focus[0]) * 1e-7;
  const knots = [
    ...Array.from({ length: TABLE_STEPS + 1 }, (_, step) => {
      const [low, high] = step % 4 === 0 ? span : focus;
      return low + (high - low) * step / TABLE_STEPS;
    }),
    ...exact.keys(),
  ].map((x) => x + nudge).sort((a, b) => a - b);
  const table: Prediction[] = [];
  const at = (knot: number): Prediction => table[knot] ??= predict(response, [knots[knot]]);
  return ([x]) => {
    const known = exact.get(x);
    if (known) return known;
    let [below, above] = [0, knots.length - 1];
    while (above - below > 1) {
      const middle = below + above >> 1;
      if (knots[middle] <= x) below = middle;
      else above = middle;
    }
    const share = Math.min(1, Math.max(0, (x - knots[below]) / (knots[above] - knots[below]) || 0));
    const [left, right] = [at(below), at(above)];
    return {
      mean: left.mean + share * (right.mean - left.mean),
      error: left.error + share * (right.error - left.error),
    };
  };
}
