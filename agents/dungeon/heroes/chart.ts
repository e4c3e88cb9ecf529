import {
  type Direction,
  DIRECTIONS,
  firstOf,
  type MoveSet,
  onwardFrom,
} from "../../../arenas/dungeon/directions.ts";
import type { Maze } from "../../../arenas/dungeon/maze.ts";

/** A monster's reach is charted on a square of this side, which wraps round on larger maps. */
const WINDOW = 32;
/** The most cells ahead of a monster that are charted. Past that, a hero feels safe from it. */
export const DEPTH = 20;
const OUT_OF_REACH = 255;
/** How many windows are kept, in 4 MB: enough for every place and heading on a 40 x 40 maze. */
const WINDOWS = 4096;
/** In place of a heading, for a monster that may go any way. */
export const ANY_WAY = 4;

const SLOT_MASK = WINDOW * WINDOW - 1;
/** The sign bit of a passage. */
const SWORD_FLAG = 1 << 31;

const WAYS_ON = Int32Array.from(
  { length: 16 },
  (_, exits) => DIRECTIONS.reduce<number>((all, way) => all | onwardFrom(exits, way) << 4 * way, 0),
);

/** The place in a window of the cell with this passage. */
export function slotIn(passage: number): number {
  return passage >> 16 & SLOT_MASK;
}

/**
 * A maze as a hero knows it: its passages, and how soon a monster could be where. What it caches
 * follows from the maze alone, and its cost for one decision does not grow with the maze.
 */
export class Chart {
  maze: Maze | undefined;
  exits: Uint8Array = new Uint8Array(0);
  /** What a step in each direction adds to a cell's number. */
  readonly strides: Int32Array = new Int32Array(4);
  /** For each cell: negative if a sword lay there, its slot, and the ways on for each heading. */
  passages: Int32Array = new Int32Array(0);
  /** Windows of steps: `reach[windowOf(cell, heading) + slotOf(target)]`. */
  readonly reach: Uint8Array = new Uint8Array(WINDOWS * WINDOW * WINDOW);

  #windows = new Int32Array(0);
  /** How far each of those was searched; 0 for none. */
  #depths = new Uint8Array(0);
  #used = 0;
  /** For each cell and heading, the window whose search came by last. */
  #visits = new Int32Array(0);
  readonly #frontier = new Int32Array(4 * (2 * DEPTH + 1) ** 2);

  load(maze: Maze): void {
    const cells = maze.width * maze.height;
    if (maze.width !== this.maze?.width || maze.height !== this.maze.height) {
      this.exits = new Uint8Array(cells);
      this.passages = new Int32Array(cells);
      this.#windows = new Int32Array(5 * cells);
      this.#depths = new Uint8Array(5 * cells);
      this.#visits = new Int32Array(4 * cells);
      for (const way of DIRECTIONS) this.strides[way] = maze.neighbour(0, way);
    }
    this.maze = maze;
    for (let y = 0, cell = 0; y < maze.height; y++) {
      for (let x = 0; x < maze.width; x++, cell++) {
        const exits = this.exits[cell] = maze.exits(cell);
        this.passages[cell] = (y % WINDOW * WINDOW + x % WINDOW) << 16 | WAYS_ON[exits];
      }
    }
    for (const { x, y } of maze.swords) this.passages[maze.cellAt(x, y)] |= SWORD_FLAG;
    this.#forget();
  }

  slotOf(cell: number): number {
    return slotIn(this.passages[cell]);
  }

  /** Where one who reaches `cell` with `heading` may go on without reversing. */
  onward(cell: number, heading: Direction): MoveSet {
    return this.passages[cell] >> 4 * heading & 15;
  }

  /** Makes sure that the next `count` windows do not push out one another. */
  reserve(count: number): void {
    if (this.#used + count >= WINDOWS) this.#forget();
  }

  /**
   * Where the steps from a monster that reaches `cell` with `heading` begin in `reach`. They are
   * right up to `depth`, from 1 to `DEPTH`; further cells may show as out of reach.
   */
  windowOf(cell: number, heading: Direction | typeof ANY_WAY, depth: number): number {
    const entry = cell * 5 + heading;
    if (this.#depths[entry] < depth) {
      this.#depths[entry] = depth;
      this.#windows[entry] = this.#search(cell, heading, depth);
    }
    return this.#windows[entry];
  }

  #forget(): void {
    this.#depths.fill(0);
    this.#visits.fill(0);
    this.#used = 0;
  }

  /** Breadth first over cells and headings, since monsters do not reverse. */
  #search(origin: number, heading: Direction | typeof ANY_WAY, depth: number): number {
    const { exits, strides, reach } = this;
    const frontier = this.#frontier;
    const visits = this.#visits;
    const window = ++this.#used * WINDOW * WINDOW;
    reach.fill(OUT_OF_REACH, window, window + WINDOW * WINDOW);
    reach[window + this.slotOf(origin)] = 0;
    frontier[0] = origin * 4 + (heading & 3);
    for (let steps = 1, head = 0, tail = 1; steps <= depth; steps++) {
      for (const end = tail; head < end; head++) {
        const cell = frontier[head] >> 2;
        let ways = head === 0 && heading === ANY_WAY
          ? exits[cell]
          : this.onward(cell, (frontier[head] & 3) as Direction);
        for (; ways !== 0; ways &= ways - 1) {
          const way = firstOf(ways);
          const next = cell + strides[way];
          if (visits[next * 4 + way] === window) continue;
          visits[next * 4 + way] = window;
          frontier[tail++] = next * 4 + way;
          const entry = window + this.slotOf(next);
          reach[entry] = Math.min(reach[entry], steps);
        }
      }
    }
    return window;
  }
}
