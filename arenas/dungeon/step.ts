import { type Direction, dxOf, dyOf, type MoveSet, onwardFrom, WAIT } from "./directions.ts";
import type { Maze } from "./maze.ts";

/** Where a corridor begins: a cell, and how far along the steps that is. */
export class Entrance {
  declare readonly x: number;
  declare readonly y: number;
  declare readonly along: number;

  constructor(maze: Maze, cell: number, along: number) {
    this.x = maze.xOf(cell);
    this.y = maze.yOf(cell);
    this.along = along;
  }
}

/**
 * The way from one cell's centre to the next. A corridor's steps have consecutive indexes, so one
 * number, an index plus a fraction, says where an actor is, and no event is needed between
 * junctions.
 *
 * Fields are `declare`d so that none is ever undefined, which lets V8 know their types.
 */
export class Step {
  declare readonly index: number;
  declare readonly heading: Direction;
  declare readonly dx: number;
  declare readonly dy: number;
  /** The cell that it arrives at. */
  declare readonly cell: number;
  declare readonly x: number;
  declare readonly y: number;
  /** Where its line would be at 0 along the steps. */
  declare readonly xAtZero: number;
  declare readonly yAtZero: number;
  declare readonly entrance: Entrance;
  /** What is legal on arriving, without and with free moves. */
  declare onward: MoveSet;
  declare freely: MoveSet;
  /** The tile of `cell` if that is a sword or the treasure, else 0. */
  declare prize: number;
  /** A bit for each end of its corridor. Junctions share the 32 bits, so only a miss is certain. */
  declare endBits: number;
  /** The index of the first step from here on that reaches a bend or the corridor's end. */
  declare toBend: number;
  /** The same for a sword, the treasure or the corridor's end. */
  declare toPrize: number;
  /** The same for the corridor's end alone. */
  declare toJunction: number;

  constructor(index: number, maze: Maze, cell: number, heading: Direction, entrance: Entrance) {
    this.index = index;
    this.heading = heading;
    this.dx = dxOf(heading);
    this.dy = dyOf(heading);
    this.cell = cell;
    this.x = maze.xOf(cell);
    this.y = maze.yOf(cell);
    this.xAtZero = this.x - this.dx * (index + 1) | 0;
    this.yAtZero = this.y - this.dy * (index + 1) | 0;
    this.entrance = entrance;
    this.onward = onwardFrom(maze.exits(cell), heading);
    this.freely = maze.exits(cell) | 1 << WAIT;
    this.prize = 0;
    this.endBits = 0;
    this.toBend = index;
    this.toPrize = index;
    this.toJunction = index;
  }

  /** The x of an actor who is `along` the steps, and on this one. */
  xAt(along: number): number {
    return this.xAtZero + this.dx * along;
  }

  yAt(along: number): number {
    return this.yAtZero + this.dy * along;
  }
}
