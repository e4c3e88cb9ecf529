import type { Direction } from "../../../arenas/dungeon/directions.ts";
import type { Maze } from "../../../arenas/dungeon/maze.ts";
import * as passages from "./passages.ts";

const { exitsOf, firstBy, mapPassages, MOST_CELLS, onwardOf } = passages;
const { passageInto, signpostAt, slotOf, SLOTS, usePassages } = passages;

/** The most cells ahead of a monster that are charted. Past that, a hero feels safe from it. */
export const DEPTH = 20;
/** In place of a heading, for a monster that may go any way. */
export const ANY_WAY = 4;
/** In place of a slot. */
export const NO_GOAL = -1;

type Heading = Direction | typeof ANY_WAY;

const OUT_OF_REACH = 255;
/** How many windows are kept, in 8 MB: enough for every place and heading on a 50 x 50 maze. */
const WINDOWS = 8192;
/** A window starts at a multiple of `SLOTS`, which leaves its low bits for how far it goes. */
const DEPTH_MASK = SLOTS - 1;

// All charts share these, for the reason that they share their passages.
const reach = new Uint8Array(WINDOWS * SLOTS);
const frontier = new Int32Array(4 * (2 * DEPTH + 1) ** 2);
/** For each passage, the number of the last search to take it. */
const visits = new Int32Array(4 * MOST_CELLS);
const shelf = {
  /** The chart that was opened last. */
  latest: undefined as Chart | undefined,
  used: 0,
  /** How often all the windows have been given up. */
  clearances: 0,
  searches: 0,
};

/** The steps that a monster needs to the cell in a slot of its window. */
export function stepsTo(window: number, slot: number): number {
  return reach[window | slot];
}

/**
 * A maze as a hero knows it: its passages, and how soon a monster could be where. What it caches
 * follows from the maze alone, and its cost for one decision does not grow with the maze.
 */
export class Chart {
  declare readonly maze: Maze;
  declare private readonly passages: Int32Array;
  /** For each cell and heading, its window plus how far that was searched; 0 for none. */
  declare private readonly windows: Int32Array;
  #clearances = shelf.clearances;

  private constructor(maze: Maze) {
    this.maze = maze;
    this.passages = mapPassages(maze);
    this.windows = new Int32Array(5 * maze.width * maze.height);
  }

  /** A maze's chart, for a hero who is done with the chart `before`. */
  static of(maze: Maze, before?: Chart): Chart {
    if (shelf.latest?.maze === maze) return shelf.latest;
    // Where each round has a new maze, the same few windows serve again, and stay in the cache.
    if (before !== undefined) clearShelf();
    return new Chart(maze);
  }

  /** Begins a decision, in which up to `windows` windows do not push out one another. */
  open(windows: number): void {
    if (shelf.latest !== this || shelf.used + windows >= WINDOWS) this.#prepare(windows);
  }

  /**
   * The window of a monster that reaches `cell` with `heading`. It is right up to `depth`, from 1
   * to `DEPTH`, and for the slot `goal`; further cells may show as out of reach.
   */
  windowOf(cell: number, heading: Heading, depth: number, goal: number): number {
    const entry = Math.imul(cell, 5) + heading | 0;
    let known = this.windows[entry];
    if (!covers(known, depth, goal)) {
      // Most windows of a new maze are used once. One that is wanted further is searched in full.
      known = this.windows[entry] = search(cell, heading, known === 0 ? depth : DEPTH, goal);
    }
    return known & ~DEPTH_MASK;
  }

  #prepare(windows: number): void {
    usePassages(this.maze, this.passages);
    if (shelf.used + windows >= WINDOWS) clearShelf();
    if (this.#clearances !== shelf.clearances) this.windows.fill(0);
    this.#clearances = shelf.clearances;
    shelf.latest = this;
  }
}

function clearShelf(): void {
  shelf.used = 0;
  shelf.clearances++;
  shelf.latest = undefined;
}

/** Whether a window, plus how far it was searched, is right up to `depth` and for `goal`. */
function covers(known: number, depth: number, goal: number): boolean {
  const searched = known & DEPTH_MASK;
  return searched === DEPTH || searched >= depth &&
      (goal === NO_GOAL || reach[known - searched | goal] !== OUT_OF_REACH);
}

/**
 * Fills a new window, and returns it plus how far it was searched. It goes breadth first over
 * passages, since monsters do not reverse.
 */
function search(origin: number, heading: Heading, depth: number, goal: number): number {
  const window = ++shelf.used * SLOTS;
  if (shelf.searches >= 1 << 30) visits.fill(shelf.searches = 0);
  const mark = ++shelf.searches;
  const start = passageInto(origin, heading & 3);
  const signpost = signpostAt(start);
  reach.fill(OUT_OF_REACH, window, window + SLOTS);
  reach[window | slotOf(signpost)] = 0;
  frontier[0] = start << 4 | (heading === ANY_WAY ? exitsOf(signpost) : onwardOf(signpost));
  let steps = 0;
  for (let head = 0, tail = 1; !covers(window | steps, depth, goal);) {
    steps++;
    for (const end = tail; head < end; head++) {
      const from = frontier[head] >> 4;
      for (let ways = frontier[head] & 15; ways !== 0; ways &= ways - 1) {
        const passage = firstBy(from, ways);
        if (visits[passage] === mark) continue;
        visits[passage] = mark;
        const signpost = signpostAt(passage);
        frontier[tail++] = passage << 4 | onwardOf(signpost);
        const entry = window | slotOf(signpost);
        reach[entry] = Math.min(reach[entry], steps);
      }
    }
  }
  return window | steps;
}
