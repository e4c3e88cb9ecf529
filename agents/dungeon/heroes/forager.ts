import * as directions from "../../../arenas/dungeon/directions.ts";
import type { Direction, MoveSet } from "../../../arenas/dungeon/directions.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import * as passages from "./passages.ts";

const { DOWN, firstOf, hasChoice, LEFT, RIGHT, UP } = directions;
const { beside, exitsOf, hadSword, MOST_CELLS, onwardOf, passageAt } = passages;

/** In place of a direction. */
export const NO_WAY = -1;

const LAST_SEARCH = 1 << 30;

// All foragers search in these, for the reason that they share their passages.
const queue = new Int32Array(MOST_CELLS + 1);
/** For each cell, four times the number of the last search to reach it, plus its way in. */
const marks = new Int32Array(MOST_CELLS);
const searches = { latest: 0 };

/** The bit for a way if it is open and leads onto a gem. It looks at `cell` rather than a wall. */
const gemBit = (view: DungeonView, cell: number, exits: MoveSet, way: Direction): MoveSet => {
  const open = exits >> way & 1;
  return (+view.hasGem(cell + (beside(0, way) & -open) | 0) & open) << way;
};

/** Finds the way to the nearest gem, or sword when he has none, and remembers it. */
export class Forager {
  /** The directions that are left of the route, the next one last. Below them lies `NO_WAY`. */
  readonly #route: (Direction | typeof NO_WAY)[] = [NO_WAY];
  #left = 0;
  /** Where the rest of the route starts. A dash that ends early leaves him elsewhere. */
  #resumesAt = 0;

  /** Gives up the route. */
  forget(): void {
    this.#left = 0;
  }

  /** The way to a gem next to him, else the next of his route, else `NO_WAY`. */
  wish(view: DungeonView): Direction | typeof NO_WAY {
    const { cell } = view;
    const exits = exitsOf(passageAt(cell));
    if (cell !== this.#resumesAt) this.#left = 0;
    const gems = gemBit(view, cell, exits, UP) | gemBit(view, cell, exits, RIGHT) |
      gemBit(view, cell, exits, DOWN) | gemBit(view, cell, exits, LEFT);
    if (gems === 0) return this.#route[this.#left];
    return firstOf(gems & 1 << view.heading || gems) as Direction;
  }

  /**
   * Sets off `way`, and returns how many cells of the corridor he wants, up to `most`: all of them
   * if he flees, else those that hold gems or lie on his route.
   */
  follow(view: DungeonView, way: Direction, most: number, fleeing: boolean): number {
    const route = this.#route;
    let left = this.#left;
    let cell = beside(view.cell, way);
    let cells = 1;
    for (;; cells++) {
      left = route[left] === way ? left - 1 : 0;
      // In a dead end, as at a junction, he thinks again.
      const onward = onwardOf(passageAt(cell), way);
      if (cells === most || hasChoice(onward) || onward === 1 << (way ^ 2)) break;
      way = firstOf(onward) as Direction;
      const next = beside(cell, way);
      if (!fleeing && route[left] !== way && !view.hasGem(next)) break;
      cell = next;
    }
    this.#left = left;
    this.#resumesAt = cell;
    return cells;
  }

  /** Plans a route that starts in one of `ways`, and returns its first direction. */
  plan(view: DungeonView, ways: MoveSet): Direction {
    const origin = view.cell;
    let cell = nearestWanted(view, ways);
    if (cell === origin) return firstOf(ways & view.onward || ways) as Direction;
    let left = 0;
    while (cell !== origin) {
      const way = this.#route[++left] = (marks[cell] & 3) as Direction;
      cell = beside(cell, way ^ 2);
    }
    return this.#route[this.#left = left] as Direction;
  }
}

/** Breadth first, leaving the way back in `marks`. Gives his own cell if there is nothing. */
function nearestWanted(view: DungeonView, ways: MoveSet): number {
  if (searches.latest > LAST_SEARCH) marks.fill(searches.latest = 0);
  const search = searches.latest += 4;
  let { cell } = view;
  marks[cell] = search;
  for (let head = 0, tail = 0, open = ways;;) {
    for (; open !== 0; open &= open - 1) {
      const way = firstOf(open);
      const next = beside(cell, way);
      if (marks[next] >= search) continue;
      marks[next] = search | way;
      queue[tail] = next << 2 | way;
      tail = tail + 1 | 0;
    }
    if (head === tail) return view.cell;
    const entry = queue[head];
    head = head + 1 | 0;
    cell = entry >> 2;
    const passage = passageAt(cell);
    if (view.hasGem(cell)) return cell;
    if (hadSword(passage) && !view.armed && view.hasSword(cell)) return cell;
    open = exitsOf(passage) ^ 1 << (entry & 3 ^ 2);
  }
}
