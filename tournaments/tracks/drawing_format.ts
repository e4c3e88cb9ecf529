// A drawing is the board, then one record for each call of the recorder. A record starts with
// `subject * KINDS + kind`, where the subject is a figure or a seat. Times, and places, are
// differences from the subject's last, so that a steady pace repeats itself and compresses well.
import type { Board, Figure, Tone } from "../../arenas/recorder.ts";

export const ADD = 0;
export const MOVE = 1;
export const CHANGE = 2;
export const NOTE = 3;
export const READOUT = 4;
export const CAPTION = 5;
export const KINDS = 8;

// Which of a record's optional fields follow.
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
export const HAS_AIM = 1;
export const HAS_DOING = 2;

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
/** Sizes are rounded this many times more finely than places, since small figures show the error. */
export const SIZE_FINENESS = 5;

/** Places are rounded to this many steps a board unit: at least 400 steps across any board. */
export function stepsPerUnit({ width, height }: Board): number {
  const longest = Math.max(width, height);
  let steps = 20;
  while (longest > 0 && steps * longest < 400) steps *= 10;
  return steps;
}
