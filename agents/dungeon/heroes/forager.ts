import * as directions from "../../../arenas/dungeon/directions.ts";
import type { Direction, MoveSet } from "../../../arenas/dungeon/directions.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import * as passages from "./passages.ts";
import type { Passage } from "./passages.ts";

const { DOWN, firstOf, hasChoice, LEFT, opposite, RIGHT, UP } = directions;
const { cellOf, firstBy, firstOnward, hadSword, headingOf, MOST_CELLS } = passages;
const { exitsOf, onwardOf, passageInto, signpostAt } = passages;

/** In place of a direction. */
export const NO_WAY = -1;

const LAST_SEARCH = 1 << 30;

// All foragers search in these, for the reason that they share their passages.
const queue = new Int32Array(MOST_CELLS + 1);
/** For each cell, four times the number of the last search to reach it, plus its way in. */
const marks = new Int32Array(MOST_CELLS);
const searches = { latest: 0 };

/** The bit for a way if it leads onto a gem. Where the way is shut, it looks underfoot. */
const gemBit = (view: DungeonView, here: Passage, exits: MoveSet, way: Direction): MoveSet =>
  +view.hasGem(cellOf(firstBy(here, exits & 1 << way))) << way;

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
  wish(view: DungeonView, here: Passage): Direction | typeof NO_WAY {
    const exits = exitsOf(signpostAt(here));
    if (cellOf(here) !== this.#resumesAt) this.#left = 0;
    const gems = exits & (gemBit(view, here, exits, UP) | gemBit(view, here, exits, RIGHT) |
      gemBit(view, here, exits, DOWN) | gemBit(view, here, exits, LEFT));
    if (gems === 0) return this.#route[this.#left];
    return firstOf(gems & 1 << headingOf(here) || gems) as Direction;
  }

  /**
   * Sets off by `passage`, and returns how many cells of the corridor he wants, up to `most`: all
   * of them if he flees, else those that hold gems or lie on his route.
   */
  follow(view: DungeonView, passage: Passage, most: number, fleeing: boolean): number {
    const route = this.#route;
    let left = this.#left;
    let cells = 1;
    for (;; cells++) {
      left = route[left] === headingOf(passage) ? left - 1 : 0;
      if (cells === most) break;
      const signpost = signpostAt(passage);
      const next = firstOnward(passage, signpost);
      // In a dead end, as at a junction, he thinks again.
      if (hasChoice(onwardOf(signpost)) || headingOf(next) === opposite(headingOf(passage))) break;
      if (!fleeing && route[left] !== headingOf(next) && !view.hasGem(cellOf(next))) break;
      passage = next;
    }
    this.#left = left;
    this.#resumesAt = cellOf(passage);
    return cells;
  }

  /** Plans a route that starts in one of `ways`, and returns its first direction. */
  plan(view: DungeonView, here: Passage, ways: MoveSet): Direction {
    const origin = cellOf(here);
    let cell = nearestWanted(view, here, ways);
    if (cell === origin) return firstOf(ways & view.onward || ways) as Direction;
    let left = 0;
    while (cell !== origin) {
      const way = this.#route[++left] = (marks[cell] & 3) as Direction;
      cell = cellOf(firstBy(passageInto(cell, way), 1 << opposite(way)));
    }
    return this.#route[this.#left = left] as Direction;
  }
}

/** Breadth first, leaving the way back in `marks`. Gives his own cell if there is nothing. */
function nearestWanted(view: DungeonView, here: Passage, ways: MoveSet): number {
  if (searches.latest > LAST_SEARCH) marks.fill(searches.latest = 0);
  const search = searches.latest += 4;
  marks[cellOf(here)] = search;
  for (let head = 0, tail = 0, from = here;;) {
    do {
      const passage = firstBy(from, ways);
      if (marks[cellOf(passage)] >= search) continue;
      marks[cellOf(passage)] = search | headingOf(passage);
      queue[tail] = passage;
      tail = tail + 1 | 0;
    } while ((ways &= ways - 1) !== 0);
    if (head === tail) return cellOf(here);
    from = queue[head];
    head = head + 1 | 0;
    const cell = cellOf(from);
    const signpost = signpostAt(from);
    if (view.hasGem(cell)) return cell;
    if (hadSword(signpost) && !view.armed && view.hasSword(cell)) return cell;
    ways = onwardOf(signpost);
  }
}
