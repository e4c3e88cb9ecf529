import type { Board, Figure, Look, Note } from "../../arenas/recorder.ts";
import { ByteReader } from "./bytes.ts";
import * as Format from "./drawing_format.ts";

/** A value that holds from `time` on. */
export interface Timed<Value> {
  readonly time: number;
  readonly value: Value;
}

/** One figure through a whole round. Both lists are in order of time, and start at 0. */
export interface Actor {
  /** Each look is whole: the figure as it was added, with every change so far. */
  readonly looks: Timed<Figure & Look>[];
  readonly path: Timed<readonly [x: number, y: number]>[];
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
}

/** Unpacks `Track.drawing`. It runs in the report's page too, so it uses nothing of Deno. */
export function readDrawing(bytes: Uint8Array): Drawing {
  const input = new ByteReader(bytes);
  const [width, height, left, top, square] = Array.from({ length: 5 }, () => input.exact());
  const board = { width, height, left, top, square };
  const steps = Format.stepsPerUnit(board);
  const actors: Actor[] = [];
  const notes = new Map<number, Timed<Note>[]>();
  const readouts = new Map<string, Timed<number | string>[]>();
  const captions: Timed<string>[] = [];
  const aims: (readonly [number, number])[] = [];
  let place: readonly [number, number] = [0, 0];
  let clock = 0;

  // Sums are rounded again, so that no error builds up along a path.
  const after = (last: number, scale: number): number =>
    (Math.round(last * scale) + input.integer()) / scale;
  const timeAfter = (last: number): number => after(last, Format.TICKS_PER_SECOND);
  const placeAfter = ([x, y]: readonly [number, number]) =>
    [after(x, steps), after(y, steps)] as const;

  while (!input.done) {
    const head = input.count();
    const subject = Math.floor(head / Format.KINDS);
    const kind = head % Format.KINDS;
    if (kind === Format.ADD) {
      const [x, y] = place = placeAfter(place);
      const value = { shape: Format.SHAPES[subject], x, y, width: 0, ...readLook(input, steps) };
      actors.push({ looks: [{ time: 0, value }], path: [{ time: 0, value: place }] });
    } else if (kind === Format.MOVE) {
      const { path } = actors[subject];
      const last = path[path.length - 1];
      path.push({ time: timeAfter(last.time), value: placeAfter(last.value) });
    } else if (kind === Format.CHANGE) {
      const { looks } = actors[subject];
      const time = clock = timeAfter(clock);
      looks.push({ time, value: { ...looks[looks.length - 1].value, ...readLook(input, steps) } });
    } else if (kind === Format.NOTE) {
      const list = listOf(notes, subject);
      const fields = input.count();
      const time = timeAfter(list.at(-1)?.time ?? 0);
      const aim = fields & Format.HAS_AIM
        ? aims[subject] = placeAfter(aims[subject] ?? [0, 0])
        : undefined;
      const doing = fields & Format.HAS_DOING ? input.word() : undefined;
      list.push({ time, value: { aim, doing } });
    } else if (kind === Format.READOUT) {
      const time = clock = timeAfter(clock);
      listOf(readouts, input.word()).push({ time, value: subject ? input.word() : input.exact() });
    } else {
      captions.push({ time: clock = timeAfter(clock), value: input.word() });
    }
  }
  captions.sort((a, b) => a.time - b.time);
  return { board, actors, notes, readouts, captions };
}

function listOf<Key, Item>(lists: Map<Key, Item[]>, key: Key): Item[] {
  if (!lists.has(key)) lists.set(key, []);
  return lists.get(key)!;
}

type Fields = { -readonly [Key in keyof (Figure & Look)]?: (Figure & Look)[Key] };

function readLook(input: ByteReader, steps: number): Fields {
  const fields = input.count();
  const look: Fields = {};
  if (fields & Format.HAS_HIDDEN) look.hidden = Boolean(fields & Format.IS_HIDDEN);
  if (fields & Format.HAS_FADED) look.faded = Boolean(fields & Format.IS_FADED);
  if (fields & Format.HAS_TONE) look.tone = Format.TONES[input.count()];
  if (fields & Format.HAS_TEXT) look.text = input.word();
  if (fields & Format.HAS_HEADING) look.heading = input.integer() / Format.TICKS_PER_RADIAN;
  if (fields & Format.HAS_WIDTH) look.width = input.integer() / (steps * Format.SIZE_FINENESS);
  if (fields & Format.HAS_HEIGHT) look.height = input.integer() / (steps * Format.SIZE_FINENESS);
  if (fields & Format.HAS_SEAT) look.seat = input.count();
  if (fields & Format.HAS_GLYPH) look.glyph = input.word();
  return look;
}
