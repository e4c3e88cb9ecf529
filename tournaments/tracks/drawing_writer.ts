import type { Board, Figure, Look, Note } from "../../arenas/recorder.ts";
import { ByteWriter } from "./bytes.ts";
import * as Format from "./drawing_format.ts";

class Lane extends ByteWriter {
  readonly kind: number;
  readonly subject: string;
  readonly last = [0, 0, 0, 0, 0, 0];

  constructor(kind: number, subject: string | number) {
    super();
    this.kind = kind;
    this.subject = String(subject);
  }

  /** Writes a number, rounded, as its difference from the last in the same slot. */
  step(slot: number, value: number): void {
    const rounded = Math.round(value) | 0;
    this.integer(rounded - this.last[slot]);
    this.last[slot] = rounded;
  }

  time(seconds: number): void {
    this.step(Format.TIME, seconds * Format.TICKS_PER_SECOND);
  }
}

/** A figure's moves. Its latest straight run is held back, so that it is written as one. */
class Path {
  readonly lane: Lane;
  readonly #fineness: number;
  // The point reached, and the line that led there.
  #time = 0;
  #x: number;
  #y: number;
  #fromTime = 0;
  #fromX = 0;
  #fromY = 0;
  #speedX = NaN;
  #speedY = NaN;
  #held = false;

  constructor(lane: Lane, x: number, y: number, fineness: number) {
    this.lane = lane;
    this.#x = x;
    this.#y = y;
    this.#fineness = fineness;
  }

