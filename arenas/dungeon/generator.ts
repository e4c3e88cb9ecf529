import type { Random } from "../random.ts";
import * as directions from "./directions.ts";
import type { Direction, MoveSet } from "./directions.ts";
import { type Blueprint, FLOOR, GEM, type Point, SWORD, TREASURE, WALL } from "./tiles.ts";

const { DOWN, dxOf, dyOf, hasChoice, LEFT, opposite, pickFrom, RIGHT, UP } = directions;

/** The rules that shape a generated maze. */
export interface MazeRules {
  readonly mazeWidth: number;
  readonly mazeHeight: number;
  readonly mazeMonsters: number;
  readonly mazeLoops: number;
}

const ROOMS_PER_SWORD = 25;

/**
 * A maze with no dead end and a gem on every plain cell. The hero starts in the middle, and the
 * monsters in the corners, then round the rim.
 */
export function generateMaze(rules: MazeRules, random: Random): Blueprint {
  const grid = new RoomGrid(rules.mazeWidth - 1 >> 1, rules.mazeHeight - 1 >> 1);
  const { across, down, width, height, tiles } = grid;
  carveTree(grid, random);
  openLoops(grid, rules.mazeLoops, random);

  const hero = { x: across | 1, y: down | 1 };
  tiles[hero.y * width + hero.x] = FLOOR;
  const monsters = rimStarts(rules.mazeMonsters, width, height)
    .map(({ x, y }, index) => ({ number: index + 1, x, y }));
  const place = (tile: number): void => {
    let cell: number;
    do cell = grid.cellOf(random.below(across), random.below(down)); while (tiles[cell] !== GEM);
    tiles[cell] = tile;
  };
  for (let swords = Math.ceil(across * down / ROOMS_PER_SWORD); swords > 0; swords--) place(SWORD);
  place(TREASURE);
  return { width, height, tiles, hero, monsters };
}

/** Rooms at odd coordinates, with a wall or a door between each two. */
class RoomGrid {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;

  constructor(readonly across: number, readonly down: number) {
    this.width = 2 * across + 1;
    this.height = 2 * down + 1;
    this.tiles = new Uint8Array(this.width * this.height).fill(WALL);
  }

  cellOf(column: number, row: number): number {
    return (2 * row + 1) * this.width + 2 * column + 1;
  }

  /** The directions in which a room has another room. */
  inward(column: number, row: number): MoveSet {
    return +(row > 0) << UP | +(column < this.across - 1) << RIGHT |
      +(row < this.down - 1) << DOWN | +(column > 0) << LEFT;
  }

  /** The inward directions in which the cell `distance` away is still wall. */
  walled(column: number, row: number, distance: number): MoveSet {
    const { tiles, width } = this;
    const cell = this.cellOf(column, row);
    const ways = this.inward(column, row);
    // Toward the rim it looks at the room itself, which spares a branch that is as good as random.
    const wall = (way: Direction, stride: number): MoveSet =>
      +(tiles[cell + Math.imul(ways >> way & 1, stride * distance)] === WALL) << way;
    return ways & (wall(UP, -width) | wall(RIGHT, 1) | wall(DOWN, width) | wall(LEFT, -1));
  }

  /** Opens one of the doors `ways` and the room behind it, and returns its direction. */
  openOne(column: number, row: number, ways: MoveSet, random: Random): Direction {
    const way = pickFrom(ways, random) as Direction;
    const cell = this.cellOf(column, row);
    const stride = dxOf(way) + Math.imul(dyOf(way), this.width);
    this.tiles[cell + stride] = this.tiles[cell + 2 * stride] = GEM;
    return way;
  }
}

function carveTree(grid: RoomGrid, random: Random): void {
  let column = random.below(grid.across);
  let row = random.below(grid.down);
  const trail: Direction[] = [];
  grid.tiles[grid.cellOf(column, row)] = GEM;
  for (let unopened = grid.across * grid.down - 1; unopened > 0;) {
    const unvisited = grid.walled(column, row, 2);
    let way: Direction;
    if (unvisited === 0) way = opposite(trail.pop()!);
    else {
      trail.push(way = grid.openOne(column, row, unvisited, random));
      unopened--;
    }
    column += dxOf(way);
    row += dyOf(way);
  }
}

/** Gives every dead end a second door, and opens `share` of the other walls. */
function openLoops(grid: RoomGrid, share: number, random: Random): void {
  for (let row = 0; row < grid.down; row++) {
    for (let column = 0; column < grid.across; column++) {
      const shut = grid.walled(column, row, 1);
      if (!hasChoice(grid.inward(column, row) & ~shut)) grid.openOne(column, row, shut, random);
      for (let ways = shut & (1 << RIGHT | 1 << DOWN); ways !== 0; ways &= ways - 1) {
        if (random.chance(share)) grid.openOne(column, row, ways & -ways, random);
      }
    }
  }
}

/** Starts that go round the four sides in turn, spread evenly along each from its corner. */
function rimStarts(count: number, width: number, height: number): Point[] {
  const perSide = Math.ceil(count / 4);
  return Array.from({ length: count }, (_, index) => {
    const share = (index >> 2) / perSide;
    const x = 2 * Math.floor(share * (width - 3) / 2);
    const y = 2 * Math.floor(share * (height - 3) / 2);
    return [
      { x: 1 + x, y: 1 },
      { x: width - 2 - x, y: height - 2 },
      { x: width - 2, y: 1 + y },
      { x: 1, y: height - 2 - y },
    ][index % 4];
  });
}
