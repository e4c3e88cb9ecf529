import { exp } from "../../../arenas/portable_math.ts";
import { dot, solveLower, type Triangle } from "./cholesky.ts";
import type { Cliff } from "./cliffs.ts";
import type { Span } from "./problem.ts";

/** One coordinate. Outside `focus` the response levels off, so distances there count for less. */
export interface Axis {
  readonly span: Span;
  readonly focus: Span;
  readonly cliffs?: readonly Cliff[];
  /** The cliffs or, if there are none, the steepest stretch. */
  readonly steeps?: readonly Pick<Cliff, "from" | "to">[];
}

/** How a response varies: a smooth trend, rough detail, and a quirk of each exact point. */
export interface Texture {
  /** For each axis, the share of its focus over which the trend changes. */
  readonly lengths: readonly number[];
  /** The standard deviation of each part. */
  readonly smooth: number;
  readonly rough: number;
  /** More rough detail, found only near the `steeps`, so that a spike casts no doubt far away. */
  readonly rubble: number;
  readonly quirk: number;
}

/** A point as a response sees it. */
export interface Place {
  /** In units of the trend's length. */
  readonly at: readonly number[];
  /** The standard deviation of the rubble there. */
  readonly rubble: number;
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
  /** Where it was measured. */
  readonly places: readonly Place[];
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

/** How far from a steep stretch its rubble has halved, as a share of the focus. */
const RUBBLE_REACH = 0.03;

/** Maps a rate to a scale on which its sampling noise is nearly the same everywhere. */
export function stretchRate(rate: number): number {
  return Math.sqrt(rate) - Math.sqrt(1 - rate);
}

function unstretchRate(stretched: number): number {
  const bounded = Math.min(1, Math.max(-1, stretched));
  const root = (bounded + Math.sqrt(2 - bounded * bounded)) / 2;
  return root * root;
}

/** Where a point lies under a texture. */
export function placeOf(
  axes: readonly Axis[],
  { lengths, rubble }: Texture,
  point: readonly number[],
): Place {
  const at = axes.map(({ span, focus: [from, to], cliffs = [] }, axis) => {
    const inside = Math.min(to, Math.max(from, point[axis]));
    const width = to - from;
    const past = point[axis] - inside;
    // A response levels off gradually, so the first steps outside the focus still count in full.
    const beyond = past / (width + 2 * Math.abs(past)) + past / (span[1] - span[0]);
    let climbed = 0;
    for (const cliff of cliffs) {
      const share = (point[axis] - cliff.from) / (cliff.to - cliff.from);
      climbed += cliff.extra * Math.min(1, Math.max(0, share));
    }
    return ((inside - from) / width + beyond + climbed) / lengths[axis];
  });
  return { at, rubble: rubble * nearnessToSteeps(axes[0], point[0]) };
}

/** From 1 on a steep stretch to 0 far from any. */
function nearnessToSteeps({ focus: [low, high], steeps = [] }: Axis, x: number): number {
  let gap = Infinity;
  for (const { from, to } of steeps) gap = Math.min(gap, Math.max(0, from - x, x - to));
  const reaches = gap / (high - low) / RUBBLE_REACH;
  return 1 / (1 + reaches * reaches);
}

/** The covariance of the response at two places, before any measurement. */
export function covariance({ smooth, rough, quirk }: Texture, a: Place, b: Place): number {
  let squares = 0;
  for (let axis = 0; axis < a.at.length; axis++) {
    const gap = a.at[axis] - b.at[axis];
    squares += gap * gap;
  }
  const distance = Math.sqrt(5 * squares);
  // Matérn 5/2, plus a constant for the unknown level, plus a Cauchy kernel with a sharp peak.
  const trend = 1 + (1 + distance + distance * distance / 3) * exp(-distance);
  const near = 1 / (1 + ROUGH_DETAIL * distance / 3);
  return smooth * smooth * trend + (rough * rough + a.rubble * b.rubble) * near * near * near +
    (squares < 1e-18 ? quirk * quirk : 0);
}

/** The response at `point`. */
export function predict(response: Response, point: readonly number[]): Prediction {
  const { axes, texture, places, factor, residuals, prior, rate } = response;
  const here = placeOf(axes, texture, point);
  const known = solveLower(factor, places.map((other) => covariance(texture, here, other)));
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
