import { InputError, type Place } from "../errors.ts";
import { Maze } from "./maze.ts";
import {
  type Blueprint,
  GEM,
  type MonsterStart,
  type Point,
  TILE_NAMES,
  TILE_SYMBOLS,
  WALL,
} from "./tiles.ts";

/** The most cells across or down. */
export const MAX_MAP_SIDE = 401;
export const MAX_MONSTERS = 256;

/** A checked map as plain data, the same whichever way its file was saved. */
export type Layout = {
  /** `#` wall, space floor, `.` gem, `s` sword, `t` where the treasure appears. */
  readonly rows: readonly string[];
  readonly hero: Point;
  /** In number order. */
  readonly monsters: readonly MonsterStart[];
};

/** What one symbol of a map format puts on its cell. */
export interface Meaning {
  readonly tile: number;
  readonly hero?: boolean;
  /** The numbers of the monsters that start here. `"next"` takes the lowest that is free. */
  readonly monsters?: readonly (number | "next")[];
}

/** A map's symbols, and where in its file each one stands. A short row is padded with wall. */
export interface Drawing {
  readonly file: string;
  readonly rows: readonly (readonly string[])[];
  readonly legend: ReadonlyMap<string, Meaning>;
  placeOf(x: number, y: number): Place;
}

/** Reads a drawing by its legend, and throws an `InputError` unless it can be played. */
export function layoutOf({ file, rows, legend, placeOf }: Drawing): Layout {
  const fail = (problem: string, at?: Point, hint?: string): never => {
    throw new InputError(problem, { place: at ? placeOf(at.x, at.y) : placeOf(0, 0), hint });
  };
  const symbolsFor = (wanted: (meaning: Meaning) => unknown): string =>
    [...legend].filter(([, meaning]) => wanted(meaning)).map(([symbol]) => `"${symbol}"`).join(" ");
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  checkSize(width, rows.length, { file });

  const heroes: Point[] = [];
  const starts: (Point & { number: number | "next" })[] = [];
  const tileRows = rows.map((row, y) =>
    row.map((symbol, x) => {
      const meaning = legend.get(symbol.toLowerCase()) ?? legend.get(symbol.toUpperCase()) ?? fail(
        symbol ? `unknown symbol ${JSON.stringify(symbol)}` : "an empty cell inside the map",
        { x, y },
        `This format has ${keyOf(legend)}.`,
      );
      if (meaning.hero) heroes.push({ x, y });
      for (const number of meaning.monsters ?? []) starts.push({ number, x, y });
      return TILE_SYMBOLS[meaning.tile];
    }).join("").padEnd(width, TILE_SYMBOLS[WALL])
  );

  const missing = (what: string, wanted: (meaning: Meaning) => unknown): never =>
    fail(`the map has no ${what}`, undefined, `Mark one with ${symbolsFor(wanted)}.`);
  if (heroes.length === 0) missing("hero", (meaning) => meaning.hero);
  if (heroes.length > 1) {
    const { line, column } = placeOf(heroes[0].x, heroes[0].y);
    fail(`a second hero; the first is at line ${line}, column ${column}`, heroes[1]);
  }
  if (starts.length === 0) missing("monster start", (meaning) => meaning.monsters);
  if (starts.length > MAX_MONSTERS) {
    fail(`more than ${MAX_MONSTERS} monster starts, which is the limit`, starts[MAX_MONSTERS]);
  }

  const layout = { rows: tileRows, hero: heroes[0], monsters: numbered(starts) };
  const blueprint = blueprintOf(layout);
  if (!blueprint.tiles.includes(GEM)) missing("gem", (meaning) => meaning.tile === GEM);
  const maze = new Maze(blueprint);
  const hero = maze.cellAt(layout.hero.x, layout.hero.y);
  const sealed = blueprint.tiles.findIndex((tile, cell) =>
    tile === GEM && maze.distanceBetween(cell, hero) === Infinity
  );
  if (sealed >= 0) {
    fail("the hero cannot reach this gem", { x: maze.xOf(sealed), y: maze.yOf(sealed) });
  }
  return layout;
}

/** What each symbol means, such as `"*" wall, "c" gem`. */
function keyOf(legend: ReadonlyMap<string, Meaning>): string {
  const kinds = Map.groupBy(
    legend,
    ([, { tile, hero, monsters }]) => hero ? "hero" : monsters ? "monster" : TILE_NAMES[tile],
  );
  return [...kinds]
    .map(([kind, entries]) => `${entries.map(([symbol]) => `"${symbol}"`).join(" ")} ${kind}`)
    .join(", ");
}

/** Refuses a map that is past the limit. */
export function checkSize(width: number, height: number, place: Place): void {
  if (width <= MAX_MAP_SIDE && height <= MAX_MAP_SIDE) return;
  throw new InputError(
    `the map is ${width} x ${height} cells, and the limit is ${MAX_MAP_SIDE} x ${MAX_MAP_SIDE}`,
    { place },
  );
}

function numbered(starts: readonly (Point & { number: number | "next" })[]): MonsterStart[] {
  const taken = new Set(starts.map((start) => start.number));
  let last = 0;
  const nextFree = (): number => {
    do last++; while (taken.has(last));
    return last;
  };
  return starts
    .map(({ number, x, y }) => ({ number: number === "next" ? nextFree() : number, x, y }))
    .sort((a, b) => a.number - b.number);
}

export function blueprintOf({ rows, hero, monsters }: Layout): Blueprint {
  const tiles = Uint8Array.from(rows.join(""), (symbol) => TILE_SYMBOLS.indexOf(symbol));
  return { width: rows[0].length, height: rows.length, tiles, hero, monsters };
}

export function layoutFrom({ width, height, tiles, hero, monsters }: Blueprint): Layout {
  const symbols = Array.from(tiles, (tile) => TILE_SYMBOLS[tile]).join("");
  const rows = Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width));
  return { rows, hero, monsters };
}
