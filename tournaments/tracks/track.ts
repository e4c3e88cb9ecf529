import type { Matchup } from "../plan.ts";
import { ByteReader, ByteWriter } from "./bytes.ts";

/** What is kept of play on one board. A round has one scene, or in a campaign one for each stage. */
export interface Scene {
  /** The replay's length, in seconds. */
  readonly length: number;
  /** Heat and tallies, for `readCounts`. */
  readonly counts: Uint8Array;
  /** The replay, for `readDrawing`. Only the `drawn` rounds, and a first fault, have one. */
  readonly drawing?: Uint8Array;
}

/** Makes a track, which is how a recorded round is sent and stored. */
export function packTrack(scenes: readonly Scene[]): Uint8Array {
  const out = new ByteWriter();
  for (const { length, counts, drawing } of scenes) {
    out.exact(length);
    out.block(counts);
    out.block(drawing ?? new Uint8Array());
  }
  return out.finish().slice();
}

/** A track's scenes. There are none if the game draws nothing. */
export function readTrack(track: Uint8Array): Scene[] {
  const input = new ByteReader(track);
  const scenes: Scene[] = [];
  while (!input.done) {
    const [length, counts, drawing] = [input.exact(), input.block(), input.block()];
    scenes.push({ length, counts, drawing: drawing.length > 0 ? drawing : undefined });
  }
  return scenes;
}

/** How many of each matchup's first rounds are recorded. */
export interface TrackCaps {
  /** With heat and tallies. */
  readonly counted: number;
  /** Of those, with a replay as well. */
  readonly drawn: number;
}

/** A board with more figures than this costs as much to record as several. */
const USUAL_FIGURES = 500;

/** Shares a run's allowance among its matchups, so that recording costs about the same in any run. */
export function capsFor(matchups: readonly Pick<Matchup, "figures">[]): TrackCaps {
  const figures = matchups.reduce((sum, { figures = 0 }) => sum + figures, 0);
  const weight = Math.max(1, figures / matchups.length / USUAL_FIGURES);
  const share = (allowance: number, least: number, most: number): number =>
    Math.max(least, Math.floor(Math.min(most, allowance / matchups.length) / weight));
  return { counted: share(1800, 5, 400), drawn: share(540, 3, 32) };
}
