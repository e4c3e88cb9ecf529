import {
  allows,
  type Direction,
  DOWN,
  LEFT,
  type MoveSet,
  opposite,
  RIGHT,
  UP,
} from "./directions.ts";
import * as tolerances from "./tolerances.ts";

const { HAIR } = tolerances;

/** The part of a view that steering needs. */
export interface Crossroads {
  readonly x: number;
  readonly y: number;
  readonly onward: MoveSet;
}

/**
 * Takes the earliest of these that is neither a wall nor a reversal: `first`, `second`, the
 * opposite of `second`, the opposite of `first`. In a dead end it reverses.
 */
export function steerByWishes(onward: MoveSet, first: Direction, second: Direction): Direction {
  if (allows(onward, first)) return first;
  if (allows(onward, second)) return second;
  return allows(onward, opposite(second)) ? opposite(second) : opposite(first);
}

const LEFTWARD = 1;
const DOWNWARD = 2;
const SIDEWAYS = 4;

// The choice is as good as random to the processor, so a table beats the branches that define it.
const CHOICES = Uint8Array.from({ length: 16 * 8 }, (_, entry) => {
  const horizontal = entry & LEFTWARD ? LEFT : RIGHT;
  const vertical = entry & DOWNWARD ? DOWN : UP;
  return entry & SIDEWAYS
    ? steerByWishes(entry >> 3, horizontal, vertical)
    : steerByWishes(entry >> 3, vertical, horizontal);
});

/** The monsters' way to head for a point: along the longer gap first, with walls ignored. */
export function steerToward(view: Crossroads, x: number, y: number): Direction {
  const dx = x - view.x;
  const dy = y - view.y;
  const bearing = +(dx < -HAIR) * LEFTWARD | +(dy > HAIR) * DOWNWARD |
    +(Math.abs(dx) > Math.abs(dy) + HAIR) * SIDEWAYS;
  return CHOICES[view.onward << 3 | bearing] as Direction;
}