  move(time: number, x: number, y: number): void {
    if (time === this.#time && x === this.#x && y === this.#y) return;
    const elapsed = time - this.#fromTime;
    const strays = Math.abs(this.#fromX + this.#speedX * elapsed - x) +
      Math.abs(this.#fromY + this.#speedY * elapsed - y);
    if (!(strays * this.#fineness < 0.5)) {
      this.release();
      this.#fromTime = this.#time;
      this.#fromX = this.#x;
      this.#fromY = this.#y;
      this.#speedX = (x - this.#x) / (time - this.#time);
      this.#speedY = (y - this.#y) / (time - this.#time);
    }
    this.#time = time;
    this.#x = x;
    this.#y = y;
    this.#held = true;
  }

  release(): void {
    if (!this.#held) return;
    this.lane.step(Format.X, this.#x * this.#fineness);
    this.lane.step(Format.Y, this.#y * this.#fineness);
    this.lane.time(this.#time);
    this.#held = false;
  }
}

/** Turns a recorder's calls into the bytes that `readDrawing` reads. */
export class DrawingWriter {
  readonly #board: Required<Board>;
  readonly #fineness: Format.Fineness;
  readonly #lanes: Lane[] = [];
  readonly #figures = this.#lane(Format.FIGURES, "");
  readonly #captions = this.#lane(Format.CAPTIONS, "");
  /** By figure. Most never move, and so never need a path. */
  readonly #added: { x: number; y: number; seat: number; path: Path | undefined }[] = [];
  /** By seat + 1. */
  readonly #changes: Lane[] = [];
  readonly #notes: { lane: Lane; fields: number; doing: string | undefined }[] = [];
  readonly #readouts = new Map<string, Lane>();
  readonly #spots = new Map<string, Lane>();

  constructor(board: Required<Board>) {
    this.#board = board;
    this.#fineness = Format.finenessOf(board);
  }

  add(figure: Figure): void {
    const lane = this.#figures;
    const { shape, x, y, seat, glyph, steers } = figure;
    lane.count(Format.SHAPES.indexOf(shape));
    lane.step(Format.X, x * this.#fineness.place);
    lane.step(Format.Y, y * this.#fineness.place);
    const more = (seat === undefined ? 0 : Format.HAS_SEAT) | (glyph ? Format.HAS_GLYPH : 0);
    this.#look(lane, figure, more | (steers ? Format.STEERS : 0));
    if (seat !== undefined) lane.count(seat);
    if (glyph) lane.word(glyph);
    this.#added.push({ x, y, seat: seat ?? -1, path: undefined });
  }

  move(figure: number, time: number, x: number, y: number): void {
    const added = this.#added[figure];
    added.path ??= new Path(
      this.#lane(Format.MOVES, figure),
      added.x,
      added.y,
      this.#fineness.place,
    );
    added.path.move(time, x, y);
  }

  change(figure: number, time: number, look: Look): void {
    const lane = this.#changes[this.#added[figure].seat + 1] ??= this.#lane(Format.CHANGES, "");
    lane.step(Format.FIGURE, figure);
    lane.time(time);
    this.#look(lane, look, 0);
  }

  note(seat: number, time: number, { aim, doing }: Note): void {
    const shown = this.#notes[seat] ??= { lane: this.#lane(Format.NOTES, seat), fields: 0, doing };
    const { lane } = shown;
    const fields = (aim ? Format.HAS_AIM : 0) | (doing ? Format.HAS_DOING : 0);
    const x = aim ? Math.round(aim[0] * this.#fineness.aim) : lane.last[Format.X];
    const y = aim ? Math.round(aim[1] * this.#fineness.aim) : lane.last[Format.Y];
    const sameAim = x === lane.last[Format.X] && y === lane.last[Format.Y];
    if (sameAim && fields === shown.fields && doing === shown.doing) return;
    shown.fields = fields;
    shown.doing = doing;
    lane.count(fields);
    lane.time(time);
    if (aim) {
      lane.step(Format.X, x);
      lane.step(Format.Y, y);
    }
    if (doing) lane.word(String(doing));
  }

  readout(name: string, time: number, value: number | string): void {
    let lane = this.#readouts.get(name);
    if (!lane) this.#readouts.set(name, lane = this.#lane(Format.READOUTS, name));
    lane.time(time);
    if (typeof value === "string") {
      lane.count(Format.TEXT);
      lane.word(value);
    } else if (value === (value << 2) >> 2) {
      lane.count(Format.WHOLE);
      lane.step(Format.VALUE, value);
    } else {
      lane.count(Format.EXACT);
      lane.exact(value);
    }
  }

  spot(map: string, time: number, x: number, y: number): void {
    let lane = this.#spots.get(map);
    if (!lane) this.#spots.set(map, lane = this.#lane(Format.SPOTS, map));
    lane.time(time);
    lane.step(Format.X, x * this.#fineness.place);
    lane.step(Format.Y, y * this.#fineness.place);
  }

  caption(time: number, text: string): void {
    this.#captions.time(time);
    this.#captions.word(text);
  }

  finish(): Uint8Array {
    for (const { path } of this.#added) path?.release();
    const out = new ByteWriter();
    const { width, height, left, top, square } = this.#board;
    for (const value of [width, height, left, top, square]) out.exact(value);
    for (const lane of this.#lanes.sort((a, b) => a.kind - b.kind)) {
      out.count(lane.kind);
      out.word(lane.subject);
      out.block(lane.finish());
    }
    return out.finish();
  }

  #lane(kind: number, subject: string | number): Lane {
    const lane = new Lane(kind, subject);
    this.#lanes.push(lane);
    return lane;
  }

  #look(lane: Lane, look: Look, fields: number): void {
    const { hidden, faded, tone, text, heading, width, height } = look;
    if (hidden !== undefined) fields |= Format.HAS_HIDDEN | (hidden ? Format.IS_HIDDEN : 0);
    if (faded !== undefined) fields |= Format.HAS_FADED | (faded ? Format.IS_FADED : 0);
    if (tone !== undefined) fields |= Format.HAS_TONE;
    if (text !== undefined) fields |= Format.HAS_TEXT;
    if (heading !== undefined) fields |= Format.HAS_HEADING;
    if (width !== undefined) fields |= Format.HAS_WIDTH;
    if (height !== undefined) fields |= Format.HAS_HEIGHT;
    lane.count(fields);
    if (tone !== undefined) lane.count(Format.TONES.indexOf(tone));
    if (text !== undefined) lane.word(text);
    if (heading !== undefined) lane.step(Format.HEADING, heading * Format.TICKS_PER_RADIAN);
    if (width !== undefined) lane.integer(Math.round(width * this.#fineness.size));
    if (height !== undefined) lane.integer(Math.round(height * this.#fineness.size));
  }
}
