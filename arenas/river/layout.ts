import type { Point } from "../actions/glide.ts";
import type { RiverRules } from "./rules.ts";

/** How far the boat travels, in paces. */
const VOYAGE = 6;
/** The most people in a row on a bank. */
const ROW = 10;

// The kinds of people.
export const PRIESTS = 0;
export const DEVILS = 1;

/** Where things stand. The river's middle is the origin, and the near bank is on the left. */
export class Layout {
  /** The distance of each shore from the middle. */
  readonly shore: number;
  readonly width: number;
  readonly height: number;
  readonly #seats: number;

  constructor({ pairs, boat }: RiverRules) {
    this.#seats = boat;
    this.shore = (VOYAGE + boat) / 2;
    this.width = 2 * (this.shore + Math.min(pairs, ROW) + 1);
    this.height = 2 * Math.ceil(pairs / ROW) + 3;
  }

  /** `bank` is -1 for the near one and 1 for the far one. */
  spot(bank: number, kind: number, person: number): Point {
    const row = 1 + Math.floor(person / ROW);
    return { x: bank * (this.shore + 1 + person % ROW), y: kind === PRIESTS ? -row : row };
  }

  jetty(bank: number): Point {
    return { x: bank * (this.shore + 0.5), y: 0 };
  }

  mooring(bank: number): Point {
    return { x: bank * VOYAGE / 2, y: 0 };
  }

  /** The first to board goes farthest in, and so is the first to land. */
  seat(bank: number, boardedAt: number, order: number): Point {
    return { x: this.mooring(bank).x + boardedAt * (order - (this.#seats - 1) / 2), y: 0 };
  }
}
