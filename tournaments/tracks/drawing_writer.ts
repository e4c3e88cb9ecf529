import type { Board, Figure, Look, Note } from "../../arenas/recorder.ts";
import { ByteWriter } from "./bytes.ts";
import * as Format from "./drawing_format.ts";

const ticksOf = (seconds: number): number => Math.round(seconds * Format.TICKS_PER_SECOND) | 0;

/** A figure's latest straight run. It is held back, so that it is written as one move. */
class Run {
  // The last point written, in ticks and steps.
  tick = 0;
  column: number;
  row: number;
  // The point reached since, and the line that led there, in seconds and board units.
  time = 0;
  x: number;
  y: number;
  fromTime = 0;
  fromX = 0;
  fromY = 0;
  speedX = NaN;
  speedY = NaN;
  held = false;

  constructor(x: number, y: number, steps: number) {
    this.x = x;
    this.y = y;
    this.column = Math.round(x * steps) | 0;
    this.row = Math.round(y * steps) | 0;
  }
}

/** Turns a recorder's calls into the bytes that `readDrawing` reads. */
export class DrawingWriter {
  readonly #out = new ByteWriter();
  readonly #steps: number;
  /** Each figure's first x and y. Most never move, and so never need a run. */
  readonly #starts: number[] = [];
  readonly #runs: (Run | undefined)[] = [];
  readonly #notes: { tick: number; column: number; row: number; doing?: string; fields: number }[] =
    [];
  #tick = 0;
  #column = 0;
  #row = 0;

  constructor(board: Required<Board>) {
    this.#steps = Format.stepsPerUnit(board);
    for (const value of [board.width, board.height, board.left, board.top, board.square]) {
      this.#out.exact(value);
    }
  }

  add(figure: Figure): void {
    const out = this.#out;
    const column = this.#stepsOf(figure.x);
    const row = this.#stepsOf(figure.y);
    out.count(Format.SHAPES.indexOf(figure.shape) * Format.KINDS + Format.ADD);
    out.integer(column - this.#column);
    out.integer(row - this.#row);
    const { seat, glyph } = figure;
    const more = (seat === undefined ? 0 : Format.HAS_SEAT) | (glyph ? Format.HAS_GLYPH : 0);
    this.#look(figure, more);
    if (seat !== undefined) out.count(seat);
    if (glyph) out.word(glyph);
    this.#column = column;
    this.#row = row;
    this.#starts.push(figure.x, figure.y);
    this.#runs.push(undefined);
  }

  move(figure: number, time: number, x: number, y: number): void {
    const starts = this.#starts;
    const run = this.#runs[figure] ??= new Run(
      starts[2 * figure],
      starts[2 * figure + 1],
      this.#steps,
    );
    const elapsed = time - run.fromTime;
    const strays = Math.abs(run.fromX + run.speedX * elapsed - x) +
      Math.abs(run.fromY + run.speedY * elapsed - y);
    if (!(strays * this.#steps < 0.5)) {
      this.#release(figure, run);
      run.fromTime = run.time;
      run.fromX = run.x;
      run.fromY = run.y;
      run.speedX = (x - run.x) / (time - run.time);
      run.speedY = (y - run.y) / (time - run.time);
    }
    run.time = time;
    run.x = x;
    run.y = y;
    run.held = true;
  }

  change(figure: number, time: number, look: Look): void {
    this.#timed(figure, Format.CHANGE, time);
    this.#look(look, 0);
  }

  note(seat: number, time: number, { aim, doing }: Note): void {
    const out = this.#out;
    const last = this.#notes[seat] ??= { tick: 0, column: 0, row: 0, doing: undefined, fields: 0 };
    const fields = (aim ? Format.HAS_AIM : 0) | (doing ? Format.HAS_DOING : 0);
    const column = aim ? this.#stepsOf(aim[0]) : last.column;
    const row = aim ? this.#stepsOf(aim[1]) : last.row;
    const same = column === last.column && row === last.row && doing === last.doing;
    if (same && fields === last.fields) return;
    const tick = ticksOf(time);
    out.count(seat * Format.KINDS + Format.NOTE);
    out.count(fields);
    out.integer(tick - last.tick);
    if (aim) {
      out.integer(column - last.column);
      out.integer(row - last.row);
    }
    if (doing) out.word(String(doing));
    last.tick = tick;
    last.column = column;
    last.row = row;
    last.doing = doing;
    last.fields = fields;
  }

  readout(name: string, time: number, value: number | string): void {
    const isText = typeof value === "string";
    this.#timed(Number(isText), Format.READOUT, time);
    this.#out.word(name);
    if (isText) this.#out.word(value);
    else this.#out.exact(value);
  }

  caption(time: number, text: string): void {
    this.#timed(0, Format.CAPTION, time);
    this.#out.word(text);
  }

  finish(): Uint8Array {
    this.#runs.forEach((run, figure) => run && this.#release(figure, run));
    return this.#out.finish();
  }

  #stepsOf(units: number): number {
    return Math.round(units * this.#steps) | 0;
  }

  #release(figure: number, run: Run): void {
    if (!run.held) return;
    const out = this.#out;
    const tick = ticksOf(run.time);
    const column = this.#stepsOf(run.x);
    const row = this.#stepsOf(run.y);
    out.count(figure * Format.KINDS + Format.MOVE);
    out.integer(tick - run.tick);
    out.integer(column - run.column);
    out.integer(row - run.row);
    run.tick = tick;
    run.column = column;
    run.row = row;
    run.held = false;
  }

  #timed(subject: number, kind: number, time: number): void {
    const tick = ticksOf(time);
    this.#out.count(subject * Format.KINDS + kind);
    this.#out.integer(tick - this.#tick);
    this.#tick = tick;
  }

  #look({ hidden, faded, tone, text, heading, width, height }: Look, fields: number): void {
    const out = this.#out;
    if (hidden !== undefined) fields |= Format.HAS_HIDDEN | (hidden ? Format.IS_HIDDEN : 0);
    if (faded !== undefined) fields |= Format.HAS_FADED | (faded ? Format.IS_FADED : 0);
    if (tone !== undefined) fields |= Format.HAS_TONE;
    if (text !== undefined) fields |= Format.HAS_TEXT;
    if (heading !== undefined) fields |= Format.HAS_HEADING;
    if (width !== undefined) fields |= Format.HAS_WIDTH;
    if (height !== undefined) fields |= Format.HAS_HEIGHT;
    out.count(fields);
    if (tone !== undefined) out.count(Format.TONES.indexOf(tone));
    if (text !== undefined) out.word(text);
    if (heading !== undefined) out.integer(Math.round(heading * Format.TICKS_PER_RADIAN));
    if (width !== undefined) out.integer(this.#stepsOf(width * Format.SIZE_FINENESS));
    if (height !== undefined) out.integer(this.#stepsOf(height * Format.SIZE_FINENESS));
  }
}
