import type { RoundOptions, Table } from "../../agents/table.ts";
import type { Board, Figure, Look, Note, Recorder } from "../../arenas/recorder.ts";
import { Counter, NO_SEAT } from "./counts.ts";
import { DrawingWriter } from "./drawing_writer.ts";
import type { Track } from "./track.ts";

/** Which round a `TrackRecorder` takes down, and how much of it. */
export interface Recording {
  readonly round: number;
  readonly stage?: number;
  /** False to keep heat and tallies only, which is cheaper. */
  readonly drawn?: boolean;
}

/** Takes down one round as a `Track`. Pass it to `Table.play`, then call `finish`. */
export class TrackRecorder implements Recorder {
  now = 0;
  readonly #recording: Recording;
  #counter?: Counter;
  #drawing?: DrawingWriter;
  #figures = 0;

  constructor(recording: Recording) {
    this.#recording = recording;
  }

  board({ width, height, left = 0, top = 0, square = 1 }: Board): void {
    const board = { width, height, left, top, square };
    this.#counter = new Counter(board);
    if (this.#recording.drawn ?? true) this.#drawing = new DrawingWriter(board);
  }

  add(figure: Figure): number {
    if (figure.tone === "wall") this.#counter?.wall(figure);
    this.#drawing?.add(figure);
    return this.#figures++;
  }

  move(figure: number, time: number, x: number, y: number): void {
    this.#check(figure);
    this.#drawing?.move(figure, time, x, y);
  }

  change(figure: number, time: number, look: Look): void {
    this.#check(figure);
    this.#drawing?.change(figure, time, look);
  }

  readout(name: string, time: number, value: number | string): void {
    this.#drawing?.readout(name, time, value);
  }

  caption(time: number, text: string): void {
    this.#drawing?.caption(time, text);
  }

  note(seat: number, note: Note): void {
    this.#drawing?.note(seat, this.now, note);
  }

  heat(map: string, x: number, y: number, weight: number, seat: number = NO_SEAT): void {
    this.#counter?.heat(map, x, y, weight, seat);
  }

  tally(name: string, label: string): void {
    this.#counter?.tally(name, label);
  }

  /** The round as far as it got, so also after a fault. Undefined if the game draws nothing. */
  finish(): Track | undefined {
    const { round, stage = 0 } = this.#recording;
    return this.#counter && {
      round,
      stage,
      length: this.now,
      counts: this.#counter.finish(),
      drawing: this.#drawing?.finish(),
    };
  }

  #check(figure: number): void {
    if (figure >>> 0 !== figure || figure >= this.#figures) {
      throw new RangeError(
        `the recorder has no figure ${figure}: use a number that "add" returned`,
      );
    }
  }
}

/** Plays one round, recorded. Its results are then in `table.game`, as after `Table.play`. */
export async function recordRound(
  table: Table,
  round: number,
  options: Omit<RoundOptions & Recording, "recorder" | "round"> = {},
): Promise<Track | undefined> {
  const recorder = new TrackRecorder({ ...options, round });
  await table.play(round, { ...options, recorder });
  return recorder.finish();
}
