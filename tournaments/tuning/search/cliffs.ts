import type { Span } from "./problem.ts";

/** A short stretch in which a response jumps, and how much longer it is taken to be. */
export interface Cliff {
  readonly from: number;
  readonly to: number;
  /** In widths of the axis's focus. */
  readonly extra: number;
}

/** A measured value along one axis. */
export interface Height {
  readonly x: number;
  readonly value: number;
  readonly error: number;
}

/** A slope this many times the mean one is no longer part of the trend. */
const STEEP = 2.5;

/** How many readings on a cliff may lie between its foot and its top. */
const MOST_BETWEEN = 5;

/**
 * Where neighbouring values differ by more than noise and the trend explain. Stretching the axis
 * there keeps one jump, as where monsters match the hero's speed, from making all else look rough.
 */
export function cliffsIn(heights: readonly Height[], focus: Span): Cliff[] {
  return steeperThan(STEEP, heights, focus);
}

/** The one stretch with the steepest slope that noise cannot explain, if there is any. */
export function steepestIn(heights: readonly Height[], focus: Span): Cliff[] {
  return steeperThan(0, heights, focus).slice(0, 1);
}

/** Stretches apart, steepest first, whose slope is over `times` the mean one. */
function steeperThan(times: number, heights: readonly Height[], [low, high]: Span): Cliff[] {
  const sorted = heights.toSorted((a, b) => a.x - b.x);
  const values = sorted.map(({ value }) => value);
  const range = Math.max(...values) - Math.min(...values);
  const candidates = sorted.flatMap((a, index) =>
    sorted.slice(index + 1, index + 2 + MOST_BETWEEN).map((b) => {
      const noise = 3 * Math.sqrt(a.error * a.error + b.error * b.error);
      const drop = Math.abs(b.value - a.value) / range;
      const excess = drop - noise / range - times * (b.x - a.x) / (high - low);
      return { from: a.x, to: b.x, extra: 2 * drop, steepness: excess / (b.x - a.x) };
    })
  );
  const cliffs: Cliff[] = [];
  const steep = candidates.filter(({ from, to, steepness }) => from < to && steepness > 0);
  for (const { from, to, extra } of steep.sort((a, b) => b.steepness - a.steepness)) {
    if (cliffs.every((other) => to <= other.from || from >= other.to)) {
      cliffs.push({ from, to, extra });
    }
  }
  return cliffs;
}
