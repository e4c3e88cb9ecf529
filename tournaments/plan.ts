import type { Levels, Lineup, Metric, Presentation, Ranking } from "../arenas/arena.ts";
import type { Json, JsonObject } from "../arenas/json.ts";
import type { Source } from "../arenas/settings.ts";
import type { CommandReference, PluginReference } from "./plugins/references.ts";

/** Where an arena comes from. */
export type ArenaReference = { readonly kind: "builtIn"; readonly name: string } | PluginReference;

/** Where an agent comes from. */
export type AgentReference =
  | { readonly kind: "builtIn"; readonly name: string }
  | { readonly kind: "script"; readonly script: Json; readonly verbs?: PluginReference }
  | PluginReference
  | CommandReference;

/** One member of a team, with every option and all its equipment resolved. */
export interface MemberRecipe {
  readonly agent: AgentReference;
  readonly options: JsonObject;
  readonly equipment: JsonObject;
}

/** All that a worker needs to play a matchup's rounds, and nothing that merely names it. */
export interface Recipe {
  readonly arena: ArenaReference;
  readonly seed: number;
  /** Every rule, with files already read. */
  readonly rules: JsonObject;
  /** One for each of the arena's sides. */
  readonly lineups: readonly Lineup<MemberRecipe>[];
  /** In a campaign, every rule of each stage; `rules` is then the first stage's. */
  readonly stages?: readonly JsonObject[];
  /** Only those that the experiment sets: seconds to start and to move, megabytes, and faults. */
  readonly limits?: {
    readonly start?: number;
    readonly move?: number;
    readonly memory?: number;
    readonly faults?: number;
  };
}

/** One combination of entrants and varied rules. */
export interface Matchup {
  /** A hash of all that decides its results. Matchups that differ only in name share one. */
  readonly key: string;
  /** The entrant's name for each side, by the side's name. */
  readonly entrants: Readonly<Record<string, string>>;
  /** The value of each varied rule or option, as the user wrote it. */
  readonly vary: JsonObject;
  /** The arena's derived values, such as speed. */
  readonly derived: Readonly<Record<string, number>>;
  readonly seats: readonly {
    readonly side: number;
    readonly name: string;
    readonly agent: string;
  }[];
  /** How many figures its replay starts with, which is what recording a round costs. */
  readonly figures?: number;
  readonly recipe: Recipe;
}

/** A matchup with one part of an entrant's equipment taken away. It is named as its base is. */
export interface Variant extends Matchup {
  /** What is measured, such as a card's name. */
  readonly label: string;
  /** The side whose payoff is compared. */
  readonly side: number;
  /** The index in `Plan.matchups` of the matchup that it differs from. */
  readonly base: number;
}

/** An agent or team with options, entered for a side. */
export interface Entrant {
  readonly name: string;
  /** The list that it was entered in: a side's name, or the round robin's. */
  readonly list: string;
  /** Its share of an audience, where its list gives weights. A list's shares add up to 1. */
  readonly weight?: number;
  /** Its agent's name, or its members' joined by `+`. */
  readonly agent: string;
  /** The names of its members' agents. */
  readonly members: readonly string[];
  /** What each piece of its side's equipment is called: a built-in name, or a file's base name. */
  readonly equipment: Readonly<Record<string, string>>;
  /** Ways in which it does not compete on equal terms, such as "free moves". */
  readonly marks: readonly string[];
}

/** An arena's declarations as plain data, so that reading a run needs none of its code. */
export interface ArenaInfo {
  readonly name: string;
  readonly description: string;
  readonly version: number;
  /** The sides' names. */
  readonly sides: readonly string[];
  readonly roundRobin?: string;
  readonly player?: string;
  /** Each rule's declaration, without its functions. */
  readonly rules: Readonly<Record<string, JsonObject>>;
  readonly metrics: Readonly<Record<string, Metric>>;
  readonly derived: Readonly<Record<string, { readonly label: string; readonly unit?: string }>>;
  readonly levels?: Levels;
  readonly campaign?: { readonly passed: string; readonly summed: readonly string[] };
  readonly presentation: Presentation;
  readonly variants?: { readonly title: string; readonly description: string };
}

/** A checked experiment, laid out as matchups. It is plain data, and is stored with the run. */
export interface Plan {
  /** The experiment as a file would hold it, with the command line's changes applied. */
  readonly experiment: JsonObject;
  /** The words of the command that plays it again. */
  readonly command: readonly string[];
  /** The text of every map and script that it names. */
  readonly sources: readonly Source[];
  readonly arena: ArenaInfo;
  readonly seed: number;
  /** For each matchup. */
  readonly rounds: number;
  /** A real game's levels, if the experiment has them. Without a campaign, each is a matchup. */
  readonly stages?: readonly { readonly target?: number; readonly rules: JsonObject }[];
  /** True if a round is all the stages in a row. */
  readonly campaign: boolean;
  readonly entrants: readonly Entrant[];
  /** The values of each varied rule or option, in the order given. */
  readonly vary: Readonly<Record<string, readonly Json[]>>;
  /** How each list of entrants is ordered. */
  readonly rank: Readonly<Record<string, Ranking>>;
  /** For each list that has them, the entrants that are meant to be ever stronger, weakest first. */
  readonly ladders: Readonly<Record<string, readonly string[]>>;
  /** In a round robin, each pair of entrants has two: one for each seating. */
  readonly matchups: readonly Matchup[];
  /** Played and stored as matchups are, but no part of the standings. */
  readonly variants: readonly Variant[];
  /** What a reader should be told, such as that a pincer has no partner. */
  readonly remarks: readonly string[];
}

/** All that has to be played for a plan. */
export function matchupsToPlay(plan: Plan): Matchup[] {
  return [...plan.matchups, ...plan.variants];
}
