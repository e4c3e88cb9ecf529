import type { Column } from "../results.ts";
import { ROUNDING, type Sample } from "./intervals.ts";
import { Moments } from "./moments.ts";
import { grainOf, type Part, type Survey } from "./survey.ts";

/** The most entrants in one list for which pairing is worked out, with ratings and Nash averages. */
export const MAX_PAIRED_ENTRANTS = 200;

/** A weighted sum of means, as pairs of an index and its factor. */
export type Contrast = readonly (readonly [index: number, factor: number])[];

/**
 * The means of several pools on the same rounds, with their covariances, from which any difference
 * between them follows. Each pool has one reading, with a value in every round.
 */
export class JointMeans {
  readonly each: readonly Moments[];

  /** Sums of products of the distances from each pool's first value, in a lower triangle. */
  readonly #products?: Float64Array[];
  readonly #origins: number[] = [];
  readonly #distances: Float64Array[] = [];
  #arrived = 0;

  static of<Source, Piece>(
    survey: Survey<Source, Piece>,
    pools: readonly (readonly Part<Source, Piece>[])[],
  ): JointMeans {
    const joint = new JointMeans(pools.map(grainOf));
    if (joint.#products) survey.reserve(pools.length);
    pools.forEach((parts, pool) => survey.feed(parts, [{ add: (all) => joint.#add(pool, all) }]));
    return joint;
  }

  private constructor(grains: readonly number[]) {
    this.each = grains.map((grain) => new Moments(grain));
    if (grains.length > 1 && grains.length <= MAX_PAIRED_ENTRANTS) {
      this.#products = grains.map((_, pool) => new Float64Array(pool));
    }
  }

  /** The sum over rounds of the product of two pools' distances from their means. */
  scatter(one: number, other: number): number {
    if (one === other) return this.each[one].scatter;
    const offset = (pool: number): number => this.each[pool].mean - this.#origins[pool];
    return this.#products![Math.max(one, other)][Math.min(one, other)] -
      this.each[one].rounds * offset(one) * offset(other);
  }

  /** The sample of `one` less `other`. */
  between(one: number, other: number): Sample {
    return this.contrast([[one, 1], [other, -1]]);
  }

  /** The sample of a weighted sum of the pools. With too many to pair, its scatter is the worst. */
  contrast(terms: Contrast): Sample {
    let mean = 0;
    let size = 0;
    let grain = 0;
    let scatter = 0;
    for (const [one, factor] of terms) {
      mean += factor * this.each[one].mean;
      size += Math.abs(factor * this.each[one].mean);
      grain = Math.max(grain, Math.abs(factor) * this.each[one].grain);
      for (const [other, otherFactor] of terms) {
        scatter += this.#products
          ? factor * otherFactor * this.scatter(one, other)
          : Math.abs(factor * otherFactor) *
            Math.sqrt(this.each[one].scatter * this.each[other].scatter);
      }
    }
    return {
      rounds: this.each[0].rounds,
      mean: Math.abs(mean) < ROUNDING * size ? 0 : mean,
      scatter: Math.max(0, scatter),
      grain,
      signed: true,
    };
  }

  #add(pool: number, values: Column): void {
    this.each[pool].add(values);
    if (!this.#products) return;
    const origin = this.#origins[pool] ??= values[0];
    if (this.#distances[pool]?.length !== values.length) {
      this.#distances[pool] = new Float64Array(values.length);
    }
    const distances = this.#distances[pool];
    distances.set(values);
    for (let round = 0; round < distances.length; round++) distances[round] -= origin;
    if (++this.#arrived < this.each.length) return;
    this.#arrived = 0;
    this.#products.forEach((row, one) =>
      row.forEach((sum, other) =>
        row[other] = addProducts(sum, this.#distances[one], this.#distances[other])
      )
    );
  }
}

/** How many pairs so many things make. */
export function pairsAmong(count: number): number {
  return count * (count - 1) / 2;
}

function addProducts(sum: number, left: Float64Array, right: Float64Array): number {
  for (let round = 0; round < left.length; round++) sum += left[round] * right[round];
  return sum;
}
