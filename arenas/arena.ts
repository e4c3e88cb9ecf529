import type { Game } from "./game.ts";
import type { JsonObject } from "./json.ts";
import type { Settings } from "./settings.ts";

/** How to order entrants: by a metric, or by the side's own `"payoff"`. */
export interface Ranking {
  readonly metric: string;
  readonly better: "higher" | "lower";
}

/** One of the parties to a game. */
export interface Side {
  readonly name: string;
  /** The default order of this side's standings. */
  readonly rank: Ranking;
  /** True if the side has several seats, so that a team such as `a+b` can be entered. */
  readonly teams?: boolean;
  /** Keys that an entrant gives beside its agent, such as a deck. */
  readonly equipment?: Settings;
}

/** One number that is measured of every round. */
export interface Metric {
  /** A `rate` is 0 or 1 in each round, a `count` is a whole number, an `amount` is any number. */
  readonly kind: "rate" | "count" | "amount";
  /** What a chart calls its mean, in lower case, such as "clear rate". */
  readonly label: string;
  readonly description: string;
  readonly unit?: string;
}

/** What an agent declares about the thing that it steers. An arena reads the keys that it knows. */
export interface Body {
  /** Replaces the arena's base speed. */
  readonly speed?: number;
  readonly turnRate?: number;
  /** True to turn round or wait at will. */
  readonly freeMoves?: boolean;
  /** The name of a built-in behaviour whose state affects the rules, and so lives in the game. */
  readonly kind?: string;
}

/** What a game knows about one member of a team. */
export interface Member {
  /** The agent's name. */
  readonly agent: string;
  readonly body: Body;
  /** The values of the side's `equipment`. */
  readonly equipment: JsonObject;
}

/** Who plays for one side. */
export interface Lineup<Of = Member> {
  readonly members: readonly Of[];
  /** True to deal members by each seat's own number, rather than to the seats in turn. */
  readonly byNumber?: boolean;
}

/** A value that follows from the rules, such as a level's speed. */
export interface Derived<Rules> {
  readonly label: string;
  readonly unit?: string;
  of(rules: Rules): number;
}

/** How a game gets harder: `derived = base + min(level, cap) * step`. Each field names a rule. */
export interface Levels {
  readonly rule: string;
  /** The key in `Arena.derived` of what the level sets. */
  readonly derived?: string;
  readonly base?: string;
  readonly step?: string;
  readonly cap?: string;
}

/** What the metrics and recordings mean, so that a report can show them without knowing the game. */
export interface Presentation {
  /** Rates of which exactly one is 1 in each round, from the player's best to its worst. */
  readonly outcomes?: readonly string[];
  /** The metric that gives a round's length. */
  readonly duration?: string;
  /** The rate that is 1 when a round was cut off. */
  readonly timeout?: string;
  /** The rate that is 1 when the player was defeated; other rounds are censored in survival. */
  readonly defeat?: string;
  /** Metrics that are 0 in a sound game, each with what a reader should be told where one is not. */
  readonly warnings?: Readonly<Record<string, string>>;
  /** The titles of what `Recorder.heat` adds to. */
  readonly heatMaps?: Readonly<Record<string, string>>;
  /** The titles of what `Recorder.tally` counts. */
  readonly tallies?: Readonly<Record<string, string>>;
}

/** Changes to an entrant's equipment, each played on the same luck to show what a part is worth. */
export interface Variants<Rules> {
  readonly title: string;
  readonly description: string;
  /** `label` names the part that is taken away; `equipment` is merged into the member's. */
  of(
    rules: Rules,
    member: Member,
  ): readonly { readonly label: string; readonly equipment: JsonObject }[];
}

/** A game as the harness knows it: its declarations, and a way to set up a play. */
export interface Arena<Rules = JsonObject, Play extends Game = Game> {
  readonly name: string;
  readonly description: string;
  /** Raised whenever a round, with the built-in agents too, could come out differently. */
  readonly version: number;
  readonly rules: Settings<Rules>;
  /** One side for a puzzle, otherwise two. */
  readonly sides: readonly Side[];
  /** The name of one list of entrants that fills both sides, each pair in both seatings. */
  readonly roundRobin?: string;
  /** The side whose difficulty a designer tunes. */
  readonly player?: string;
  readonly metrics: Readonly<Record<string, Metric>>;
  readonly derived?: Readonly<Record<string, Derived<Rules>>>;
  readonly levels?: Levels;
  /** The rate that lets a campaign go on, and what of each metric the stages make together. */
  readonly campaign?: { readonly passed: string; readonly summed: readonly string[] };
  readonly presentation?: Presentation;
  /** Played only where an experiment asks for `variants`. */
  readonly variants?: Variants<Rules>;
  /**
   * Rules that exist only under these rules, such as the cost of each card in a list. Those that an
   * experiment sets reach `create` as keys of its rules.
   */
  moreRules?(rules: Rules): Settings;
  /** `lineups` follows `sides`. Throws an `InputError` if they and the rules do not fit. */
  create(rules: Rules, lineups: readonly Lineup[]): Play;
}

/** Supplies the types for an arena; it does nothing at run time. */
export function defineArena<Rules, Play extends Game>(
  arena: Arena<Rules, Play>,
): Arena<Rules, Play> {
  return arena;
}
