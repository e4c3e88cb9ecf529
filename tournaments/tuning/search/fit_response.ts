import { log } from "../../../arenas/portable_math.ts";
import { dot, factorize, solveLower, type Triangle } from "./cholesky.ts";
import { cliffsIn, type Height, steepestIn } from "./cliffs.ts";
import {
  type Axis,
  covariance,
  placeOf,
  type Response,
  stretchRate,
  type Texture,
} from "./response.ts";
import { correlations, type Sample } from "./sample.ts";

/** A sample and where it was taken. */
export interface Reading {
  readonly point: readonly number[];
  readonly sample: Sample;
}

/** What a response is fitted under. */
export interface Frame {
  readonly rate: boolean;
  readonly axes: readonly Axis[];
  /** The least `quirk`, so that no point is taken as exactly known from its neighbours. */
  readonly leastQuirk: number;
}

/** What `lengths` are thought to be before any measurement, give or take a factor of three. */
const USUAL_LENGTH = 0.7;

/** The same for `rough` on a single axis, in least quirks. `rubble` may be nine times that. */
const USUAL_ROUGHNESS = 3.5;

/**
 * The response that makes the readings most likely. `waves` are groups of readings that played the
 * same rounds, and so share their luck. `from` is an earlier fit's texture, to start from.
 */
export function fitResponse(
  frame: Frame,
  waves: readonly (readonly Reading[])[],
  from?: Texture,
): Response {
  const { rate, leastQuirk } = frame;
  const readings = waves.flat();
  const values = readings.map(({ sample }) => rate ? stretchedMean(sample) : sample.mean);
  const prior = values.length ? values.reduce((sum, value) => sum + value) / values.length : 0;
  const centred = values.map((value) => value - prior);
  const noise = noiseOf(waves, rate);
  const heights = readings.map(({ point: [x] }, at) => (
    { x, value: values[at], error: Math.sqrt(noise[at][at]) }
  ));
  const axes = frame.axes.length > 1 ? frame.axes : [charted(frame.axes[0], heights)];

  const attempt = (texture: Texture): { response: Response; surprise: number } => {
    const places = readings.map(({ point }) => placeOf(axes, texture, point));
    const factor = factorize(
      noise.map((row, i) => row.map((own, j) => own + covariance(texture, places[i], places[j]))),
    );
    const residuals = solveLower(factor, centred);
    const surprise = dot(residuals, residuals) + oddnessOf(texture, leastQuirk) +
      factor.reduce((sum, row, index) => sum + 2 * log(row[index]), 0);
    return { response: { rate, axes, texture, prior, places, factor, residuals }, surprise };
  };

  const spread = Math.max(4 * leastQuirk, Math.sqrt(dot(centred, centred) / values.length) || 1);
  let best = attempt(
    from ?? {
      lengths: axes.map(() => USUAL_LENGTH),
      smooth: spread,
      rough: Math.max(leastQuirk, spread / (axes.length > 1 ? 16 : 64)),
      rubble: Math.max(leastQuirk, spread / 16),
      quirk: leastQuirk,
    },
  );
  for (let sweep = 0; sweep < (from ? 1 : 2); sweep++) {
    for (const change of changesTo(axes.length, leastQuirk, spread / 2)) {
      for (const by of [0.6, 1 / 0.6]) {
        const start = best;
        for (let step = 0; step < 12; step++) {
          const tried = attempt(change(best.response.texture, by));
          if (!(tried.surprise < best.surprise - 0.1)) break;
          best = tried;
        }
        if (best !== start) break;
      }
    }
  }
  return best.response;
}

/** How unusual a texture is, in squared standard deviations. */
function oddnessOf({ lengths, rough, rubble }: Texture, leastQuirk: number): number {
  const usual = USUAL_ROUGHNESS * leastQuirk;
  const oddities = lengths.map((length) => log(length / USUAL_LENGTH));
  // With more axes no cliffs are charted, and `rough` has to stand for them.
  if (lengths.length === 1) oddities.push(log(rough / usual), log(rubble / usual) / 2);
  return dot(oddities, oddities);
}

/** An axis with its cliffs and steeps, unless it has been given some. */
function charted(axis: Axis, heights: readonly Height[]): Axis {
  if (axis.cliffs) return axis;
  const cliffs = cliffsIn(heights, axis.focus);
  return { ...axis, cliffs, steeps: cliffs.length > 0 ? cliffs : steepestIn(heights, axis.focus) };
}

type Change = (texture: Texture, by: number) => Texture;

function changesTo(axes: number, leastQuirk: number, leastSmooth: number): Change[] {
  const lengthOf = (axis: number): Change => (texture, by) => ({
    ...texture,
    lengths: texture.lengths.with(axis, texture.lengths[axis] * by),
  });
  const sizeOf =
    (part: Exclude<keyof Texture, "lengths">, least: number): Change => (texture, by) => ({
      ...texture,
      [part]: Math.max(least, texture[part] * by * by),
    });
  return [
    ...Array.from({ length: axes }, (_, axis) => lengthOf(axis)),
    ...axes === 1 ? [sizeOf("rubble", leastQuirk)] : [],
    sizeOf("rough", leastQuirk),
    sizeOf("quirk", leastQuirk),
    sizeOf("smooth", leastSmooth),
  ];
}

/** The covariance of the readings' sampling errors. Different waves are independent. */
function noiseOf(waves: readonly (readonly Reading[])[], rate: boolean): Triangle {
  const noise: number[][] = [];
  for (const wave of waves) {
    const before = Array<number>(noise.length).fill(0);
    const errors = wave.map(({ sample }) => rate ? stretchedError(sample) : sample.error);
    correlationsOf(wave).forEach((row, i) =>
      noise.push([...before, ...row.map((shared, j) => shared * errors[i] * errors[j])])
    );
  }
  return noise;
}

const knownCorrelations = new WeakMap<readonly Reading[], Triangle>();

function correlationsOf(wave: readonly Reading[]): Triangle {
  const known = knownCorrelations.get(wave) ?? correlations(wave.map(({ sample }) => sample));
  knownCorrelations.set(wave, known);
  return known;
}

/** A quarter of a round on each side keeps a thin sample from being stretched toward 0 or 1. */
function stretchedMean({ mean, worth }: Sample): number {
  return stretchRate((mean * worth + 1 / 4) / (worth + 1 / 2));
}

/** The standard error of `stretchedMean`. */
function stretchedError({ mean, worth }: Sample): number {
  return (Math.sqrt(mean) + Math.sqrt(1 - mean)) / Math.sqrt(4 * worth);
}
