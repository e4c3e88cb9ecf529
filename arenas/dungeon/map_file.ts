import { InputError } from "../errors.ts";
import { checkSource } from "../files/source.ts";
import { readRows, type Row } from "../files/spreadsheet.ts";
import type { Source } from "../settings.ts";
import { checkSize, type Layout, layoutOf, type Meaning } from "./layout.ts";
import { FLOOR, GEM, SWORD, TREASURE, WALL } from "./tiles.ts";

/** Far above the largest map with every cell quoted, and quick to refuse. */
export const MAX_MAP_CHARACTERS = 2_000_000;

const DUNGEON_EATER = new Map<string, Meaning>([
  ["*", { tile: WALL }],
  ["c", { tile: GEM }],
  ["x", { tile: FLOOR }],
  ["s", { tile: SWORD }],
  ["p", { tile: FLOOR, hero: true }],
  ["t", { tile: TREASURE }],
  ...[1, 2, 3, 4].map((number) => [`${number}`, { tile: GEM, monsters: [number] }] as const),
  ["5", { tile: FLOOR, monsters: [1, 2] }],
]);

const LAY = new Map<string, Meaning>([
  ["%", { tile: WALL }],
  [".", { tile: GEM }],
  ["o", { tile: SWORD }],
  ["P", { tile: FLOOR, hero: true }],
  [" ", { tile: FLOOR }],
  ["G", { tile: FLOOR, monsters: ["next"] }],
  ...[..."0123456789"].map((digit) => [digit, { tile: FLOOR, monsters: [+digit] }] as const),
]);

/** A line of two whole numbers in cells of their own. */
const SIZE_LINE = /^[ ,;\t|\uFEFF"]*\d+[ "]*[,;\t|][ \t"]*\d+[ "]*(?:[,;\t|][ ,;\t|"]*)?$/m;

/** Reads a map in either format. Its content says which, whatever the file is called. */
export function readMap(source: Source): Layout {
  checkSource(source);
  const { name: file, text } = source;
  if (text.length > MAX_MAP_CHARACTERS) {
    throw new InputError(`the file is too long for a map: over ${MAX_MAP_CHARACTERS} characters`, {
      place: { file },
    });
  }
  if (SIZE_LINE.test(text)) return readDungeonEater(source);
  if (text.split("%").length > text.split("*").length) return readLay(source);
  throw new InputError('expected a line "width,height", or a .lay map with % for walls', {
    place: { file, line: 1, column: 1 },
    hint: "A DungeonEater map starts with its size, such as 21,21.",
  });
}

function readDungeonEater(source: Source): Layout {
  const rows = withoutMargin(readRows(source));
  const header = rows.findIndex((row) =>
    row.length === 2 && row.every(({ text }) => /^\d+$/.test(text))
  );
  const isGrid = (row: Row): boolean =>
    row.length > 2 && row.every(({ text }) => DUNGEON_EATER.has(text.toLowerCase()));
  const stray = header < 0 ? rows[0] : rows.slice(0, header).find(isGrid);
  if (stray) {
    throw new InputError('expected the line "width,height" before the map', {
      place: stray[0].place,
      hint: "It needs the same separator as the rows.",
    });
  }
  const [width, height] = rows[header].map(({ text }) => Number(text));
  const { place } = rows[header][0];
  checkSize(width, height, place);
  // Titles and notes may stand around the grid. A row lost that way fails the count of rows.
  const below = rows.slice(header + 1);
  const isNote = (row: Row): boolean => row.every(({ text }) => text.length !== 1);
  const grid = below.slice(
    below.findIndex((row) => !isNote(row)),
    below.findLastIndex((row) => !isNote(row)) + 1,
  );
  const promised = `line ${place.line} says that the map is ${width} wide and ${height} high`;
  const uneven = grid.find((row) => row.length !== width);
  if (uneven) {
    throw new InputError(`this row is ${uneven.length} wide, but ${promised}`, {
      place: {
        ...uneven[0].place,
        column: uneven[0].place.column + Math.min(uneven.length, width),
      },
    });
  }
  if (grid.length !== height || height === 0) {
    throw new InputError(`the grid is ${grid.length} high, but ${promised}`, {
      place: (grid[height] ?? grid.at(-1) ?? rows[header])[0].place,
    });
  }
  return layoutOf({
    file: source.name,
    rows: grid.map((row) => row.map(({ text }) => text)),
    legend: DUNGEON_EATER,
    placeOf: (x, y) => grid[y][x].place,
  });
}

/** Drops the empty columns to the left of a sheet that does not start in the first. */
function withoutMargin(rows: readonly Row[]): Row[] {
  const indents = rows.map((row) => row.findIndex(({ text }) => text !== ""));
  const margin = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return rows.map((row) => row.slice(margin));
}

function readLay({ name: file, text }: Source): Layout {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/)
    .map((line, index) => ({ text: line.trimEnd(), line: index + 1 }))
    .filter(({ text }) => text !== "");
  const grid = lines.slice(Math.max(0, lines.findIndex(({ text }) => !isTitle(text))));
  return layoutOf({
    file,
    rows: grid.map(({ text }) => [...text]),
    legend: LAY,
    placeOf: (x, y) => ({ file, line: grid[y].line, column: x + 1 }),
  });
}

/** Words rather than a row of the map, even one with a slip in it. */
function isTitle(line: string): boolean {
  const unknown = line.replace(/[%.opg\d ]/gi, "").length;
  return unknown >= 2 && unknown > line.replace(/[^%.]/g, "").length;
}
