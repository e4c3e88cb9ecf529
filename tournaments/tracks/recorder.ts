import type { Game } from "../../arenas/game.ts";
import type { Board, Figure, Look, Note, Recorder } from "../../arenas/recorder.ts";
import { Counter, NO_SEAT } from "./counts.ts";
import { DrawingWriter } from "./drawing_writer.ts";
import { packTrack, type Scene } from "./track.ts";

/** Takes down one round. Pass it to `Table.play`, in a campaign for every stage, then `pack` it. */
export class TrackRecorder implements Recorder {
  now = 0;
  readonly drawn: boolean;
  readonly #scenes: Scene[] = [];
  #counter?: Counter;
  #drawing?: DrawingWriter;
  #figures = 0;

  /** With `drawn` false it keeps heat and tallies only, which is cheaper. */
  constructor({ drawn = true }: { drawn?: boolean } = {}) {
    this.drawn = drawn;
  }

  /** How many have been added to the board at hand. */
  get figures(): number {
    return this.#figures;
  }

  board({ width, height, left = 0, top = 0, square = 1 }: Board): void {
    this.#endScene();
    const board = { width, height, left, top, square };
    this.#counter = new Counter(board);
    if (this.drawn) this.#drawing = new DrawingWriter(board);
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
    if (seat === NO_SEAT) this.#drawing?.spot(map, this.now, x, y);
  }

  tally(name: string, label: string): void {
    this.#counter?.tally(name, label);
  }

  /** The track of the round as far as it got, so also after a fault. `readTrack` reads it. */
  pack(): Uint8Array {
    this.#endScene();
    return packTrack(this.#scenes);
  }

  #endScene(): void {
    if (!this.#counter) return;
    const drawing = this.#drawing?.finish();
    this.#scenes.push({ length: this.now, counts: this.#counter.finish(), drawing });
    this.#counter = this.#drawing = undefined;
    this.now = this.#figures = 0;
  }

  #check(figure: number): void {
    if (figure >>> 0 !== figure || figure >= this.#figures) {
      throw new RangeError(
        `the recorder has no figure ${figure}: use a number that "add" returned`,
      );
    }
  }
}

/** How many figures a game that has just been reset starts with. Play it no further. */
export function figuresOf(game: Game): number {
  const recorder = new TrackRecorder({ drawn: false });
  game.record?.(recorder);
  return recorder.figures;
}
