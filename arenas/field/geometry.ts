import type { Point } from "../actions/glide.ts";

const FULL_TURN = 2 * Math.PI;

/** The same direction as `angle`, from -π to π. */
export function wrapAngle(angle: number): number {
  return Math.abs(angle) <= Math.PI ? angle : angle - FULL_TURN * Math.round(angle / FULL_TURN);
}

export function squaredDistance(from: Readonly<Point>, to: Readonly<Point>): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return dx * dx + dy * dy;
}

export function distance(from: Readonly<Point>, to: Readonly<Point>): number {
  return Math.sqrt(squaredDistance(from, to));
}

/** The nearest number from 0 to `limit`. */
export function within(value: number, limit: number): number {
  return Math.max(0, Math.min(value, limit));
}
