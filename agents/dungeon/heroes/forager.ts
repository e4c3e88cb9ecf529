import * as directions from "../../../arenas/dungeon/directions.ts";
import type { Direction, MoveSet } from "../../../arenas/dungeon/directions.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import type { Chart } from "./chart.ts";

const { firstOf, hasChoice } = directions;

/** In place of a direction. */
export const NO_WAY = -1;

const LAST_SEARCH = 1 << 30;

/** Finds the way to the nearest gem, or sword when he has none, and remembers it. */
export class Forager {
  readonly #chart: Chart;
  /** The directions that are left of the route, the next one last. */
  #route = new Uint8Array(0);
  #left = 0;
  /** Where the rest of the route starts. A dash that ends early leaves him elsewhere. */
  #resumesAt = 0;
  #queue = new Int32Array(0);
  /** For each cell, four times the number of the last search to reach it, plus its way in. */
  #marks = new Int32Array(0);
  #search = 0;

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  /** Gives up the route. */
  forget(): void {
    this.#left = 0;
  }

  /** The way to a gem next to him, else the next of his route, else `NO_WAY`. */
  wish(view: DungeonView): Direction | typeof NO_WAY {
    const { exits, strides } = this.#chart;
    const { cell } = view;
    if (cell !== this.#resumesAt) this.#left = 0;
    let gems = 0;
    for (let ways = exits[cell]; ways !== 0; ways &= ways - 1) {
      const way = firstOf(ways);
      gems |= +view.hasGem(cell + strides[way]) << way;
    }
    if (gems !== 0) return firstOf(gems & 1 << view.heading || gems) as Direction;
    return this.#left > 0 ? this.#route[this.#left - 1] as Direction : NO_WAY;
  }

  /**
   * Sets off `way`, and returns how many cells of the corridor he wants, up to `most`: all of them
   * if he flees, else those that hold gems or lie on his route.
   */
  follow(view: DungeonView, way: Direction, most: number, fleeing: boolean): number {
    const chart = this.#chart;
    const route = this.#route;
    let left = this.#left;
    let { cell } = view;
    let cells = 0;
    for (;;) {
      const next = cell + chart.strides[way];
      const onRoute = left > 0 && route[left - 1] === way;
      if (cells > 0 && !fleeing && !onRoute && !view.hasGem(next)) break;
      left = onRoute ? left - 1 : 0;
      cell = next;
      const onward = chart.onward(cell, way);
      if (++cells === most || hasChoice(onward) || onward === 1 << (way ^ 2)) break;
      way = firstOf(onward) as Direction;
    }
    this.#left = left;
    this.#resumesAt = cell;
    return cells;
  }

  /** Plans a route that starts in one of `ways`, and returns its first direction. */
  plan(view: DungeonView, ways: MoveSet): Direction {
    const { exits, strides } = this.#chart;
    if (this.#queue.length !== exits.length) this.#allocate(exits.length);
    const queue = this.#queue;
    const marks = this.#marks;
    if (this.#search > LAST_SEARCH) marks.fill(this.#search = 0);
    const search = this.#search += 4;
    const wantsSword = !view.armed;
    let cell = view.cell;
    marks[cell] = search;
    for (let head = 0, tail = 0, open = ways;;) {
      for (; open !== 0; open &= open - 1) {
        const way = firstOf(open);
        const next = cell + strides[way];
        if (marks[next] >= search) continue;
        marks[next] = search + way;
        queue[tail++] = next;
      }
      if (head === tail) return firstOf(ways & view.onward || ways) as Direction;
      cell = queue[head++];
      if (view.hasGem(cell) || wantsSword && view.hasSword(cell)) break;
      open = exits[cell] ^ 1 << (marks[cell] & 3 ^ 2);
    }
    this.#left = 0;
    while (cell !== view.cell) {
      const way = marks[cell] - search;
      this.#route[this.#left++] = way;
      cell -= strides[way];
    }
    return this.#route[this.#left - 1] as Direction;
  }

  #allocate(cells: number): void {
    this.#route = new Uint8Array(cells);
    this.#queue = new Int32Array(cells);
    this.#marks = new Int32Array(cells);
  }
}
