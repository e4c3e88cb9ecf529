import type { Board, Figure, Look, Note } from "../../arenas/recorder.ts";
import { ByteReader } from "./bytes.ts";
import * as Format from "./drawing_format.ts";

/** A value that holds from `time` on. */
export interface Timed<Value> {
  readonly time: number;
  readonly value: Value;
}

/** A place on the board. */
export type Point = readonly [x: number, y: number];

/** One figure through a whole round. Both lists are in order of time, and start at 0. */
export interface Actor {
  /** Each look is whole: the figure as it was added, with every change so far. */
  readonly looks: Timed<Figure & Look>[];
  readonly path: Timed<Point>[];
}

/** A recorded round, laid out so that any moment can be looked up. */
export interface Drawing {
  readonly board: Required<Board>;
  /** From the lowest to the topmost. */
  readonly actors: readonly Actor[];
  /** By seat. */
  readonly notes: ReadonlyMap<number, Timed<Note>[]>;
  readonly readouts: ReadonlyMap<string, Timed<number | string>[]>;
  readonly captions: readonly Timed<string>[];
  /** For each heat map, when and where it got heat that is no seat's. */
  readonly spots: ReadonlyMap<string, Timed<Point>[]>;
}

class Lane extends ByteReader {
  readonly #last = [0, 0, 0, 0, 0, 0];

  step(slot: number): number {
    return this.#last[slot] = this.#last[slot] + this.integer() | 0;
  }

  time(): number {
    return this.step(Format.TIME) / Format.TICKS_PER_SECOND;
  }

  point(fineness: number): Point {
    return [this.step(Format.X) / fineness, this.step(Format.Y) / fineness];
  }

  /** Calls `read` for each record. */
  records<Item>(read: () => Item): Item[] {
    const items = [];
    while (!this.done) items.push(read());
    return items;
  }
}

/** Unpacks `Scene.drawing`. It runs in the report's page too, so it uses nothing of Deno. */
export function readDrawing(bytes: Uint8Array): Drawing {
  const input = new ByteReader(bytes);
  const [width, height, left, top, square] = Array.from({ length: 5 }, () => input.exact());
  const board = { width, height, left, top, square };
  const fineness = Format.finenessOf(board);
  const notes = new Map<number, Timed<Note>[]>();
  const readouts = new Map<string, Timed<number | string>[]>();
  const spots = new Map<string, Timed<Point>[]>();
  let actors: Actor[] = [];
  let captions: Timed<string>[] = [];
  while (!input.done) {
    const [kind, subject, lane] = [input.count(), input.word(), new Lane(input.block())];
    const timed = <Value>(read: () => Value): Timed<Value>[] =>
      lane.records(() => ({ time: lane.time(), value: read() }));
    if (kind === Format.FIGURES) actors = lane.records(() => readActor(lane, fineness));
    else if (kind === Format.READOUTS) readouts.set(subject, timed(() => readValue(lane)));
    else if (kind === Format.SPOTS) spots.set(subject, timed(() => lane.point(fineness.place)));
    else if (kind === Format.CAPTIONS) captions = timed(() => lane.word());
    else if (kind === Format.NOTES) {
      notes.set(
        +subject,
        lane.records(() => readNote(lane, fineness)),
      );
    } else if (kind === Format.MOVES) {
      const { path } = actors[+subject];
      while (!lane.done) path.push({ value: lane.point(fineness.place), time: lane.time() });
    } else {
      while (!lane.done) {
        const { looks } = actors[lane.step(Format.FIGURE)];
        const time = lane.time();
        looks.push({ time, value: { ...looks.at(-1)!.value, ...readLook(lane, fineness) } });
      }
    }
  }
  captions.sort((a, b) => a.time - b.time);
  return { board, actors, notes, readouts, captions, spots };
}

function readActor(lane: Lane, fineness: Format.Fineness): Actor {
  const shape = Format.SHAPES[lane.count()];
  const [x, y] = lane.point(fineness.place);
  const value = { shape, x, y, width: 0, ...readLook(lane, fineness) };
  return { looks: [{ time: 0, value }], path: [{ time: 0, value: [x, y] }] };
}

function readNote(lane: Lane, fineness: Format.Fineness): Timed<Note> {
  const [fields, time] = [lane.count(), lane.time()];
  const aim = fields & Format.HAS_AIM ? lane.point(fineness.aim) : undefined;
  return { time, value: { aim, doing: fields & Format.HAS_DOING ? lane.word() : undefined } };
}

function readValue(lane: Lane): number | string {
  const form = lane.count();
  if (form === Format.TEXT) return lane.word();
  return form === Format.WHOLE ? lane.step(Format.VALUE) : lane.exact();
}

type Fields = { -readonly [Key in keyof (Figure & Look)]?: (Figure & Look)[Key] };

function readLook(lane: Lane, { size }: Format.Fineness): Fields {
  const fields = lane.count();
  const look: Fields = {};
  if (fields & Format.HAS_HIDDEN) look.hidden = Boolean(fields & Format.IS_HIDDEN);
  if (fields & Format.HAS_FADED) look.faded = Boolean(fields & Format.IS_FADED);
  if (fields & Format.HAS_TONE) look.tone = Format.TONES[lane.count()];
  if (fields & Format.HAS_TEXT) look.text = lane.word();
  if (fields & Format.HAS_HEADING) {
    look.heading = lane.step(Format.HEADING) / Format.TICKS_PER_RADIAN;
  }
  if (fields & Format.HAS_WIDTH) look.width = lane.integer() / size;
  if (fields & Format.HAS_HEIGHT) look.height = lane.integer() / size;
  if (fields & Format.HAS_SEAT) look.seat = lane.count();
  if (fields & Format.HAS_GLYPH) look.glyph = lane.word();
  if (fields & Format.STEERS) look.steers = true;
  return look;
}
