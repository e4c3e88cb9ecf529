import { allows, type Direction, firstOf, hasChoice, UP } from "./directions.ts";
import { Maze } from "./maze.ts";
import { Entrance, Step } from "./step.ts";
import { type Blueprint, FLOOR, GEM, type Point, SWORD, TREASURE } from "./tiles.ts";

/** A map cut into corridors, ready to be played on. Games on the same map share it. */
export class Stage {
  readonly maze: Maze;
  readonly tiles: Uint8Array;
  readonly steps: Step[] = [];
  /** For each seat, a step that arrives at its start, heading up. */
  readonly starts: readonly Step[];
  /** What lies about at the start: for every 32 cells, a word of gem bits, then one of swords. */
  readonly items: readonly number[];
  readonly gems: number = 0;

  readonly #leaving: (Step | undefined)[];

  constructor(blueprint: Blueprint, { swords }: { readonly swords: boolean }) {
    const tiles = swords ? blueprint.tiles : withoutSwords(blueprint.tiles);
    this.maze = new Maze({ ...blueprint, tiles });
    this.tiles = tiles;
    this.#leaving = new Array(tiles.length * 4);
    this.items = itemsOf(tiles);
    for (let cell = 0; cell < tiles.length; cell++) {
      this.gems += +(tiles[cell] === GEM);
      if (this.#isJunction(cell)) this.#layCorridorsFrom(cell);
    }
    this.starts = Array.from(
      [blueprint.hero, ...blueprint.monsters],
      (start) => this.#arrivalAt(start),
    );
  }

  /** The map as it is played. Only its tiles are shared, so the rest may be handed to an agent. */
  get blueprint(): Blueprint {
    const { width, height, heroStart, monsterStarts } = this.maze;
    const monsters = monsterStarts.map((start) => ({ ...start }));
    return { width, height, tiles: this.tiles, hero: { ...heroStart }, monsters };
  }

  /** The step out of a cell in an open direction. */
  leaving(cell: number, direction: Direction): Step {
    return this.#leaving[cell << 2 | direction]!;
  }

  #isJunction(cell: number): boolean {
    const exits = this.maze.exits(cell);
    return hasChoice(exits & exits - 1);
  }

  #layCorridorsFrom(junction: number): void {
    const { maze, steps, tiles } = this;
    for (let ways = maze.exits(junction); ways !== 0; ways &= ways - 1) {
      const first = steps.length;
      const entrance = new Entrance(maze, junction, first);
      let cell = junction;
      let heading = firstOf(ways) as Direction;
      do {
        const step = new Step(steps.length, maze, maze.neighbour(cell, heading), heading, entrance);
        steps.push(this.#leaving[cell << 2 | heading] = step);
        cell = step.cell;
        if (tiles[cell] === SWORD || tiles[cell] === TREASURE) step.prize = tiles[cell];
        heading = firstOf(step.onward) as Direction;
      } while (cell !== junction && !this.#isJunction(cell));
      this.#linkCorridor(first, junction);
    }
  }

  #linkCorridor(first: number, entrance: number): void {
    const { steps } = this;
    const last = steps[steps.length - 1];
    last.endBits = bitOf(entrance) | bitOf(last.cell);
    for (let index = last.index - 1; index >= first; index--) {
      const step = steps[index];
      const next = steps[index + 1];
      step.endBits = last.endBits;
      step.toJunction = last.index;
      if (next.heading === step.heading) step.toBend = next.toBend;
      if (step.prize === 0) step.toPrize = next.toPrize;
    }
  }

  #arrivalAt({ x, y }: Point): Step {
    const cell = this.maze.cellAt(x, y);
    const exits = this.maze.exits(cell);
    const way = firstOf(exits) as Direction;
    // A ring or a lone passage has no junction, so the first start in it stands in for one.
    if (exits !== 0 && !this.leaving(cell, way)) this.#layCorridorsFrom(cell);
    const index = this.steps.length;
    const arrival = new Step(index, this.maze, cell, UP, new Entrance(this.maze, cell, index + 1));
    this.steps.push(arrival);
    if (allows(exits, UP)) arrival.onward = arrival.freely = 1 << UP;
    arrival.endBits = exits === 0 ? bitOf(cell) : this.leaving(cell, way).endBits;
    return arrival;
  }
}

function withoutSwords(tiles: Uint8Array): Uint8Array {
  const bare = tiles.slice();
  for (let cell = 0; (cell = bare.indexOf(SWORD, cell)) >= 0;) bare[cell] = FLOOR;
  return bare;
}

/** Spreads cells over 32 bits, whatever pattern they lie in. */
function bitOf(cell: number): number {
  return 1 << (Math.imul(cell, 0x9e3779b1) >>> 27);
}

/** A typed array would be ten times as slow to allocate, which each new copy of a game does. */
function itemsOf(tiles: Uint8Array): number[] {
  const words: number[] = [];
  for (let first = 0; first < tiles.length; first += 32) {
    let gems = 0;
    let swords = 0;
    for (let cell = first; cell < Math.min(first + 32, tiles.length); cell++) {
      gems |= +(tiles[cell] === GEM) << cell;
      swords |= +(tiles[cell] === SWORD) << cell;
    }
    words.push(gems, swords);
  }
  return words;
}
