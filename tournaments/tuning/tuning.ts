import type { Metric } from "../../arenas/arena.ts";
import type { JsonObject } from "../../arenas/json.ts";
import type { Estimate, Measured } from "../statistics/summary.ts";
import type { Span } from "./search/problem.ts";
import type { Response } from "./search/response.ts";

/** `undecided` is for faults, and for timeouts that decide the result. */
export type Verdict = "reached" | "missed" | "undecided";

/** One fitted rule or option. */
export interface FittedValue {
  readonly name: string;
  /** As rounded for print, which is how it was measured. */
  readonly value: number;
  /** With `high`, the values that the evidence cannot show to fit worse. */
  readonly low: number;
  readonly high: number;
  readonly before: number;
  readonly bounds: Span;
  readonly integer: boolean;
}

/** The metric under one setting, with its 95% interval. All null if no round reached the level. */
export interface Figure {
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
  readonly rounds: number;
  /** What the level's formula gives under that setting, in an arena that has one. */
  readonly speed?: number;
}

/** A level's own speed, with its 95% interval. */
export interface FreeSpeed {
  readonly speed: number;
  readonly low: number;
  readonly high: number;
  /** What it gave. Free speeds are played only if the formula suits some level badly. */
  readonly measured?: Figure;
}

/** One target, and what the answer gave on rounds that the search never used. */
export interface LevelResult extends Figure {
  /** Left out for a game without levels, and for a whole campaign. */
  readonly level?: number;
  /** "level 3", "stage 3 (cave.txt)" or "the whole game". */
  readonly label: string;
  readonly target: number;
  readonly tolerance: number;
  readonly verdict: Verdict;
  /** Why it was not reached. */
  readonly reason?: string;
  /** The share of its rounds that were cut off. */
  readonly timeouts: number;
  /** Under the values before tuning. */
  readonly before: Figure;
  /** The speed that would suit this level by itself, if the fitted rules set speeds. */
  readonly free?: FreeSpeed;
  /** Under the answer, for each of the fit's `otherPlayers`. */
  readonly others: readonly Figure[];
}

/** How the metric responds along one axis, for one player on one stage. */
export interface Curve {
  /** Indexes into the fit's `levels` of those that lie on it. */
  readonly levels: readonly number[];
  /** Left out for the player, or the mix, that was tuned for. */
  readonly player?: string;
  readonly points: readonly (Estimate & { readonly x: number })[];
}

/** All that predicting a level under other values needs. */
export interface Forecast {
  readonly chained: boolean;
  /** Which values set the speed, and how: `base + min(level, cap) * step`. */
  readonly formula?: SpeedFormula;
  /** For each level, an index into `responses`. */
  readonly curves: readonly number[];
  readonly responses: readonly Response[];
}

/** A term of the speed formula: one of the fitted values, or a number for each level. */
export type Term = { readonly knob: number } | { readonly fixed: readonly number[] };

/** The arena's speed formula as plain data. */
export interface SpeedFormula {
  readonly levels: readonly number[];
  readonly base: Term;
  readonly step: Term;
  readonly cap?: Term;
}

/** The tuning of one opponent, under one combination of varied rules. */
export interface Fit {
  readonly name: string;
  /** Whose figures these are: an entrant, or the members of a mix. */
  readonly player: string;
  /** The entrants of every list, with their shares. In a round robin, the player's opponents. */
  readonly entrants: Readonly<Record<string, readonly { name: string; weight: number }[]>>;
  readonly vary: JsonObject;
  readonly verdict: Verdict;
  /** True if every level is within tolerance. */
  readonly reached: boolean;
  /** The fitted values by name. Empty if faults stopped the search. */
  readonly rules: Readonly<Record<string, number>>;
  readonly values: readonly FittedValue[];
  readonly levels: readonly LevelResult[];
  /** A campaign's clear rate from first stage to last. */
  readonly wholeGame?: Measured;
  /** The verdict in a sentence. */
  readonly headline: string;
  /** Why it was not reached, in sentences. */
  readonly reasons: readonly string[];
  /** What else a reader should know, in sentences. */
  readonly remarks: readonly string[];
  /** Indexes of the `levels` that are to blame. `rules` and `speeds` would meet all the others. */
  readonly culprits?: {
    readonly levels: readonly number[];
    readonly rules?: Readonly<Record<string, number>>;
    readonly speeds?: readonly number[];
  };
  readonly otherPlayers: readonly string[];
  /** What the curves run along, such as "monster speed". */
  readonly axis?: { readonly label: string; readonly unit?: string };
  readonly curves: readonly Curve[];
  readonly forecast?: Forecast;
  /** The tuned experiment, the same with free speeds, and a calibrated player, as written. */
  readonly files: { readonly tuned?: string; readonly free?: string; readonly player?: string };
}

/** All that `tune` found. It is plain data. */
export interface Tuning {
  /** True if every fit is. */
  readonly reached: boolean;
  readonly arena: string;
  readonly seed: number;
  readonly metric: Metric & { readonly name: string };
  /** What the arena's levels set, such as "monster speed". */
  readonly speed?: { readonly label: string; readonly unit?: string };
  /** True if the targets are what real players did. */
  readonly calibration: boolean;
  readonly fits: readonly Fit[];
  /** The rules that the original game does not have, with the values that were played. */
  readonly addedRules: readonly { name: string; value: string; description: string }[];
  /** All the rounds that it took, and how many of them were found in the store. */
  readonly rounds: number;
  readonly reused: number;
  readonly experiment: JsonObject;
  /** The words of the command that tunes it again. */
  readonly command: readonly string[];
}
