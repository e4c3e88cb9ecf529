import { halton, type Lattice, snap } from "./lattice.ts";

/** A point and what it costs. */
export interface Optimum {
  readonly point: readonly number[];
  readonly cost: number;
}

/** How many of the cheapest starts are followed downhill. */
const DESCENTS = 3;

/**
 * The cheapest point that can be found on the lattices. It takes no gradient, since a response may
 * have jumps, and follows several starts, since it may have several valleys.
 */
export function minimize(
  lattices: readonly Lattice[],
  costOf: (point: readonly number[]) => number,
  starts: readonly (readonly number[])[],
): Optimum {
  const seen = new Map<number, Optimum>();
  const visit = (near: readonly number[]): Optimum => {
    const point = near.map((value, axis) => snap(lattices[axis], value));
    // A number is far quicker to look up than text, and a rare clash only leaves one point untried.
    const key = point.reduce((mixed, value) => mixed * Math.PI + value);
    let visited = seen.get(key);
    if (!visited) seen.set(key, visited = { point, cost: costOf(point) });
    return visited;
  };
  const cheapest = [...new Set(starts.map(visit))].sort((a, b) => a.cost - b.cost);
  return cheapest.slice(0, DESCENTS).map((start) => descend(lattices, visit, start))
    .reduce((best, other) => other.cost < best.cost ? other : best);
}

/** Tries a box of points around the best so far, and halves the box when none is better. */
function descend(
  lattices: readonly Lattice[],
  visit: (near: readonly number[]) => Optimum,
  start: Optimum,
): Optimum {
  const tries = 4 + 4 * lattices.length;
  let best = start;
  let drawn = 0;
  for (let share = 1 / 8, moves = 0;; moves++) {
    const radii = lattices.map(({ low, high, step }) => Math.max(1.5 * step, share * (high - low)));
    const from = best;
    for (let attempt = 0; attempt < tries; attempt++, drawn++) {
      const offset = radii.map((radius, axis) => radius * (2 * halton(drawn, axis) - 1));
      for (const sign of [1, -1]) {
        const tried = visit(best.point.map((value, axis) => value + sign * offset[axis]));
        if (tried.cost < best.cost) best = tried;
      }
    }
    if (best !== from && moves % 3 < 2) continue;
    if (radii.every((radius, axis) => radius === 1.5 * lattices[axis].step)) return best;
    share /= 2.5;
  }
}
