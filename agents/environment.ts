import { IllegalAction, InputError } from "../arenas/errors.ts";
import type { Seat, View } from "../arenas/game.ts";
import type { Json } from "../arenas/json.ts";
import type { ActionOf, AnyAgent } from "./agent.ts";
import { type Entry, Table, type TableSetup } from "./table.ts";

/** Which seat the caller takes. By default, the first of the arena's player side. */
export interface SeatChoice {
  /** A side's name, for its first seat. */
  readonly side?: string;
  /** An index into the game's seats. */
  readonly seat?: number;
}

/** Where a round stands after a reset or a step. */
export type Step<SeatView extends View = View> =
  | { readonly done: false; readonly reward: 0; readonly view: SeatView }
  | {
    readonly done: true;
    /** The side's payoff, from 0 to 1. */
    readonly reward: number;
    /** True if the round was cut off by the arena's time limit. */
    readonly truncated: boolean;
    readonly metrics: Readonly<Record<string, number>>;
  };

/**
 * One seat of a game, played step by step from outside, as in training. The other seats are played
 * by their agents, and round `n` has the luck that it has in a run with the same seed.
 */
export class Environment<SeatView extends View = View> {
  /** The caller's index in `seats`. */
  readonly seat: number;
  /** The number of the round at hand, counted from 0. */
  round = -1;

  readonly #setup: TableSetup;
  readonly #table: Table;
  /** The view that awaits the caller's action. */
  #asking?: SeatView;
  #onAsked?: () => void;
  #busy = false;

  constructor(setup: TableSetup, choice: SeatChoice = {}) {
    const { seats } = new Table(setup).game;
    this.seat = seatOf(setup, seats, choice);
    const own = seats[this.seat];
    const alone = seats.filter(({ side }) => side === own.side).length === 1;
    const lineups = setup.lineups.map((lineup, side) => ({
      ...lineup,
      members: lineup.members.map((entry, member) =>
        side === own.side && member === own.member ? this.#yielding(entry, alone) : entry
      ),
    }));
    this.#setup = setup;
    this.#table = new Table({ ...setup, lineups });
  }

  get seats(): readonly Seat[] {
    return this.#table.game.seats;
  }

  /** What is fixed for the round at hand, such as the map. */
  briefing(): Json {
    return this.#table.contexts[this.seat].briefing();
  }

  /** Starts a round, by default the next, and plays to the caller's first decision. */
  async reset(round: number = this.round + 1): Promise<Step<SeatView>> {
    if (!Number.isInteger(round) || round < 0 || round >= 2 ** 31) {
      throw new InputError("a round is a whole number from 0 to 2147483647");
    }
    if (this.#busy) throw new InputError("the last step has not finished");
    this.round = round;
    this.#asking = undefined;
    this.#table.start(round);
    return await this.#playOn();
  }

  /** Acts, and plays to the next decision. After an `IllegalAction` the decision still stands. */
  step(action: ActionOf<SeatView>): Promise<Step<SeatView>> {
    try {
      if (!this.#asking) throw new InputError("no round is in play: reset first");
      this.#table.game.play(action);
      return this.#playOn();
    } catch (error) {
      if (!(error instanceof IllegalAction)) this.#asking = undefined;
      return Promise.reject(error);
    }
  }

  async #playOn(): Promise<Step<SeatView>> {
    this.#asking = undefined;
    const rest = this.#table.resume();
    if (rest && !this.#asking) {
      // Another seat answers by a promise.
      this.#busy = true;
      const asked = new Promise<void>((resolve) => this.#onAsked = resolve);
      await Promise.race([rest, asked]).finally(() => this.#busy = false);
    }
    return this.#asking ? { done: false, reward: 0, view: this.#asking } : this.#ending();
  }

  #ending(): Step<SeatView> {
    const { game } = this.#table;
    const { metrics: declared, presentation } = this.#setup.arena;
    const names = Object.keys(declared);
    const values = new Float64Array(names.length);
    game.measure(values);
    const metrics = Object.fromEntries(names.map((name, index) => [name, values[index]]));
    const truncated = metrics[presentation?.timeout ?? ""] === 1;
    return { done: true, reward: game.payoff(game.seats[this.seat].side), truncated, metrics };
  }

  /** An entry that leaves the caller's seat to the caller, and plays any others as before. */
  #yielding({ agent, options, equipment }: Entry, alone: boolean): Entry {
    // The table's loop is left waiting for good, and is entered anew after each step.
    const act = (view: View): Promise<never> => {
      this.#asking = view as SeatView;
      this.#onAsked?.();
      return new Promise(() => {});
    };
    const create: AnyAgent["create"] = (context) =>
      context.seat === this.seat ? { act, reset() {} } : agent.create(context);
    if (alone) return { agent: { name: "learner", create }, equipment };
    const { name, body } = agent;
    return { agent: { name, body, options: agent.options, create }, options, equipment };
  }
}

function seatOf({ arena }: TableSetup, seats: readonly Seat[], choice: SeatChoice): number {
  const sides = arena.sides.map(({ name }) => name);
  const side = choice.side ?? arena.player ?? sides[0];
  if (!sides.includes(side)) {
    throw new InputError(`unknown side ${JSON.stringify(side)}`, {
      hint: `The sides are ${sides.join(" and ")}.`,
    });
  }
  const seat = choice.seat ?? seats.findIndex((seat) => sides[seat.side] === side);
  if (seats[seat] && (choice.side === undefined || sides[seats[seat].side] === side)) return seat;
  const listed = seats.map(({ name }, index) => `${index} (${name})`).join(", ");
  throw new InputError(`there is no seat ${seat}${choice.side ? ` for ${side}` : ""}`, {
    hint: `The seats are ${listed}.`,
  });
}
