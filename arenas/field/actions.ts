import type { Point } from "../actions/glide.ts";

/** The numbered actions. Up, right, down, left and standing have the dungeon's numbers. */
export const FIELD_ACTIONS = {
  up: 0,
  right: 1,
  down: 2,
  left: 3,
  stand: 4,
  upRight: 5,
  downRight: 6,
  downLeft: 7,
  upLeft: 8,
  /** The hero's blow, or a monster's throw. */
  attack: 9,
  /** Ends the death action of a monster that has been struck down. */
  vanish: 10,
} as const;

export const { stand: STAND, attack: ATTACK, vanish: VANISH } = FIELD_ACTIONS;

/** Each step's heading, by its number. That of standing is never used. */
export const HEADINGS: readonly number[] = [-2, 0, 2, 4, 0, -1, 1, 3, -3]
  .map((eighths) => eighths * Math.PI / 4);

/** An action that carries numbers. */
export interface Order {
  /** The way to turn, in radians clockwise from the right. */
  readonly heading: number;
  /** The share of its speed at which to advance along its heading, from 0 to 1. */
  readonly pace: number;
  /** True to strike or throw in its first tick. A blow lasts `blowTime`, standing. */
  readonly attack?: boolean;
  /** How many ticks it lasts, up to `LONGEST_ORDER`; 1 if left out. */
  readonly ticks?: number;
  /** In place of advancing: go straight toward this point at full speed, and stop on it. */
  readonly glide?: Readonly<Point> | null;
}

/** In place of an order: the game's own state machine steers the monster for one tick. */
export const AS_SENTINEL = "sentinel";

/** An action in the field. */
export type FieldAction = number | Order | typeof AS_SENTINEL;

const IN_THE_OPEN = Object.values(FIELD_ACTIONS);
const IN_A_LANE = [FIELD_ACTIONS.right, FIELD_ACTIONS.left, STAND, ATTACK, VANISH];

/** The numbered actions of one who is dying, or is not. */
export function legalActions(depth: number, dying: boolean): readonly number[] {
  const all = depth === 0 ? IN_A_LANE : IN_THE_OPEN;
  return Object.freeze(all.filter((action) => dying || action !== VANISH));
}

/** The most ticks that one order lasts. */
export const LONGEST_ORDER = 3600;
const WIDEST_ANGLE = 1e6;

/** Whether a value that an agent gave is a sound order. */
export function isOrder(value: unknown): value is Order {
  if (typeof value !== "object" || value === null) return false;
  const { heading, pace, attack, glide, ticks = 1 } = value as Order;
  return typeof heading === "number" && Math.abs(heading) <= WIDEST_ANGLE &&
    typeof pace === "number" && pace >= 0 && pace <= 1 &&
    Number.isInteger(ticks) && ticks >= 1 && ticks <= LONGEST_ORDER &&
    (attack === undefined || typeof attack === "boolean") &&
    (glide === undefined || glide === null || Number.isFinite(glide.x) && Number.isFinite(glide.y));
}
