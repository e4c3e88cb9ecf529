const GOLDEN_STEP = 0x9e3779b9 | 0;
const TWO_TO_THE_32 = 4294967296;

/** A one-to-one scramble of 32 bits. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/**
 * A seeded stream of random numbers, the same on every platform.
 *
 * It is a keyed counter, so starting a stream costs no warm-up: a short round starts six.
 *
 * ```ts
 * const random = new Random(7);
 * random.pick(["up", "down"]);
 * ```
 */
export class Random {
  #counter = 0;
  #key = 0;

  /** `seed` is a whole number from 0 to 2^53 - 1. */
  constructor(seed: number = 1) {
    this.#counter = scramble((seed | 0) + GOLDEN_STEP | 0);
    this.#key = scramble(Math.floor(seed / TWO_TO_THE_32) ^ scramble(this.#counter + 1 | 0));
  }

  /** Restarts as the `index`th child stream of `parent`, which is left as it was. */
  branchFrom(parent: Random, index: number): this {
    this.#counter = scramble(parent.#counter + Math.imul(index + 1, GOLDEN_STEP) | 0);
    this.#key = scramble(parent.#key ^ this.#counter) + index | 0;
    return this;
  }

  /** Goes on from where `other` stands, without disturbing it. */
  copyFrom(other: Random): this {
    this.#counter = other.#counter;
    this.#key = other.#key;
    return this;
  }

  /** Restarts from two draws of `source`, so that each call gives a different stream. */
  drawFrom(source: Random): this {
    this.#counter = source.bits();
    this.#key = source.bits();
    return this;
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    this.#counter = this.#counter + GOLDEN_STEP | 0;
    return scramble(Math.imul(this.#counter ^ (this.#counter >>> 15), 0x2c1b3c6d) ^ this.#key);
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    return (this.bits() >>> 0) / TWO_TO_THE_32;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return this.next() * count | 0;
  }

  /** A number from `low` up to `high`. */
  between(low: number, high: number): number {
    return low + this.next() * (high - low);
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** One of `items`, each as likely as the rest. */
  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Shuffles `items` in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}
