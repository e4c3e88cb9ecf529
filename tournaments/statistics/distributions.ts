import { atan2, exp } from "../../arenas/portable_math.ts";

/** How often an interval, or a family of them, may miss. */
export const ALPHA = 0.05;

/** Past this many degrees of freedom, a short series in the normal value is good to six places. */
const MANY_DEGREES = 300;

/** By family, then by degrees of freedom. */
const known = new Map<number, Map<number, number>>();

/**
 * How many standard errors a two-sided interval reaches: Student's t, or the normal value for
 * infinite `degrees` of freedom. Each of a `family` of intervals takes its share of `ALPHA`.
 */
export function criticalValue(degrees: number = Infinity, family: number = 1): number {
  if (!known.has(family)) known.set(family, new Map());
  let value = known.get(family)!.get(degrees);
  if (value === undefined) {
    const level = 1 - ALPHA / Math.max(1, family);
    value = degrees === Infinity
      ? solve(normalWithin, level)
      : degrees > MANY_DEGREES
      ? widened(criticalValue(Infinity, family), degrees)
      : solve((t) => studentWithin(t, degrees), level);
    known.get(family)!.set(degrees, value);
  }
  return value;
}

/** Where a rising function reaches `level`. */
function solve(rising: (x: number) => number, level: number): number {
  let high = 1;
  while (rising(high) < level) high *= 2;
  let low = 0;
  for (let halving = 0; halving < 52; halving++) {
    const middle = (low + high) / 2;
    if (rising(middle) < level) low = middle;
    else high = middle;
  }
  return high;
}

/** The chance that a standard normal variable is within `z` of 0. */
function normalWithin(z: number): number {
  let sum = 0;
  for (let term = z, odd = 3; sum + term > sum; term *= z * z / odd, odd += 2) sum += term;
  return sum * exp(-z * z / 2) * Math.sqrt(2 / Math.PI);
}

/** The same for Student's t, by the finite series that whole degrees of freedom allow. */
function studentWithin(t: number, degrees: number): number {
  const cosineSquared = degrees / (degrees + t * t);
  const sine = t / Math.sqrt(degrees + t * t);
  const odd = degrees % 2;
  let sum = 0;
  let term = odd ? Math.sqrt(cosineSquared) : 1;
  for (let power = odd; power <= degrees - 2; power += 2) {
    sum += term;
    term *= cosineSquared * (power + 1) / (power + 2);
  }
  return odd ? (atan2(t, Math.sqrt(degrees)) + sine * sum) * 2 / Math.PI : sine * sum;
}

/** Fisher's expansion of t about the normal value `z`. */
function widened(z: number, degrees: number): number {
  const s = z * z;
  const third = (((3 * s + 19) * s + 17) * s - 15) / 384;
  const second = ((5 * s + 16) * s + 3) / 96;
  return z * (1 + ((s + 1) / 4 + (second + third / degrees) / degrees) / degrees);
}
