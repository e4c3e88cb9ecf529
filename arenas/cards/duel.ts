import { IllegalAction } from "../errors.ts";
import { type Game, OVER, type Seat } from "../game.ts";
import type { Json } from "../json.ts";
import type { Random } from "../random.ts";
import type { Recorder } from "../recorder.ts";
import * as actions from "./actions.ts";
import { briefingOf } from "./briefing.ts";
import { TURN_END, TURN_START } from "./data.ts";
import { recordDuel } from "./drawing.ts";
import { estimateOf } from "./estimate.ts";
import type { DuelEvent } from "./events.ts";
import { isLegal, listLegal } from "./legal.ts";
import { Resolver } from "./resolver.ts";
import type { Setup } from "./setup.ts";
import { DRAWN, DuelState, OUT_OF_TURNS, UNDECIDED } from "./state.ts";
import * as units from "./units.ts";
import { DuelView } from "./view.ts";

// Bound here for speed: see units.ts.
const { attackerOf, END_TURN, FIRST_PLAY, targetOf } = actions;
const { unitAt } = units;

const SEATS: readonly Seat[] = [
  { side: 0, member: 0, name: "first player" },
  { side: 1, member: 0, name: "second player" },
];

/** A card duel: turns, and the three things that a player can do in one. */
export class Duel implements Game<number, DuelView> {
  readonly seats: readonly Seat[] = SEATS;
  declare readonly state: DuelState;

  /** The state before the first card is dealt. Copies of a game share it. */
  readonly #blank: DuelState;
  readonly #resolver: Resolver;
  readonly #views: readonly DuelView[];
  readonly #lists: number[][] = [];
  #legal: readonly number[] | undefined = undefined;
  #record: ((event: DuelEvent) => void) | undefined = undefined;

  constructor(setup: Setup, blank: DuelState = new DuelState(setup)) {
    this.#blank = blank;
    this.state = new DuelState(setup);
    this.#resolver = new Resolver(this.state);
    this.#views = [new DuelView(this, 0), new DuelView(this, 1)];
  }

  reset(random: Random): void {
    this.state.copyFrom(this.#blank);
    this.#resolver.seed(random);
    this.#legal = this.#record = undefined;
  }

  advance(): number {
    const { state } = this;
    // Dealing waits until now, so that it is among the events that are kept from `reset` on.
    if (state.turn === 0) this.#deal();
    if (this.#record !== undefined) state.events!.splice(0).forEach(this.#record);
    return state.outcome === UNDECIDED ? state.active : OVER;
  }

  view(seat: number): DuelView {
    return this.#views[seat];
  }

  /** What the active player may do. */
  legal(): readonly number[] {
    return this.#legal ??= listLegal(this.state, this.#lists);
  }

  play(action: number): void {
    const { state } = this;
    const player = state.active;
    if (state.turn === 0) this.#deal();
    if (state.outcome !== UNDECIDED) throw new IllegalAction(action, []);
    if (!isLegal(state, action)) throw new IllegalAction(action, this.legal());
    this.#legal = undefined;
    if (action === END_TURN) {
      state.pass(player);
      return this.#endTurn();
    }
    if (action >= FIRST_PLAY) {
      state.playCard(player, state.setup.decks[player].entryOf[action - FIRST_PLAY]);
      this.#resolver.summon(player, action - FIRST_PLAY);
      this.#resolver.settle();
    } else {
      this.#resolver.attack(
        unitAt(player, attackerOf(action)),
        unitAt(1 - player, targetOf(action)),
      );
    }
    if (state.actionsThisTurn >= state.setup.rules.actionLimit) this.#endTurn();
  }

  copy(into?: Game<number>): Duel {
    const copy = this.#withSameState(into);
    copy.#resolver.copyLuckFrom(this.#resolver);
    return copy;
  }

  /** A copy with the other player's hand, and all luck to come, drawn from `random`. */
  imagine(player: number, random: Random, into?: Game<number>): Duel {
    const copy = this.#withSameState(into);
    copy.#resolver.seed(random);
    copy.state.players[1 - player].redrawHand(random);
    return copy;
  }

  payoff(side: number): number {
    const { outcome } = this.state;
    return outcome === side ? 1 : outcome === 1 - side ? 0 : 0.5;
  }

  estimate(side: number): number {
    return this.state.outcome === UNDECIDED ? estimateOf(this.state, side) : this.payoff(side);
  }

  measure(into: Float64Array): void {
    const { outcome, turn, actions, chainsCut } = this.state;
    into[0] = Number(outcome === 0);
    into[1] = Number(outcome === 1);
    into[2] = Number(outcome === DRAWN);
    into[3] = Number(outcome === OUT_OF_TURNS);
    into[4] = turn;
    into[5] = actions;
    into[6] = chainsCut;
  }

  briefing(): Json {
    return briefingOf(this.state.setup);
  }

  record(recorder: Recorder): void {
    this.state.events = [];
    this.#record = recordDuel(this.state.setup, recorder);
  }

  #withSameState(into?: Game<number>): Duel {
    const reusable = into instanceof Duel && into.#blank === this.#blank;
    const copy = reusable ? into : new Duel(this.state.setup, this.#blank);
    copy.state.copyFrom(this.state);
    copy.#legal = copy.#record = undefined;
    return copy;
  }

  #deal(): void {
    const { startingHand, secondCards } = this.state.setup.rules;
    for (let dealt = 0; dealt < startingHand; dealt++) this.#resolver.draw(0);
    for (let dealt = 0; dealt < startingHand + secondCards; dealt++) this.#resolver.draw(1);
    this.#legal = undefined;
    this.#startTurn(0);
  }

  #startTurn(player: number): void {
    const { state } = this;
    const resolver = this.#resolver;
    const { gaugeStep, secondMana } = state.setup.rules;
    state.startTurn(player);
    resolver.growGauge(player, gaugeStep);
    state.setMana(player, state.players[player].gauge + (state.turn === 2 ? secondMana : 0));
    resolver.fireForBoard(TURN_START);
    if (state.outcome !== UNDECIDED) return;
    resolver.draw(player);
    resolver.settle();
  }

  #endTurn(): void {
    const { state } = this;
    if (state.outcome === UNDECIDED) this.#resolver.fireForBoard(TURN_END);
    if (state.outcome !== UNDECIDED) return;
    if (state.turn >= state.setup.rules.turnLimit) state.end(OUT_OF_TURNS);
    else this.#startTurn(1 - state.active);
  }
}
