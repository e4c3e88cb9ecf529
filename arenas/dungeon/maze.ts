import {
  type Direction,
  DOWN,
  dxOf,
  dyOf,
  firstOf,
  LEFT,
  type MoveSet,
  RIGHT,
  UP,
} from "./directions.ts";
import { type Blueprint, type MonsterStart, type Point, SWORD, TREASURE, WALL } from "./tiles.ts";

/** How many distances are remembered: every pair of a 45 x 45 map, in 16 MB. */
const CACHED_DISTANCES = 1 << 22;
const UNREACHED = -1;

/**
 * What never changes in a round: walls, landmarks and distances. A cell's number is
 * `y * width + x`, which suits an agent's own tables.
 */
export class Maze {
  readonly width: number;
  readonly height: number;
  readonly heroStart: Point;
  /** In number order, as the monsters' seats are. */
  readonly monsterStarts: readonly MonsterStart[];
  /** Where swords lie at the start of the round. */
  readonly swords: readonly Point[];
  /** Where the treasure appears: on most maps, one cell or none. */
  readonly treasures: readonly Point[];

  readonly #tiles: Uint8Array;
  readonly #exits: Uint8Array;
  readonly #distancesTo: (Int32Array | undefined)[] = [];
  #cached = 0;

  constructor({ width, height, tiles, hero, monsters }: Blueprint) {
    this.width = width;
    this.height = height;
    this.#tiles = tiles;
    this.#exits = exitsOf(tiles, width, height);
    this.heroStart = Object.freeze({ ...hero });
    this.monsterStarts = Object.freeze(monsters.map((start) => Object.freeze({ ...start })));
    this.swords = this.#pointsOf(SWORD);
    this.treasures = this.#pointsOf(TREASURE);
    Object.freeze(this);
  }

  cellAt(x: number, y: number): number {
    return y * this.width + x;
  }

  xOf(cell: number): number {
    return cell % this.width;
  }

  yOf(cell: number): number {
    return cell / this.width | 0;
  }

  /** Whether the cell nearest to a point is wall. All outside the grid is. */
  isWall(x: number, y: number): boolean {
    const column = Math.round(x);
    const row = Math.round(y);
    const inside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return !inside || this.#tiles[this.cellAt(column, row)] === WALL;
  }

  /** The directions that are open from a cell. */
  exits(cell: number): MoveSet {
    return this.#exits[cell];
  }

  /** The cell that one of a cell's `exits` leads to. */
  neighbour(cell: number, direction: Direction): number {
    return cell + dxOf(direction) + dyOf(direction) * this.width;
  }

  /** Steps between the cells nearest to two points, or `Infinity` if there is no way. */
  distance(from: Point, to: Point): number {
    if (this.isWall(from.x, from.y) || this.isWall(to.x, to.y)) return Infinity;
    return this.distanceBetween(
      this.cellAt(Math.round(from.x), Math.round(from.y)),
      this.cellAt(Math.round(to.x), Math.round(to.y)),
    );
  }

  /** `distance` for cell numbers. Answers are cached by `to`, so keep that one the same. */
  distanceBetween(from: number, to: number): number {
    const steps = (this.#distancesTo[to] ?? this.#flood(to))[from];
    return steps === UNREACHED ? Infinity : steps;
  }

  #flood(origin: number): Int32Array {
    const size = this.#tiles.length;
    if (this.#cached === 0 || this.#cached + size > CACHED_DISTANCES) {
      this.#distancesTo.length = this.#cached = 0;
      for (let cell = 0; cell < size; cell++) this.#distancesTo.push(undefined);
    }
    const distances = new Int32Array(size).fill(UNREACHED);
    const queue = [origin];
    distances[origin] = 0;
    for (let head = 0; head < queue.length; head++) {
      const cell = queue[head];
      for (let ways = this.#exits[cell]; ways !== 0; ways &= ways - 1) {
        const next = this.neighbour(cell, firstOf(ways) as Direction);
        if (distances[next] !== UNREACHED) continue;
        distances[next] = distances[cell] + 1;
        queue.push(next);
      }
    }
    this.#cached += size;
    return this.#distancesTo[origin] = distances;
  }

  #pointsOf(tile: number): readonly Point[] {
    const points: Point[] = [];
    const tiles = this.#tiles;
    for (let cell = tiles.indexOf(tile); cell >= 0; cell = tiles.indexOf(tile, cell + 1)) {
      points.push(Object.freeze({ x: this.xOf(cell), y: this.yOf(cell) }));
    }
    return Object.freeze(points);
  }
}

function exitsOf(tiles: Uint8Array, width: number, height: number): Uint8Array {
  const exits = new Uint8Array(tiles.length);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (tiles[cell] === WALL) continue;
      exits[cell] = +(y > 0 && tiles[cell - width] !== WALL) << UP |
        +(x + 1 < width && tiles[cell + 1] !== WALL) << RIGHT |
        +(y + 1 < height && tiles[cell + width] !== WALL) << DOWN |
        +(x > 0 && tiles[cell - 1] !== WALL) << LEFT;
    }
  }
  return exits;
}
