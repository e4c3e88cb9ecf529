import type { Column } from "../results.ts";
import type { Spread } from "./summary.ts";

// A bin is a float's exponent and first five bits of fraction, so there are 32 to each doubling,
// found with one shift. Any 64 equal steps of a power of two are then made of whole bins.
const BIN_SHIFT = 15;
const MOST_STEPS = 64;
/** Shorter rounds share the first bin. */
const SHORTEST = 1 / 1024;
/** The share of rounds that the steps have to hold. */
const HELD = 0.99;

const bits = new DataView(new ArrayBuffer(8));

/** A histogram of how long rounds lasted, and how many of them ended in defeat. */
export class Durations {
  #min = Infinity;
  #max = -Infinity;
  #firstBin = 0;
  /** For each bin, the rounds that ended otherwise, then those that ended in defeat. */
  #counts = new Float64Array(0);

  /** Adds rounds, passing over NaN. `defeats` is 1 where a round ended in defeat. */
  add(durations: Float64Array, defeats?: Column): void {
    const [min, max] = rangeOf(durations);
    this.#cover(Math.min(this.#min, min), Math.max(this.#max, max));
    tally(this.#counts, this.#firstBin, durations, defeats);
  }

  /** Adds all of another histogram, with each of its rounds counted `weight` times. */
  merge(other: Durations, weight: number): void {
    this.#cover(Math.min(this.#min, other.#min), Math.max(this.#max, other.#max));
    const offset = 2 * (other.#firstBin - this.#firstBin);
    const counts = other.#counts;
    for (let at = 0; at < counts.length; at++) this.#counts[offset + at] += weight * counts[at];
  }

  /** Undefined if there were no rounds. `whole` says that durations are whole numbers. */
  spread({ whole, survival }: { whole: boolean; survival: boolean }): Spread | undefined {
    const total = this.#counts.reduce((sum, count) => sum + count, 0);
    if (total === 0) return undefined;
    const quantile = (share: number): number => {
      const value = this.#valueAfter(share * total);
      return Math.min(this.#max, Math.max(this.#min, whole ? Math.floor(value) : value));
    };
    const reach = quantile(HELD);
    let step = whole ? 1 : SHORTEST * 2;
    while (step * MOST_STEPS <= reach) step *= 2;
    const steps = this.#steps(step, total);
    return {
      min: this.#min,
      p5: quantile(0.05),
      q1: quantile(0.25),
      median: quantile(0.5),
      q3: quantile(0.75),
      p95: quantile(0.95),
      max: this.#max,
      step,
      shares: steps.shares,
      ...(survival && { survival: steps.survival }),
    };
  }

  #cover(min: number, max: number): void {
    if (min === this.#min && max === this.#max) return;
    const counts = new Float64Array(2 * (binOf(max) - binOf(min) + 1));
    if (this.#counts.length > 0) counts.set(this.#counts, 2 * (this.#firstBin - binOf(min)));
    [this.#min, this.#max, this.#firstBin, this.#counts] = [min, max, binOf(min), counts];
  }

  /** The duration that so many rounds were no longer than, with each bin's spread evenly over it. */
  #valueAfter(rounds: number): number {
    const counts = this.#counts;
    for (let at = 0; at < counts.length; at += 2) {
      const here = counts[at] + counts[at + 1];
      if (here >= rounds) {
        const bin = this.#firstBin + at / 2;
        return startOf(bin) + (startOf(bin + 1) - startOf(bin)) * Math.min(rounds / here, 1 - 1e-9);
      }
      rounds -= here;
    }
    return this.#max;
  }

  /** The life table: those censored in a bin count as at risk for half of it. */
  #steps(step: number, total: number): { shares: number[]; survival: number[] } {
    const counts = this.#counts;
    const length = Math.min(MOST_STEPS, Math.floor(Math.max(0, this.#max) / step) + 1);
    const shares: number[] = [];
    const survival: number[] = [];
    let playing = total;
    let undefeated = 1;
    for (let at = 0; shares.length < length;) {
      const before = playing;
      const endBin = binOf((shares.length + 1) * step) - this.#firstBin;
      for (; at < Math.min(counts.length, 2 * endBin); at += 2) {
        if (counts[at + 1] > 0) undefeated *= 1 - counts[at + 1] / (playing - counts[at] / 2);
        playing -= counts[at] + counts[at + 1];
      }
      shares.push(rounded((before - playing) / total));
      survival.push(rounded(undefeated));
    }
    return { shares, survival };
  }
}

/** The least and the greatest, passing over NaN. */
export function rangeOf(values: Float64Array): [number, number] {
  let min = Infinity;
  let max = -Infinity;
  for (let round = 0; round < values.length; round++) {
    if (values[round] < min) min = values[round];
    if (values[round] > max) max = values[round];
  }
  return [min, max];
}

/** Does as `binOf` for each duration, on its bits where they lie. */
function tally(
  counts: Float64Array,
  firstBin: number,
  durations: Float64Array,
  defeats?: Column,
): void {
  const words = new DataView(durations.buffer, durations.byteOffset, durations.byteLength);
  for (let round = 0; round < durations.length; round++) {
    if (Number.isNaN(durations[round])) continue;
    const bin = Math.max(0, (words.getInt32(8 * round + 4, true) >> BIN_SHIFT) - firstBin);
    counts[2 * bin + (defeats ? defeats[round] & 1 : 0)]++;
  }
}

function binOf(duration: number): number {
  bits.setFloat64(0, duration > SHORTEST ? duration : SHORTEST, true);
  return bits.getInt32(4, true) >> BIN_SHIFT;
}

function startOf(bin: number): number {
  bits.setInt32(0, bin << BIN_SHIFT);
  bits.setInt32(4, 0);
  return bits.getFloat64(0);
}

/** Four places are finer than a chart can show, and keep a large report small. */
function rounded(share: number): number {
  return Math.max(0, Math.round(share * 1e4) / 1e4);
}
