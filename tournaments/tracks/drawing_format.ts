// A drawing is its board, then its lanes. A lane is a list of like records, such as one figure's
// moves, with most numbers as differences from the record before. A steady pace then repeats
// itself, and compresses well.
import type { Board, Figure, Tone } from "../../arenas/recorder.ts";

/** What a lane's records are. `CHANGES` has a lane for each seat's figures, and one for the rest. */
export const FIGURES = 0;
export const MOVES = 1;
export const CHANGES = 2;
export const NOTES = 3;
export const READOUTS = 4;
export const CAPTIONS = 5;
export const SPOTS = 6;

/** The numbers of a record that are written as differences. */
export const TIME = 0;
export const X = 1;
export const Y = 2;
export const FIGURE = 3;
export const HEADING = 4;
export const VALUE = 5;

// Which of a look's optional fields follow.
export const HAS_HIDDEN = 1;
export const IS_HIDDEN = 2;
export const HAS_FADED = 4;
export const IS_FADED = 8;
export const HAS_TONE = 16;
export const HAS_TEXT = 32;
export const HAS_HEADING = 64;
export const HAS_WIDTH = 128;
export const HAS_HEIGHT = 256;
export const HAS_SEAT = 512;
export const HAS_GLYPH = 1024;
export const STEERS = 2048;

// Which of a note's.
export const HAS_AIM = 1;
export const HAS_DOING = 2;

// What a readout's value is.
export const WHOLE = 0;
export const EXACT = 1;
export const TEXT = 2;

export const SHAPES: readonly Figure["shape"][] = [
  "circle",
  "box",
  "diamond",
  "triangle",
  "ring",
  "text",
];
export const TONES: readonly Tone[] = [
  "wall",
  "floor",
  "ink",
  "muted",
  "item",
  "prize",
  "danger",
  "good",
];

export const TICKS_PER_SECOND = 100;
export const TICKS_PER_RADIAN = 64 / Math.PI;

/** How many steps to a board unit each kind of length is rounded to. */
export interface Fineness {
  /** At least 400 across any board. */
  readonly place: number;
  readonly aim: number;
  readonly size: number;
}

export function finenessOf({ width, height }: Board): Fineness {
  const longest = Math.max(width, height);
  let place = 20;
  while (longest > 0 && place * longest < 400) place *= 10;
  return { place, aim: place / 5, size: place * 5 };
}
