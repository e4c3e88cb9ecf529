// The maze that a hero is thinking about. V8 indexes a module's constant array in half the
// instructions of an object's, so all heroes share one. That is safe because thinking is never
// interrupted, and each decision opens its own maze first.
import {
  type Direction,
  DIRECTIONS,
  firstOf,
  type MoveSet,
  onwardFrom,
} from "../../../arenas/dungeon/directions.ts";
import { MAX_MAP_SIDE } from "../../../arenas/dungeon/layout.ts";
import type { Maze } from "../../../arenas/dungeon/maze.ts";

/** A monster's reach is charted on a square of this side, which wraps round on larger maps. */
const WINDOW_SIDE = 32;
export const SLOTS = WINDOW_SIDE * WINDOW_SIDE;
export const MOST_CELLS = MAX_MAP_SIDE * MAX_MAP_SIDE;

const SLOT_MASK = SLOTS - 1;
const SLOT_SHIFT = 4;
const EXITS_SHIFT = 14;
const SWORD_FLAG = 1 << 18;
const LEAP_SHIFT = 19;

/** A way into a cell: four times the cell's number, plus the heading. */
export type Passage = number;
/** All that a search needs to know of a passage, in one word. */
export type Signpost = number;

const signposts = new Int32Array(4 * MOST_CELLS);
/** For each set of ways, what `firstBy` adds to four times the cell's number. */
const leaps = new Int32Array(16);

export function passageInto(cell: number, heading: number): Passage {
  return cell << 2 | heading;
}

export function cellOf(passage: Passage): number {
  return passage >> 2;
}

export function headingOf(passage: Passage): Direction {
  return (passage & 3) as Direction;
}

/** Where one goes from a passage's cell by the first of `ways`. */
export function firstBy(passage: Passage, ways: MoveSet): Passage {
  return (passage & ~3) + leaps[ways] | 0;
}

export function signpostAt(passage: Passage): Signpost {
  return signposts[passage];
}

/** Where one may go on without reversing. */
export function onwardOf(signpost: Signpost): MoveSet {
  return signpost & 15;
}

/** The same as `firstBy(passage, onwardOf(signpost))`, and quicker. */
export function firstOnward(passage: Passage, signpost: Signpost): Passage {
  return passage + (signpost >> LEAP_SHIFT) | 0;
}

export function exitsOf(signpost: Signpost): MoveSet {
  return signpost >> EXITS_SHIFT & 15;
}

/** Its cell's place in a window of a monster's reach. */
export function slotOf(signpost: Signpost): number {
  return signpost >> SLOT_SHIFT & SLOT_MASK;
}

export function hadSword(signpost: Signpost): boolean {
  return (signpost & SWORD_FLAG) !== 0;
}

/** Makes a maze the one that is thought about. `mapped` comes from `mapPassages`. */
export function usePassages(maze: Maze, mapped: Int32Array): void {
  signposts.set(mapped);
  for (let ways = 1; ways < 16; ways++) leaps[ways] = leapBy(maze, ways);
}

/** A signpost for each passage of a maze. */
export function mapPassages(maze: Maze): Int32Array {
  const mapped = new Int32Array(4 * maze.width * maze.height);
  const patterns = patternsOf(maze);
  for (let y = 0, cell = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++, cell++) {
      const slot = y % WINDOW_SIDE * WINDOW_SIDE + x % WINDOW_SIDE;
      const exits = maze.exits(cell);
      for (let heading = 0; heading < 4; heading++) {
        mapped[passageInto(cell, heading)] = patterns[exits << 2 | heading] | slot << SLOT_SHIFT;
      }
    }
  }
  for (const { x, y } of maze.swords) {
    for (const heading of DIRECTIONS) mapped[passageInto(maze.cellAt(x, y), heading)] |= SWORD_FLAG;
  }
  return mapped;
}

/** The part of a signpost that follows from the exits and the heading, for each pair of those. */
function patternsOf(maze: Maze): Signpost[] {
  const patterns: Signpost[] = [0, 0, 0, 0];
  for (let exits = 1; exits < 16; exits++) {
    for (const heading of DIRECTIONS) {
      const onward = onwardFrom(exits, heading);
      patterns.push(onward | exits << EXITS_SHIFT | leapBy(maze, onward) - heading << LEAP_SHIFT);
    }
  }
  return patterns;
}

function leapBy(maze: Maze, ways: MoveSet): number {
  const way = firstOf(ways) as Direction;
  return passageInto(maze.neighbour(0, way), way);
}
