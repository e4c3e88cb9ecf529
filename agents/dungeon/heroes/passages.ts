// The maze that a hero is thinking about. V8 indexes a module's constant array in half the
// instructions of an object's, so all heroes share one. That is safe because thinking is never
// interrupted, and each decision opens its own maze first.
import { DIRECTIONS, type MoveSet, onwardFrom } from "../../../arenas/dungeon/directions.ts";
import { MAX_MAP_SIDE } from "../../../arenas/dungeon/layout.ts";
import type { Maze } from "../../../arenas/dungeon/maze.ts";

/** A monster's reach is charted on a square of this side, which wraps round on larger maps. */
const WINDOW_SIDE = 32;
export const SLOTS = WINDOW_SIDE * WINDOW_SIDE;
export const MOST_CELLS = MAX_MAP_SIDE * MAX_MAP_SIDE;

const SLOT_MASK = SLOTS - 1;
const EXITS_SHIFT = 16;
const SLOT_SHIFT = 20;
const SWORD_FLAG = 1 << 30;

/** For each set of exits: four bits for the ways on with each heading, then the exits. */
const WAYS = Int32Array.from(
  { length: 16 },
  (_, exits) =>
    DIRECTIONS.reduce<number>(
      (ways, heading) => ways | onwardFrom(exits, heading) << 4 * heading,
      exits << EXITS_SHIFT,
    ),
);

/** All that a search needs to know of one cell, in one word. */
export type Passage = number;

const words = new Int32Array(MOST_CELLS);
const strides = new Int32Array(4);

/** Makes a maze the one that is thought about. `mapped` comes from `mapPassages`. */
export function usePassages(maze: Maze, mapped: Int32Array): void {
  words.set(mapped);
  for (const way of DIRECTIONS) strides[way] = maze.neighbour(0, way);
}

export function passageAt(cell: number): Passage {
  return words[cell];
}

export function beside(cell: number, way: number): number {
  return cell + strides[way] | 0;
}

export function exitsOf(passage: Passage): MoveSet {
  return passage >> EXITS_SHIFT & 15;
}

/** Where one who arrives with `heading` may go on without reversing. */
export function onwardOf(passage: Passage, heading: number): MoveSet {
  return passage >> (heading << 2) & 15;
}

/** Its place in a window of a monster's reach. */
export function slotOf(passage: Passage): number {
  return passage >> SLOT_SHIFT & SLOT_MASK;
}

export function hadSword(passage: Passage): boolean {
  return (passage & SWORD_FLAG) !== 0;
}

/** Writes a passage for each cell of a maze. */
export function mapPassages(maze: Maze, into: Int32Array): void {
  for (let y = 0, cell = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++, cell++) {
      const slot = y % WINDOW_SIDE * WINDOW_SIDE + x % WINDOW_SIDE;
      into[cell] = slot << SLOT_SHIFT | WAYS[maze.exits(cell)];
    }
  }
  for (const { x, y } of maze.swords) into[maze.cellAt(x, y)] |= SWORD_FLAG;
}
