/** What a colour means. The report picks the shade, for its theme. */
export type Tone = "wall" | "floor" | "ink" | "muted" | "item" | "prize" | "danger" | "good";

/** The rectangle that a round is drawn on. It runs from (`left`, `top`), by default the origin. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly left?: number;
  readonly top?: number;
  /** The side of a heat map's squares; 1 if left out. */
  readonly square?: number;
}

/** Something drawn on the board. Its place is its centre, in board units, with y running down. */
export interface Figure {
  readonly shape: "circle" | "box" | "diamond" | "triangle" | "ring" | "text";
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** The same as `width` if left out. For `text` it is the size of the letters. */
  readonly height?: number;
  /** Left out for a seat's figure, which takes its agent's colour. */
  readonly tone?: Tone;
  /** The seat that it belongs to. A seat's first figure stands for it, and shows its notes. */
  readonly seat?: number;
  /** Written at its centre, and shrunk to fit its width. */
  readonly text?: string;
  /** The character that stands for it in a terminal. */
  readonly glyph?: string;
  readonly hidden?: boolean;
  /** True if it always faces the way that it last moved, and so needs no `heading`. */
  readonly steers?: boolean;
}

/** A change to how a figure looks. It takes effect at once. */
export interface Look {
  readonly hidden?: boolean;
  readonly faded?: boolean;
  readonly tone?: Tone;
  readonly text?: string;
  readonly width?: number;
  readonly height?: number;
  /** The way that it faces, in radians, clockwise from the right. */
  readonly heading?: number;
}

/** What an agent tells a replay about the choice that it has just made. */
export interface Note {
  /** The point that it aims at, in board units. */
  readonly aim?: readonly [x: number, y: number];
  /** What it is doing, in a word or two. */
  readonly doing?: string;
}

/**
 * Takes down one round as plain data, for replays and heat maps. Times are seconds of replay; for
 * one figure, and for one readout, they never go back.
 */
export interface Recorder {
  /** False if only heat and tallies are kept, so that work for the picture alone may be skipped. */
  readonly drawn?: boolean;
  /** Sets the board. Call it first. */
  board(board: Board): void;
  /** Adds a figure, above those added before, and returns its number. */
  add(figure: Figure): number;
  /** The figure reaches (x, y) at `time`, evenly from its last place. Two at one time are a jump. */
  move(figure: number, time: number, x: number, y: number): void;
  change(figure: number, time: number, look: Look): void;
  /** Sets a value that is shown beside the board. One named as a metric ends at that metric. */
  readout(name: string, time: number, value: number | string): void;
  /** Says what has just happened. */
  caption(time: number, text: string): void;
  /** Shows an agent's note from `now` on. The table calls this; a game need not. */
  note(seat: number, note: Note): void;
  /**
   * Adds `weight` at a place to one of the arena's `heatMaps`. With a seat, each agent gets a map of
   * its own. With none, it is something that happened `now`, and a reader can go and watch it.
   */
  heat(map: string, x: number, y: number, weight: number, seat?: number): void;
  /** Adds one to a label of one of the arena's `tallies`. */
  tally(name: string, label: string): void;
  /** The replay's time of the decision at hand, and at the end its length. Notes are put there. */
  now: number;
}
