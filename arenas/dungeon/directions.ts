import type { Random } from "../random.ts";

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
/** Stands still for `waitTime`. Only an agent with free moves may. */
export const WAIT = 4;

/** Clockwise from up. */
export type Direction = typeof UP | typeof RIGHT | typeof DOWN | typeof LEFT;
export type Move = Direction | typeof WAIT;
/**
 * Sets off in a direction and follows the corridor for `cells` cells, without being asked on the
 * way. It ends early at a junction, and may at other times, such as on a sword.
 */
export type Dash = { readonly direction: Direction; readonly cells: number };
export type DungeonAction = Move | Dash;
/** A set of moves, with bit `1 << move` for each. */
export type MoveSet = number;

export const DIRECTIONS: readonly Direction[] = [UP, RIGHT, DOWN, LEFT];

/** How x changes on one step. */
export function dxOf(direction: Direction): number {
  return (direction & 1) * (2 - direction) | 0;
}

/** How y changes on one step. It runs down. */
export function dyOf(direction: Direction): number {
  return (~direction & 1) * (direction - 1) | 0;
}

export function opposite(direction: Direction): Direction {
  return (direction ^ 2) as Direction;
}

export function allows(moves: MoveSet, move: Move): boolean {
  return (moves >> move & 1) === 1;
}

/** The lowest move of a set that is not empty. */
export function firstOf(moves: MoveSet): Move {
  return 31 - Math.clz32(moves & -moves) as Move;
}

export function hasChoice(moves: MoveSet): boolean {
  return (moves & moves - 1) !== 0;
}

/** Where an actor without free moves may go on: anywhere but back, unless that is the only way. */
export function onwardFrom(exits: MoveSet, heading: Direction): MoveSet {
  return exits & ~(1 << opposite(heading)) || exits;
}

const MOVES: readonly Move[] = [...DIRECTIONS, WAIT];
const LISTS = Array.from(
  { length: 32 },
  (_, moves) => Object.freeze(MOVES.filter((move) => allows(moves, move))),
);
/** Each list as a word, since frozen arrays are slow to index: its length, then 4 bits a move. */
const PACKED_LISTS = Int32Array.from(
  LISTS,
  (list) => list.reduceRight<number>((word, move) => word << 4 | move, 0) << 4 | list.length,
);

export function listOf(moves: MoveSet): readonly Move[] {
  return LISTS[moves];
}

/** The same as `random.pick(listOf(moves))`, and quicker. */
export function pickFrom(moves: MoveSet, random: Random): Move {
  const list = PACKED_LISTS[moves];
  return (list >> 4 >> (random.below(list & 15) << 2) & 15) as Move;
}
