import type { Arena, Lineup } from "../arenas/arena.ts";
import type { JsonObject } from "../arenas/json.ts";
import type { AnyAgent } from "./agent.ts";
import type { Dialect } from "./scripted/verb.ts";

/** An arena with any rules, as lists of arenas hold it. */
// deno-lint-ignore no-explicit-any
export type AnyArena = Arena<any>;

/** A team with a name of its own. Its members are agents' names. */
export interface NamedTeam extends Lineup<string> {
  readonly name: string;
  readonly side: string;
  readonly description: string;
}

/** An arena with all that comes with it. */
export interface Kit {
  readonly arena: AnyArena;
  readonly agents: readonly AnyAgent[];
  readonly teams?: readonly NamedTeam[];
  /** Agents that are meant to be ever stronger, weakest first. A report says where they are not. */
  readonly ladder?: readonly string[];
  /** What scripts can say in this arena. */
  readonly dialect?: Dialect;
  /** The experiment that is played when the user gives none. */
  readonly tournament?: JsonObject;
}
