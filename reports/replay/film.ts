import type { Board } from "../../arenas/recorder.ts";
import {
  type Drawing,
  type Point,
  readDrawing,
  type Timed,
} from "../../tournaments/tracks/drawing.ts";
import { endOf, type Frame, frameAt } from "../../tournaments/tracks/frame.ts";
import { readTrack } from "../../tournaments/tracks/track.ts";

/** A track's scenes, one after another on one clock, in seconds. */
export class Film {
  readonly length: number;
  readonly captions: readonly Timed<string>[];
  /** True if some agent said what it was doing. */
  readonly noted: boolean;
  readonly #scenes: { start: number; drawing: Drawing }[] = [];

  constructor(track: Uint8Array) {
    let start = 0;
    for (const scene of readTrack(track)) {
      if (!scene.drawing) continue;
      const drawing = readDrawing(scene.drawing);
      this.#scenes.push({ start, drawing });
      start = roundTime(start + Math.max(scene.length, endOf(drawing)));
    }
    this.length = start;
    this.noted = this.#scenes.some(({ drawing }) => drawing.notes.size > 0);
    this.captions = this.#scenes.flatMap(({ start, drawing }) =>
      drawing.captions.map(({ time, value }) => ({ time: roundTime(start + time), value }))
    );
  }

  get stages(): number {
    return this.#scenes.length;
  }

  /** When and where a heat map got heat in a stage, counted from 0. */
  spots(map: string, stage: number): Timed<Point>[] {
    const scene = this.#scenes[stage];
    const spots = scene?.drawing.spots.get(map) ?? [];
    return spots.map(({ time, value }) => ({ time: scene.start + time, value }));
  }

  /** What is shown at `time`. Past the end, it is the last frame. `stage` counts from 1. */
  at(time: number): Frame & { board: Required<Board>; stage: number } {
    const index = Math.max(0, this.#scenes.findLastIndex(({ start }) => start <= time));
    const { start, drawing } = this.#scenes[index];
    // A difference of rounded times may fall a hair short of the moment that it means.
    return { ...frameAt(drawing, time - start + 1e-9), board: drawing.board, stage: index + 1 };
  }
}

/** To the hundredth of a second, as a drawing's times are. */
export function roundTime(seconds: number): number {
  return Math.round(seconds * 100) / 100;
}
