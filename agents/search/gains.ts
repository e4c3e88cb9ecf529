import type { Random } from "../../arenas/random.ts";
import type { Tree } from "./tree.ts";

/** Actions that share a slot only blur each other's figure. */
const SLOTS = 512;

/** Above any real gain, so that every action gets tried. */
const UNKNOWN = 2;

/**
 * What each seat's actions have lately done to its estimate, wherever in a playout they came.
 * Playouts that follow it pass up blunders, and pay for no look ahead.
 */
export class Gains {
  readonly #gains = new Float64Array(SLOTS);
  readonly #tree: Tree;

  /** `tree` gives actions their codes. */
  constructor(tree: Tree) {
    this.#tree = tree;
  }

  clear(): void {
    this.#gains.fill(UNKNOWN);
  }

  learn(seat: number, action: unknown, gain: number): void {
    const slot = this.#slotOf(seat, action);
    const before = this.#gains[slot];
    this.#gains[slot] = before === UNKNOWN ? gain : (before + gain) / 2;
  }

  /** The action that has gained most. A random starting point breaks ties. */
  best(seat: number, legal: readonly unknown[], random: Random): unknown {
    let index = random.below(legal.length);
    let choice = index;
    let most = -Infinity;
    for (let left = legal.length; left > 0; left--) {
      const gain = this.#gains[this.#slotOf(seat, legal[index])];
      if (gain > most) {
        most = gain;
        choice = index;
      }
      if (++index === legal.length) index = 0;
    }
    return legal[choice];
  }

  #slotOf(seat: number, action: unknown): number {
    return (seat * 257 + this.#tree.codeOf(action)) & (SLOTS - 1);
  }
}
