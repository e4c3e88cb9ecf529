import type { Knob, Span } from "./problem.ts";

/** The evenly spaced values that may be tried for one coordinate. They print exactly. */
export interface Lattice {
  readonly low: number;
  readonly high: number;
  readonly step: number;
}

/** How many steps a knob's bounds have at the finest rounding that an answer may use. */
export const FINEST = 2000;

/** The widest power of ten that cuts `span` into at least `steps`. */
export function decimalLattice([low, high]: Span, steps: number): Lattice {
  const exponent = ((high - low) / steps).toExponential().split("e")[1];
  return { low, high, step: Number(`1e${exponent}`) };
}

/** A knob's values, rounded to about `steps` in all. */
export function latticeOf(
  { low, high, integer }: Omit<Knob, "name" | "current">,
  steps: number = FINEST,
): Lattice {
  const lattice = decimalLattice([low, high], steps);
  return integer ? { low, high, step: Math.max(1, lattice.step) } : lattice;
}

/** The nearest value on the lattice, or the bound itself for a value beyond it. */
export function snap({ low, high, step }: Lattice, value: number): number {
  const steps = Math.round(value / step);
  // Dividing by a whole number gives 0.3, where multiplying gives 0.30000000000000004.
  const rounded = step < 1 ? steps / Math.round(1 / step) : steps * step;
  return Math.min(high, Math.max(low, rounded)) + 0;
}

/**
 * About `count` values from `from` to `to`. Between the ends they are round numbers, since those
 * are what designers type, and where a response is likeliest to do something odd.
 */
export function evenlySpaced(lattice: Lattice, [from, to]: Span, count: number): number[] {
  const unit = decimalLattice([from, to], count).step;
  const wanted = (to - from) / count;
  const round = [1, 2, 2.5, 5, 10].map((multiple) => multiple * unit)
    .reduce((a, b) => Math.abs(b - wanted) < Math.abs(a - wanted) ? b : a);
  const step = Math.max(lattice.step, round);
  const values = [from];
  for (let steps = Math.ceil(from / step + 0.4); (steps + 0.4) * step <= to; steps++) {
    values.push(steps * step);
  }
  return [...new Set([...values, to].map((value) => snap(lattice, value)))];
}

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19];

/** The most rules that can be fitted at once. Each more needs several times the rounds. */
export const MAX_TUNED_RULES: number = PRIMES.length;

/** One coordinate, from 0 to 1, of a point of the Halton sequence, which fills a box evenly. */
export function halton(index: number, axis: number): number {
  const base = PRIMES[axis];
  let value = 0;
  for (let rest = index + 1, unit = 1 / base; rest > 0; rest = Math.floor(rest / base)) {
    value += rest % base * unit;
    unit /= base;
  }
  return value;
}

/** `count` points that fill the lattices' box evenly. */
export function scatter(lattices: readonly Lattice[], count: number): number[][] {
  return Array.from({ length: count }, (_, index) =>
    lattices.map((lattice, axis) => {
      // Half a step wider on each side, so that the ends get their share of whole numbers.
      const { low, high, step } = lattice;
      return snap(lattice, low - step / 2 + halton(index, axis) * (high - low + step));
    }));
}

/** The greatest change of any knob between two sets of values, as a share of its bounds. */
export function distance(
  knobs: readonly Knob[],
  a: readonly number[],
  b: readonly number[],
): number {
  return Math.max(
    ...knobs.map(({ low, high }, knob) => Math.abs(a[knob] - b[knob]) / (high - low)),
  );
}
