// What a report's file holds, for its script to show. Bytes are in base64.
import type { Board, Figure } from "../../arenas/recorder.ts";
import type { ArenaInfo, Entrant, Matchup } from "../../tournaments/plan.ts";
import type { Fault } from "../../tournaments/results.ts";
import type { RunChanges, Summary } from "../../tournaments/statistics/summary.ts";

/** A board and its walls, which heat maps are drawn on. */
export interface Scenery {
  readonly board: Required<Board>;
  readonly walls: readonly Figure[];
}

/** A matchup's heat and tallies on one stage, added up over its recorded rounds. */
export interface Totals {
  readonly rounds: number;
  /** An index into `ReportData.sceneries`. It is left out, with the heat, if the map changes. */
  readonly scenery?: number;
  /** For `readCounts`. Seats that one agent plays for one side are merged into the first. */
  readonly counts: string;
}

/** Why a round was chosen. Every matchup has the same `first`, so any two can be compared. */
export type Role = "faulted" | "typical" | "first" | "shortest" | "longest";

/** One round, as it was recorded and stored. */
export interface Replay {
  readonly round: number;
  readonly roles: readonly Role[];
  /** Its stored metrics, by name. Those that a fault left unmeasured are null. */
  readonly result: Readonly<Record<string, number | null>>;
  readonly fault?: Fault;
}

/** Some rounds of one matchup. Their tracks are deflated together, since they have much in common. */
export interface Replays {
  readonly rounds: readonly Replay[];
  /** A block for each round, for `readTrack`. */
  readonly tracks: string;
}

/** The report on a run. Lists that go by matchup follow `Summary.matchups`. */
export interface ReportData {
  readonly kind: "report";
  readonly summary: Summary;
  readonly changes?: RunChanges;
  readonly entrants: readonly Entrant[];
  /** The distinct lists of seats, and the index of each matchup's. */
  readonly seatings: readonly Matchup["seats"][];
  readonly seatingOf: readonly number[];
  readonly sceneries: readonly Scenery[];
  /** By matchup, then by stage. */
  readonly totals: readonly (readonly Totals[])[];
  /** By matchup. */
  readonly replays: readonly Replays[];
  readonly replayLimits: {
    /** How many of each matchup's first rounds there were to choose from. */
    readonly candidates: number;
    readonly bytes: number;
    /** How many replays did not fit. */
    readonly leftOut: number;
  };
  readonly experiment: string;
  readonly command: string;
  readonly sources: readonly { readonly name: string; readonly text: string }[];
  readonly paper: { readonly methods: string; readonly markdown: string; readonly latex: string };
}

/** The page that `skirmish replay` writes. */
export interface ReplayData {
  readonly kind: "replay";
  readonly arena: ArenaInfo;
  readonly seed: number;
  readonly entrants: readonly Entrant[];
  /** One, or two to be watched side by side. */
  readonly shown: readonly {
    readonly matchup: Pick<Matchup, "entrants" | "vary" | "seats">;
    readonly replays: Replays;
  }[];
}
