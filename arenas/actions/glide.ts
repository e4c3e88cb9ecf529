import type { Action } from "./action.ts";

/** A place on a board. */
export interface Point {
  x: number;
  y: number;
}

/** Moves `point` straight toward (x, y) by `stride`, or exactly onto it if that is no farther. */
export function strideToward(point: Point, x: number, y: number, stride: number): void {
  const dx = x - point.x;
  const dy = y - point.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  // The margin keeps summed rounding from costing one more, vanishingly short, step.
  if (distance <= stride * (1 + 1e-9)) {
    point.x = x;
    point.y = y;
  } else {
    point.x += dx / distance * stride;
    point.y += dy / distance * stride;
  }
}

/** Something that can glide. */
export interface Glider extends Readonly<Point> {
  /** Spends this turn going straight toward (x, y) at its own speed, as `strideToward` does. */
  glideToward(x: number, y: number): void;
}

/** A straight line at constant speed, ending exactly on the destination. */
export class Glide implements Action {
  readonly #glider: Glider;
  readonly #destination: () => Readonly<Point>;
  #x = 0;
  #y = 0;

  /** `destination` is asked each time that the glide starts. */
  constructor(glider: Glider, destination: () => Readonly<Point>) {
    this.#glider = glider;
    this.#destination = destination;
  }

  start(): void {
    const { x, y } = this.#destination();
    this.#x = x;
    this.#y = y;
  }

  update(): boolean {
    if (this.#glider.x === this.#x && this.#glider.y === this.#y) return true;
    this.#glider.glideToward(this.#x, this.#y);
    return false;
  }

  aim(): readonly [number, number] {
    return [this.#x, this.#y];
  }
}
