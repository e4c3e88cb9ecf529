import type { Column } from "../results.ts";
import type { Sample } from "./intervals.ts";

/** So many squares of bytes still fit a 32-bit sum. */
const BYTES_AT_ONCE = 32_768;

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
    else if (values instanceof Uint8Array && this.#exact()) this.#addBytes(values);
    else this.#addNumbers(values);
  }

  /** Sums of whole numbers are exact, so that the faster order of adding gives the same bits. */
  #exact(): boolean {
    return [this.#origin, this.#sum, this.#squares].every(Number.isSafeInteger);
  }

  #addBytes(values: Uint8Array): void {
    const origin = this.#origin;
    for (let start = 0; start < values.length; start += BYTES_AT_ONCE) {
      const end = Math.min(values.length, start + BYTES_AT_ONCE);
      let sum = 0;
      let squares = 0;
      for (let round = start; round < end; round++) {
        const value = values[round];
        sum = sum + value | 0;
        squares = squares + Math.imul(value, value) | 0;
      }
      this.#sum += sum - (end - start) * origin;
      this.#squares += squares - 2 * origin * sum + (end - start) * origin * origin;
    }
    this.rounds += values.length;
  }

  #addNumbers(values: Column): void {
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
