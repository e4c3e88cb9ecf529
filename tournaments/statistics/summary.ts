// What statistics make of a run, as plain data. The terminal, `--json` and the report all show this.
import type { Ranking } from "../../arenas/arena.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import type { ArenaInfo } from "../plan.ts";
import type { Fault, Withdrawal } from "../results.ts";

/** A mean with its 95% interval. Both ends are null where the rounds are one observation. */
export interface Estimate {
  readonly mean: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** An estimate, or nothing but nulls where no round was played out to give one. */
export type Measured = Estimate | { readonly mean: null; readonly low: null; readonly high: null };

/** A paired difference. The intervals of a family of them hold jointly, at 95%. */
export interface Difference extends Estimate {
  /** True if the data show which way it goes. */
  readonly decided: boolean;
}

/** One way in which matchups differ. */
export interface Dimension {
  /** A list of entrants, `"opponent"`, or a varied rule or option. */
  readonly name: string;
  /** Only a round robin has an `opponent`. */
  readonly kind: "entrant" | "opponent" | "vary";
  readonly values: readonly Json[];
  /** Each value as text. */
  readonly labels: readonly string[];
}

/** For each of `Summary.dimensions`, the index of one value, or null for all of them pooled. */
export type Where = readonly (number | null)[];

/** How long rounds last. Quantiles are read from bins that are at most 3% wide. */
export interface Spread {
  readonly min: number;
  readonly p5: number;
  readonly q1: number;
  readonly median: number;
  readonly q3: number;
  readonly p95: number;
  readonly max: number;
  /** The width of the bins below, a power of two. There are at most 64, and the first starts at 0. */
  readonly step: number;
  /** The share of rounds that ended in each bin. Under 1% may lie past the last. */
  readonly shares: readonly number[];
  /** The chance of being undefeated at the end of each bin, with other endings censored. */
  readonly survival?: readonly number[];
}

/** What was measured of one matchup, or of several pooled. */
export interface Figures {
  readonly where: Where;
  /** All its matchups' rounds, forfeits too. */
  readonly rounds: number;
  readonly faults: number;
  /** Rounds lost by a fault or after a withdrawal. They count in `payoffs` alone. */
  readonly forfeits: number;
  /** True if each of its matchups came out the same in every round. */
  readonly identical: boolean;
  /** Derived values, such as speed, that all its matchups share. */
  readonly derived: Readonly<Record<string, number>>;
  readonly metrics: Readonly<Record<string, Measured>>;
  /** For each side. Pooled for an entrant of a round robin: its own, then its opponent's. */
  readonly payoffs: readonly Estimate[];
  readonly spread?: Spread;
  /** In a campaign, the share of rounds that reached each stage, and its clear rate among them. */
  readonly stages?: readonly { readonly reached: number; readonly cleared: Measured }[];
}

/** The figures of the matchup with the same index in the plan. */
export interface MatchupFigures extends Figures {
  readonly entrants: Readonly<Record<string, string>>;
  readonly vary: JsonObject;
}

/** One row of the standings. */
export interface Standing {
  readonly entrant: string;
  /** The best and the worst place that the paired differences allow. */
  readonly places: readonly [number, number];
  /** Its place as tables print it: "1", "=2" for a tie, or "2–4" where ties overlap. */
  readonly place: string;
  /** True if it forfeited rounds and played none out. It then follows all others, with no place. */
  readonly unplaced: boolean;
  /** What it is ranked by. A forfeit is the offender's loss and the other side's win. */
  readonly score: Estimate;
  /** The share of all its rounds that were played out to each of the arena's outcomes. */
  readonly outcomes: Readonly<Record<string, number>>;
  /** The share of all its rounds that either side forfeited: what `outcomes` leave over. */
  readonly forfeited: number;
  /** Its own faults, and the rounds that it lost by them and after withdrawals. */
  readonly faults: number;
  readonly forfeits: number;
  readonly marks: readonly string[];
  /** Its share of the audience, where its list gives weights. */
  readonly weight?: number;
  /** Bradley-Terry on the Elo scale. Each list's mean is 1500. */
  readonly rating?: Estimate;
  /** Its share of the maximum-entropy equilibrium, and its mean payoff against that equilibrium. */
  readonly nash?: { readonly weight: number; readonly average: number };
}

/** What one agent does to the score of a team. */
export interface Contribution {
  readonly agent: string;
  /** Whether teams are compared with those that lack it, or those that have another in its place. */
  readonly basis: "added" | "swapped";
  /** How many pairs of teams were compared. */
  readonly pairs: number;
  readonly change: Difference;
}

/** The order of one list of entrants, best first. */
export interface Standings extends Ranking {
  readonly list: string;
  readonly rows: readonly Standing[];
  /** `ahead`'s score less `behind`'s, for every two rows; in a long list, for neighbours only. */
  readonly differences: readonly (Difference & { ahead: string; behind: string })[];
  /** In a round robin, entrants of which each beats the next, and the last beats the first. */
  readonly cycles: readonly (readonly string[])[];
  readonly contributions: readonly Contribution[];
}

/** A round robin's mean payoffs by one piece of equipment, such as deck against deck. */
export interface EquipmentTable {
  /** The equipment's key. */
  readonly name: string;
  readonly labels: readonly string[];
  /** True if only matchups with the same agent on both sides were counted. */
  readonly sameAgent: boolean;
  /** Each label against all the others. */
  readonly overall: readonly Measured[];
  /** The row against the column, in both seatings. */
  readonly matrix: readonly (readonly Measured[])[];
}

/** How much payoff an entrant loses when one part of its equipment is taken away. */
export interface Worth extends Difference {
  readonly entrant: string;
  readonly label: string;
}

/** The faults of one matchup. */
export interface MatchupFaults {
  /** An index into `Summary.matchups`. */
  readonly matchup: number;
  readonly faults: readonly (Fault & { readonly entrant: string; readonly seatName: string })[];
  readonly withdrawal?: Withdrawal & { readonly entrant: string };
}

/** Something that a reader has to know before trusting the figures. */
export interface Flag {
  readonly kind: "faults" | "timeouts" | "identical" | "ladder" | "marks" | "remark";
  readonly text: string;
  /** Indexes into `Summary.matchups`. */
  readonly matchups: readonly number[];
}

/** All the figures of a run. */
export interface Summary {
  readonly digest: string;
  readonly arena: ArenaInfo;
  readonly seed: number;
  /** For each matchup. */
  readonly rounds: number;
  /** In all, the variants' too. */
  readonly totalRounds: number;
  /** The metric that says most, or `"payoff"`: what the player's side is ranked by. */
  readonly headline: string;
  /** Plain sentences, the most important first. */
  readonly findings: readonly string[];
  readonly flags: readonly Flag[];
  /** For each list of entrants. */
  readonly standings: readonly Standings[];
  /** The lists of entrants, then what is varied. */
  readonly dimensions: readonly Dimension[];
  readonly matchups: readonly MatchupFigures[];
  /** Matchups pooled, with intervals clustered on the round's number. `Cube` finds one. */
  readonly pools: readonly Figures[];
  readonly faults: readonly MatchupFaults[];
  readonly roundRobin?: {
    /** The first side's mean payoff. */
    readonly firstSeat: Estimate;
    readonly equipment: readonly EquipmentTable[];
  };
  /** What the arena's variants show, the greatest first. */
  readonly worths?: readonly Worth[];
}

/** One figure in two runs. */
export interface Change {
  readonly before: Measured;
  readonly after: Measured;
  /** After less before; null where one of the two is missing. */
  readonly difference: Difference | null;
}

/** What changed in one matchup, or in several pooled. */
export interface ChangeRow {
  /** Its entrants and varied rules, in words. */
  readonly label: string;
  /** For each metric that both runs have, and for `"payoff"`, which is the player's. */
  readonly changes: Readonly<Record<string, Change>>;
}

/** What changed from one run to another. A table's rows form one family for each metric. */
export interface RunChanges {
  /** True if the runs share their seed. Then only the rounds that both played are compared. */
  readonly paired: boolean;
  readonly headline: string;
  readonly findings: readonly string[];
  /** The rules that differ in every shared matchup, as text. */
  readonly rules: readonly { name: string; before: string; after: string }[];
  readonly overall: ChangeRow;
  /** A row for each value of each dimension that has several. */
  readonly margins: readonly ChangeRow[];
  /** `matchup` is an index into the later run's matchups. */
  readonly matchups: readonly (ChangeRow & { readonly matchup: number })[];
  /** The matchups that only one run has, in words. */
  readonly onlyBefore: readonly string[];
  readonly onlyAfter: readonly string[];
}
