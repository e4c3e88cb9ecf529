import { type Direction, firstOf, type MoveSet } from "../../../arenas/dungeon/directions.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import type { Chart } from "./chart.ts";

/** In place of a direction. */
export const NO_WAY = -1;

/** Finds the way to the nearest gem, or sword when he has none, and remembers it. */
export class Forager {
  /** The cell that the route leads to. */
  goal = 0;

  readonly #chart: Chart;
  /** The directions that are left of the route, the next one last. */
  #route = new Uint8Array(0);
  #left = 0;
  #queue = new Int32Array(0);
  /** For each cell, four times the number of the last search to reach it, plus its way in. */
  #marks = new Float64Array(0);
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
    const gems = exits[cell] & (+view.hasGem(cell + strides[0] * (exits[cell] & 1)) |
      +view.hasGem(cell + strides[1] * (exits[cell] >> 1 & 1)) << 1 |
      +view.hasGem(cell + strides[2] * (exits[cell] >> 2 & 1)) << 2 |
      +view.hasGem(cell + strides[3] * (exits[cell] >> 3)) << 3);
    if (gems !== 0) return firstOf(gems & 1 << view.heading || gems) as Direction;
    return this.#left > 0 ? this.#route[this.#left - 1] as Direction : NO_WAY;
  }

  /** Notes the step that he takes. One off the route ends it. */
  step(way: Direction): void {
    const left = this.#left;
    this.#left = left > 0 && this.#route[left - 1] === way ? left - 1 : 0;
  }

  /** Plans a route that starts in one of `ways`, and returns its first direction. */
  plan(view: DungeonView, ways: MoveSet): Direction {
    const { exits, strides } = this.#chart;
    if (this.#queue.length !== exits.length) this.#allocate(exits.length);
    const queue = this.#queue;
    const marks = this.#marks;
    const search = this.#search += 4;
    const wantsSword = !view.armed;
    let cell = view.cell;
    marks[cell] = search;
    for (let head = 0, tail = 0, open = ways;; open = exits[cell]) {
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
    }
    this.goal = cell;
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
    this.#marks = new Float64Array(cells);
  }
}
