import type { Action, Clock } from "../../arenas/actions/action.ts";
import type { Body } from "../../arenas/arena.ts";
import type { Game, View } from "../../arenas/game.ts";
import type { JsonObject } from "../../arenas/json.ts";
import type { ActionOf, AgentContext, Seating } from "../agent.ts";

/** The monster that a script steers. Verbs read its view and leave their answer with it. */
export interface Actor<SeatView extends View = View> extends Clock {
  readonly context: AgentContext;
  /** What it sees in this turn. */
  readonly view: SeatView;
  /** The script's clock, in seconds. It stops while the monster is down. */
  readonly time: number;
  /** Answers this turn as an agent would. Of several answers in one turn, the last counts. */
  choose(action: ActionOf<SeatView>): void;
}

/** An actor, with what only the script's player calls. */
export interface Puppet<SeatView extends View = View> extends Actor<SeatView> {
  /** The player sets the script's clock, from `upTime`. */
  time: number;
  /** Seconds of play, less those for which the monster has lain down in this life. */
  readonly upTime: number;
  /** A number that changes when a new life begins. */
  readonly life: number;
  /** How often it has been struck down in this life. */
  readonly downs: number;
  /** Begins a turn: takes in the view and forgets the last answer. */
  perceive(view: SeatView): void;
  /** Hears that the `death` action has finished. Returns true if the script then resumes. */
  rise(): boolean;
  /** Ends a turn of `running`: what its verbs chose, or what the monster does if they did not. */
  answer(running: Action): ActionOf<SeatView>;
}

/** One value that a verb takes. Without a default it must be given, unless it is `optional`. */
export interface Parameter {
  /**
   * A `number` may be written as `$option`. A `place` is `[x, y]` or a landmark's name. An `agent`
   * is the name of a built-in one, and `options` are numbers for it. An `action`, `actions` and a
   * `condition` arrive ready to run.
   */
  readonly type:
    | "number"
    | "boolean"
    | "choice"
    | "place"
    | "agent"
    | "options"
    | "action"
    | "actions"
    | "condition";
  readonly description: string;
  readonly default?: number | string | boolean;
  readonly optional?: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
  /** The words of a `choice`, or those that may stand in place of a `number`. */
  readonly choices?: readonly string[];
  /** For a `number` that is an index: the `actions` parameter that it must lie within. */
  readonly indexes?: string;
}

/** A `place`, as a verb receives it. */
export type Destination = string | readonly [x: number, y: number];

/** All of a verb that is plain data. It is enough to check a script against. */
export interface VerbDeclaration {
  readonly name: string;
  readonly description?: string;
  /** The arena that it is for; any, if left out. */
  readonly arena?: string;
  /** A script writes the first after the verb's name, and the others as keys beside it. */
  readonly parameters?: Readonly<Record<string, Parameter>>;
  /** What a script that uses it thereby declares, such as free moves. */
  readonly body?: Body;
}

/** Something that a script can tell a monster to do. */
// deno-lint-ignore no-explicit-any
export interface Verb<Of extends Actor<any> = Actor, Values = JsonObject> extends VerbDeclaration {
  /** Builds the action, once for each place where a script uses the verb. */
  create(values: Values, actor: Of): Action;
}

/** A verb of any arena and with any parameters, as lists of verbs hold it. */
// deno-lint-ignore no-explicit-any
export type AnyVerb = Verb<any, any>;

/** Supplies the types for a verb; it does nothing at run time. */
// deno-lint-ignore no-explicit-any
export function defineVerb<Of extends Actor<any> = Actor, Values = JsonObject>(
  verb: Verb<Of, Values>,
): Verb<Of, Values> {
  return verb;
}

/** Something that a condition can ask about. */
export interface Sense<Of> {
  readonly type: "number" | "boolean";
  readonly description: string;
  read(actor: Of): number | boolean;
}

/** What scripts can say in one arena. */
// deno-lint-ignore no-explicit-any
export interface Dialect<Of extends Puppet<any> = any> {
  readonly arena: string;
  /** The side that scripts play for. */
  readonly side: string;
  /** Its own verbs. `sequence`, `together`, `when` and `follow` come with every dialect. */
  readonly verbs: readonly AnyVerb[];
  readonly senses: Readonly<Record<string, Sense<Of>>>;
  /** The names that may stand for a place. */
  readonly landmarks: readonly string[];
  /** The text of a script for a user to start from. */
  readonly starter: string;
  /** What a script with a `death` action thereby declares. */
  readonly bodyForDeath?: Body;
  createPuppet(context: AgentContext): Of;
  /** Says why a monster cannot go to (x, y), if it cannot, in a game that has just been reset. */
  refuse(x: number, y: number, seating: Seating, game: Game): string | undefined;
}
