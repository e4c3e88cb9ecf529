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

/** An action that goes to a place. `destination` is asked where that is each time that it starts. */
export abstract class Journey<Traveller> implements Action {
  protected readonly traveller: Traveller;
  protected readonly goal: Point = { x: NaN, y: NaN };
  readonly #destination: () => Readonly<Point>;

  constructor(traveller: Traveller, destination: () => Readonly<Point>) {
    this.traveller = traveller;
    this.#destination = destination;
  }

  start(): void {
    const { x, y } = this.#destination();
    this.goal.x = x;
    this.goal.y = y;
  }

  abstract update(): boolean;

  aim(): readonly [number, number] {
    return [this.goal.x, this.goal.y];
  }
}

/** A straight line at constant speed, ending exactly on the destination. */
export class Glide extends Journey<Glider> {
  update(): boolean {
    const { traveller, goal } = this;
    if (traveller.x === goal.x && traveller.y === goal.y) return true;
    traveller.glideToward(goal.x, goal.y);
    return false;
  }
}
