import * as tolerances from "./tolerances.ts";

const { INSTANT } = tolerances;

/**
 * Says whose run ends first, the lowest number within one instant. It is a knockout bracket, so a
 * change replays only one monster's matches, and those without a branch to mispredict.
 */
export class MonsterQueue {
  readonly #size: number;
  readonly #dues: number[] = [];
  /** The bracket: node 1 is the final, and monster `m` enters at `size + m`. */
  readonly #winners: number[] = [];

  constructor(monsters: number) {
    let size = 1;
    while (size < monsters) size *= 2;
    this.#size = size;
    for (let monster = 0; monster < size; monster++) this.#dues.push(Infinity);
    for (let node = 0; node < 2 * size; node++) this.#winners.push(Math.max(0, node - size));
    for (let node = size - 1; node > 0; node--) this.#winners[node] = this.#winners[2 * node];
  }

  /** Counted from 0. */
  get first(): number {
    return this.#winners[1];
  }

  set(monster: number, due: number): void {
    const dues = this.#dues;
    const winners = this.#winners;
    dues[monster] = due;
    let best = monster;
    for (let node = this.#size + monster; node > 1; node >>= 1) {
      const rival = winners[node ^ 1];
      const rivalsEdge = ((node & 1) * 2 - 1) * INSTANT;
      best ^= (best ^ rival) & -+(dues[rival] < dues[best] + rivalsEdge);
      winners[node >> 1] = best;
    }
  }

  copyFrom(other: MonsterQueue): void {
    for (let node = 0; node < this.#size; node++) {
      this.#dues[node] = other.#dues[node];
      this.#winners[node] = other.#winners[node];
    }
  }
}
