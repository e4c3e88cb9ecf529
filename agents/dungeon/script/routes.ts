import {
  type Direction,
  firstOf,
  type MoveSet,
  onwardFrom,
} from "../../../arenas/dungeon/directions.ts";
import type { Maze } from "../../../arenas/dungeon/maze.ts";

/** Each step of a way through the maze, as `cell * 4 + direction`: where it ends, and its heading. */
export type Route = readonly number[];

/** How many steps of routes are remembered, in about 8 MB. */
const CACHED_STEPS = 1 << 20;
const FIRST_STEP = -1;

/**
 * Finds shortest legal routes. A monster that cannot turn round needs a search over cells and
 * headings together. It is A*, since a generated maze lives too briefly to pay for tables.
 */
class Router {
  #maze: Maze | undefined;
  readonly #known = new Map<number, Route>();
  #knownSteps = 0;
  /** By step: the search that last took it, and the step before. */
  #takenIn = new Float64Array(0);
  #before = new Int32Array(0);
  #search = 0;
  /** Steps to try, each followed by the step before it: at this detour, and at the next longer. */
  #now: number[] = [];
  #later: number[] = [];

  find(maze: Maze, from: number, firstMoves: MoveSet, to: number): Route {
    if (maze !== this.#maze || this.#knownSteps > CACHED_STEPS) this.#turnTo(maze);
    const key = (to * maze.width * maze.height + from) * 16 + firstMoves;
    let route = this.#known.get(key);
    if (route === undefined) {
      route = from === to ? [] : this.#searchFor(maze, from, firstMoves, to);
      this.#known.set(key, route);
      this.#knownSteps += route.length + 16;
    }
    return route;
  }

  #turnTo(maze: Maze): void {
    this.#maze = maze;
    this.#known.clear();
    this.#knownSteps = 0;
    const steps = maze.width * maze.height * 4;
    if (steps <= this.#before.length) return;
    this.#takenIn = new Float64Array(steps);
    this.#before = new Int32Array(steps);
  }

  /** A step goes toward the goal or adds 2 to the detour, so two stacks make the priority queue. */
  #searchFor(maze: Maze, from: number, firstMoves: MoveSet, to: number): Route {
    const search = ++this.#search;
    this.#now.length = this.#later.length = 0;
    this.#offer(maze, from, firstMoves, to, FIRST_STEP);
    while (this.#now.length + this.#later.length > 0) {
      if (this.#now.length === 0) [this.#now, this.#later] = [this.#later, this.#now];
      const before = this.#now.pop()!;
      const step = this.#now.pop()!;
      if (this.#takenIn[step] === search) continue;
      this.#takenIn[step] = search;
      this.#before[step] = before;
      const cell = step >> 2;
      if (cell === to) return this.#routeTo(step);
      this.#offer(maze, cell, onwardFrom(maze.exits(cell), (step & 3) as Direction), to, step);
    }
    return [];
  }

  #offer(maze: Maze, cell: number, moves: MoveSet, to: number, before: number): void {
    const dx = maze.xOf(to) - maze.xOf(cell);
    const dy = maze.yOf(to) - maze.yOf(cell);
    const closer = +(dy < 0) | +(dx > 0) << 1 | +(dy > 0) << 2 | +(dx < 0) << 3;
    for (; moves !== 0; moves &= moves - 1) {
      const direction = firstOf(moves) as Direction;
      const stack = closer >> direction & 1 ? this.#now : this.#later;
      stack.push(maze.neighbour(cell, direction) * 4 + direction, before);
    }
  }

  #routeTo(last: number): Route {
    const route: number[] = [];
    for (let step = last; step !== FIRST_STEP; step = this.#before[step]) route.push(step);
    return route.reverse();
  }
}

// One for all monsters. A route follows from the question alone, so no round can affect another.
const router = new Router();

/**
 * A shortest route between two cells that begins with one of `firstMoves` and turns round only in
 * dead ends. It is empty if there is none, or no need of one.
 */
export function findRoute(maze: Maze, from: number, firstMoves: MoveSet, to: number): Route {
  return router.find(maze, from, firstMoves, to);
}
