import type { Body } from "../arenas/arena.ts";
import type { Game, View } from "../arenas/game.ts";
import type { Json, JsonObject } from "../arenas/json.ts";
import type { Random } from "../arenas/random.ts";
import type { Note } from "../arenas/recorder.ts";
import type { Settings } from "../arenas/settings.ts";

/** Who sits where. It is the same in every round of a matchup. */
export interface Seating<Options = JsonObject> {
  readonly options: Options;
  readonly rules: JsonObject;
  /** This agent's index in `seats`. */
  readonly seat: number;
  /** Every seat's side, as an index into the arena's sides, and the name of its agent. */
  readonly seats: readonly { readonly side: number; readonly agent: string }[];
}

/** What an agent is given at the start of a round. */
export interface AgentContext<Options = JsonObject> extends Seating<Options> {
  /** This seat's own stream, restarted for each round. It is the only randomness allowed. */
  readonly random: Random;
  /** What is fixed for the round at hand and open to all, such as the map. */
  briefing(): Json;
}

/** One agent in one seat. */
export interface Player<SeatView extends View = View> {
  /** Chooses an action. The round waits only if this returns a promise. */
  act(view: SeatView): ActionOf<SeatView> | Promise<ActionOf<SeatView>>;
  /** Forgets the last round. A player that has this is kept; any other is created afresh. */
  reset?(): void;
  /** What a replay should show of the choice that `act` has just made on this view. */
  note?(view: SeatView): Note | undefined;
  /** Hears how the round ended for its side, from 0 to 1. */
  end?(payoff: number): void;
}

/** The actions that go with a view: those in `legal`, and any that carry numbers. */
export type ActionOf<SeatView extends View> =
  | SeatView["legal"][number]
  | Parameters<ReturnType<SeatView["imagine"]>["play"]>[0];

/** A way of playing. Built-in agents and plug-ins are both this. */
export interface Agent<SeatView extends View = View, Options = JsonObject> {
  readonly name: string;
  readonly description?: string;
  /** The arena that it plays; any, if left out. */
  readonly arena?: string;
  /** The side, or the round robin's list, that it plays for; any, if left out. */
  readonly side?: string;
  readonly options?: Settings<Options>;
  readonly body?: Body | ((options: Options) => Body);
  create(context: AgentContext<Options>): Player<SeatView>;
  /**
   * Runs once before any round, on a game that has just been reset. Returns what a reader should
   * be told about this seat, if anything, and throws an `InputError` if the agent cannot play it.
   */
  inspect?(seating: Seating<Options>, game: Game): string | undefined;
}

/** An agent of any arena and with any options, as lists of agents hold it. */
// deno-lint-ignore no-explicit-any
export type AnyAgent = Agent<any, any>;

/** Supplies the types for an agent; it does nothing at run time. */
export function defineAgent<SeatView extends View = View, Options = JsonObject>(
  agent: Agent<SeatView, Options>,
): Agent<SeatView, Options> {
  return agent;
}

/** The `reset` of a player with no memory: it lets the table keep the player between rounds. */
export function nothingToForget(): void {}
