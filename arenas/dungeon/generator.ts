import type { Random } from "../random.ts";
import { allows, type Direction, dxOf, dyOf, type MoveSet, pickFrom } from "./directions.ts";
import { type Blueprint, FLOOR, GEM, type Point, SWORD, TREASURE, WALL } from "./tiles.ts";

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

  stride(direction: Direction): number {
    return dxOf(direction) + dyOf(direction) * this.width;
  }

  /** The directions in which a room has another room. */
  inward(cell: number): MoveSet {
    const x = cell % this.width;
    const y = cell / this.width | 0;
    return +(y > 1) | +(x < this.width - 2) << 1 | +(y < this.height - 2) << 2 | +(x > 1) << 3;
  }

  /** The inward directions in which the cell `distance` away is still wall. */
  walled(cell: number, distance: number): MoveSet {
    let ways = this.inward(cell);
    for (let way = 0 as Direction; way < 4; way++) {
      if (allows(ways, way) && this.tiles[cell + distance * this.stride(way)] !== WALL) {
        ways ^= 1 << way;
      }
    }
    return ways;
  }

  /** Opens one of the doors `ways` and the room behind it, and returns that room. */
  openOne(cell: number, ways: MoveSet, random: Random): number {
    const stride = this.stride(pickFrom(ways, random) as Direction);
    this.tiles[cell + stride] = this.tiles[cell + 2 * stride] = GEM;
    return cell + 2 * stride;
  }
}

function carveTree(grid: RoomGrid, random: Random): void {
  const trail = [grid.cellOf(random.below(grid.across), random.below(grid.down))];
  grid.tiles[trail[0]] = GEM;
  while (trail.length > 0) {
    const room = trail[trail.length - 1];
    const unvisited = grid.walled(room, 2);
    if (unvisited === 0) trail.pop();
    else trail.push(grid.openOne(room, unvisited, random));
  }
}

/** Gives every dead end a second door, and opens `share` of the other walls. */
function openLoops(grid: RoomGrid, share: number, random: Random): void {
  const RIGHT_AND_DOWN = 0b0110;
  for (let row = 0; row < grid.down; row++) {
    for (let column = 0; column < grid.across; column++) {
      const room = grid.cellOf(column, row);
      const shut = grid.walled(room, 1);
      const doors = grid.inward(room) & ~shut;
      if ((doors & doors - 1) === 0) grid.openOne(room, shut, random);
      for (let ways = shut & RIGHT_AND_DOWN; ways !== 0; ways &= ways - 1) {
        if (random.chance(share)) grid.openOne(room, ways & -ways, random);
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
