/** What is kept of one recorded round, or of one stage of it in a campaign. It is plain data. */
export interface Track {
  readonly round: number;
  /** A campaign's stage, counted from 0; otherwise 0. */
  readonly stage: number;
  /** The replay's length, in seconds. */
  readonly length: number;
  /** Heat and tallies, for `readCounts`. */
  readonly counts: Uint8Array;
  /** The replay, for `readDrawing`. Only a matchup's very first rounds, and its first fault, have one. */
  readonly drawing?: Uint8Array;
}

/** How many of each matchup's first rounds are recorded. */
export interface TrackCaps {
  /** With heat and tallies. */
  readonly counted: number;
  /** Of those, with a replay as well. */
  readonly drawn: number;
}

/** Shares a run's allowance among its matchups, so that recording costs about the same in any run. */
export function trackCaps(matchups: number): TrackCaps {
  const share = (allowance: number, least: number, most: number): number =>
    Math.min(most, Math.max(least, Math.floor(allowance / matchups)));
  return { counted: share(2700, 5, 400), drawn: share(720, 3, 32) };
}
