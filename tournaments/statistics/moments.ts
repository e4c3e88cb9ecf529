import type { Column } from "../results.ts";
import type { Sample } from "./intervals.ts";

/** So many ones can be added in each byte of a word without a carry into the next. */
const WORDS_AT_ONCE = 255;

/**
 * The running mean and scatter of a value that each round gives. Rounds are added one by one and in
 * order, so the result is the same to the last bit however they are cut into pieces.
 */
export class Moments implements Sample {
  rounds = 0;
  signed = false;
  readonly grain: number;

  // Sums are taken of the distance from the first value, so that a large mean costs no precision.
  #origin = 0;
  #sum = 0;
  #squares = 0;
  // What rounds that lack some of their pool's matchups take from the sums of w, w² and w² × distance.
  #lostWeight = 0;
  #lostSquares = 0;
  #lostProducts = 0;

  constructor(grain: number = 1) {
    this.grain = grain;
  }

  /** The rounds, each counted by the share of its pool that gave a value. */
  get weight(): number {
    return this.rounds - this.#lostWeight;
  }

  get mean(): number {
    return this.constant && this.rounds > 0
      ? this.#origin
      : (this.#origin * this.weight + this.#sum) / this.weight;
  }

  /** For rounds of unequal weight, this is the ratio estimator's. */
  get scatter(): number {
    const { weight } = this;
    const offset = this.#sum / weight;
    const products = this.#sum - this.#lostProducts;
    const scatter = this.#squares - 2 * offset * products +
      offset * offset * (this.rounds - this.#lostSquares);
    const scale = this.rounds / weight;
    return Math.max(0, scatter) * scale * scale;
  }

  /** True if every round gave the same value. */
  get constant(): boolean {
    return this.#squares === 0;
  }

  /** Adds the next rounds, passing over NaN. `weights` are from 0 to 1, and 1 if left out. */
  add(values: Column, weights?: Float64Array): void {
    if (this.rounds === 0) {
      const first = values.findIndex((value) => !Number.isNaN(value));
      if (first < 0) return;
      this.#origin = values[first];
    }
    if (weights) this.#addWeighted(values, weights);
    else if (!this.#addRate(values)) this.#addNumbers(widened(values));
  }

  /** Counts a column of 0s and 1s, as most are. Whole sums are exact, so the bits are the same. */
  #addRate(values: Column): boolean {
    const origin = this.#origin;
    const exact = [origin, this.#sum, this.#squares].every(Number.isSafeInteger);
    const ones = exact && values instanceof Uint8Array ? countOnes(values) : undefined;
    if (ones === undefined) return false;
    this.#sum += ones - values.length * origin;
    this.#squares += ones - 2 * origin * ones + values.length * origin * origin;
    this.rounds += values.length;
    return true;
  }

  #addNumbers(values: Float64Array): void {
    const origin = this.#origin;
    let sum = this.#sum;
    let squares = this.#squares;
    let missing = 0;
    for (let round = 0; round < values.length; round++) {
      const value = values[round];
      if (!(value >= 0)) {
        if (Number.isNaN(value)) {
          missing++;
          continue;
        }
        this.signed = true;
      }
      const distance = value - origin;
      sum += distance;
      squares += distance * distance;
    }
    this.#sum = sum;
    this.#squares = squares;
    this.rounds += values.length - missing;
  }

  #addWeighted(values: Column, weights: Float64Array): void {
    for (let round = 0; round < values.length; round++) {
      const value = values[round];
      if (Number.isNaN(value)) continue;
      if (value < 0) this.signed = true;
      const weight = weights[round];
      const distance = weight * (value - this.#origin);
      this.rounds++;
      this.#sum += distance;
      this.#squares += distance * distance;
      this.#lostWeight += 1 - weight;
      this.#lostSquares += 1 - weight * weight;
      this.#lostProducts += (1 - weight) * distance;
    }
  }
}

let wide = new Float64Array(0);

/** A column as doubles, valid until the next call. A loop that sees several types boxes them. */
export function widened(column: Column): Float64Array {
  if (column instanceof Float64Array) return column;
  if (wide.length !== column.length) wide = new Float64Array(column.length);
  wide.set(column);
  return wide;
}

/** The sum of a column of 0s and 1s, four at a time. Undefined for any other column. */
function countOnes(values: Uint8Array): number | undefined {
  const words = new DataView(values.buffer, values.byteOffset, values.length);
  const whole = values.length & ~3;
  let ones = 0;
  for (let start = 0; start < whole; start += 4 * WORDS_AT_ONCE) {
    const end = Math.min(whole, start + 4 * WORDS_AT_ONCE);
    let lanes = 0;
    let bits = 0;
    for (let at = start; at < end; at += 4) {
      const word = words.getInt32(at, true);
      lanes = lanes + word | 0;
      bits |= word;
    }
    if (bits & ~0x01010101) return undefined;
    ones += (lanes & 255) + (lanes >>> 8 & 255) + (lanes >>> 16 & 255) + (lanes >>> 24);
  }
  const rest = values.subarray(whole);
  return rest.some((value) => value > 1) ? undefined : rest.reduce((sum, one) => sum + one, ones);
}
