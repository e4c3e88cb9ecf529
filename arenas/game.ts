import type { Json } from "./json.ts";
import type { Random } from "./random.ts";
import type { Recorder } from "./recorder.ts";

/** What `Game.advance` returns once the round has ended. */
export const OVER = -1;

/** What one seat may see. It is updated in place, so it is valid only during `act`. */
export interface View<Action = unknown> {
  /** The discrete actions that are allowed now. Never empty. */
  readonly legal: readonly Action[];
  /**
   * A playable copy that stands at this decision, with all that the seat cannot see redrawn from
   * `random`. Pass an earlier result as `into` to have it overwritten, which is faster.
   */
  imagine(random: Random, into?: Game<Action>): Game<Action>;
}

/** A place at the game, and who fills it. */
export interface Seat {
  /** An index into the arena's `sides`. */
  readonly side: number;
  /** An index into that side's `Lineup.members`. */
  readonly member: number;
  /** What replays and faults call it, such as "monster 2". */
  readonly name: string;
  /** Ways in which it does not compete on equal terms, such as "free moves". */
  readonly marks?: readonly string[];
}

/** What one stage of a campaign hands to the next. */
export type Carried = Readonly<Record<string, number>>;

/**
 * The state of one play, and the only implementation of an arena's rules. It uses no clock, no
 * `Math.random`, and no arithmetic beyond `+ - * /`, `sqrt` and rounding.
 */
export interface Game<Action = unknown, SeatView extends View<Action> = View<Action>> {
  /** The same in every round. */
  readonly seats: readonly Seat[];
  /** What a reader should be told about this line-up under these rules, in sentences. */
  readonly remarks?: readonly string[];

  /** Starts a round in place. The caller reuses `random`: to draw later, keep a copy of it. */
  reset(random: Random, carried?: Carried): void;
  /** Plays on to the next decision and returns its seat, or `OVER`; the same until `play`. */
  advance(): number;
  /** What `seat` sees. `JSON.stringify` of it is what an agent in another language is sent. */
  view(seat: number): SeatView;
  /** Answers the decision at hand. Throws `IllegalAction`, and changes nothing, for a bad one. */
  play(action: Action): void;
  /** An independent game in the same state. `into`, an earlier copy, may be overwritten for it. */
  copy(into?: Game<Action, SeatView>): Game<Action, SeatView>;

  /** How the ended round went for a side, from 0 (lost) to 1 (won). */
  payoff(side: number): number;
  /** Writes the ended round's metrics, in the order in which the arena declares them. */
  measure(into: Float64Array): void;

  /** A guess at `payoff` before the end, for a search that cannot play that far. */
  estimate?(side: number): number;
  /** What is fixed for this round and open to all, such as the map. Outside agents get it once. */
  briefing?(): Json;
  /** What the ended round hands to the next stage of a campaign. */
  carry?(): Carried;
  /** Called just after `reset`: draws this round, and no other, without changing its course. */
  record?(recorder: Recorder): void;
}
