import { Random } from "../random.ts";
import * as data from "./data.ts";
import { MARKS } from "./marks.ts";
import { reachOf } from "./reach.ts";
import type { Card } from "./setup.ts";
import { DRAWN, type DuelState, UNDECIDED } from "./state.ts";
import * as units from "./units.ts";

// Bound here for speed: see units.ts.
const { ATTACKED, ATTACKS, DIES, SUMMONED, TARGETING } = data;
const { boardOf, firstOf, NO_UNIT, PLAYERS, playerUnit, sizeOf } = units;

/** A queued trigger is five numbers: unit, card, trigger, foe and depth. */
const FIELDS = 5;

/**
 * Carries out what follows from an action. Triggers fire from one queue, first in, first out. When
 * it is empty, the end of the game is settled and then deaths are, which may fill it again.
 */
export class Resolver {
  declare readonly state: DuelState;
  /** For abilities. Draws have streams of their own, so that a changed card changes no shuffle. */
  readonly luck = new Random();
  readonly #shuffles = [new Random(), new Random()];
  readonly #queue: number[] = [];
  #queued = 0;
  /** How many abilities, each set off by the last, led to the one that fires now. */
  #depth = 0;
  /** The set of the two that are about to fight; empty once the attack is off. */
  #fighters = 0;

  constructor(state: DuelState) {
    this.state = state;
  }

  /** Takes all future luck from `random`. */
  seed(random: Random): void {
    this.luck.drawFrom(random);
    this.#shuffles[0].drawFrom(random);
    this.#shuffles[1].drawFrom(random);
  }

  copyLuckFrom(other: Resolver): void {
    this.luck.copyFrom(other.luck);
    this.#shuffles[0].copyFrom(other.#shuffles[0]);
    this.#shuffles[1].copyFrom(other.#shuffles[1]);
  }

  draw(player: number): void {
    const { state } = this;
    const { fatigue, handLimit } = state.setup.rules;
    if (state.players[player].deckSize === 0) {
      state.tire(player);
      return this.damage(playerUnit(player), fatigue * state.players[player].fatigue);
    }
    const entry = state.players[player].anyInDeck(this.#shuffles[player]);
    if (state.players[player].handSize < handLimit) state.draw(player, entry);
    else state.burn(player, entry);
  }

  growGauge(player: number, by: number): void {
    const { state } = this;
    state.setGauge(
      player,
      Math.min(state.players[player].gauge + by, state.setup.rules.gaugeLimit),
    );
  }

  damage(unit: number, amount: number): void {
    const { state } = this;
    if (amount === 0) return;
    if (state.marks.shielded & 1 << unit) state.unmark(unit, MARKS.indexOf("shielded"));
    else state.changeHealth(unit, -amount);
  }

  /** Puts a card at the lowest free place of a board that has one. */
  summon(player: number, card: number): void {
    const unit = firstOf(this.state.freePlaces(player));
    this.state.summon(unit, card);
    this.#enqueue(unit, SUMMONED, NO_UNIT);
  }

  callOffAttack(): void {
    this.#fighters = 0;
  }

  /** One attack, from its declaration until all that follows is settled. */
  attack(unit: number, target: number): void {
    const { state } = this;
    state.declareAttack(unit, target);
    if (state.events && state.triggers[unit] & 1 << TARGETING) {
      for (const { number } of state.cardAt(unit).on[TARGETING]) state.fire(unit, number);
    }
    if (state.triggers[unit] & 1 << ATTACKS | state.triggers[target] & 1 << ATTACKED) {
      this.#fighters = 1 << unit | 1 << target;
      this.#enqueue(unit, ATTACKS, target);
      this.#enqueue(target, ATTACKED, unit);
      this.settle();
      if (this.#fighters === 0 || state.outcome !== UNDECIDED) return;
    }
    this.damage(target, state.attack[unit]);
    this.damage(unit, state.attack[target]);
    this.settle();
  }

  /** Fires a trigger for each of the active player's monsters, by place, and settles the result. */
  fireForBoard(trigger: number): void {
    const { state } = this;
    for (let set = state.marks.timed & boardOf(state.active); set !== 0; set &= set - 1) {
      this.#enqueue(firstOf(set), trigger, NO_UNIT);
    }
    this.settle();
  }

  /** Goes on until nothing waits to fire and nobody is dying, or the game has ended. */
  settle(): void {
    if (this.#queued > 0 || this.state.marks.dying !== 0) this.#resolve();
  }

  #resolve(): void {
    const { state } = this;
    const queue = this.#queue;
    for (;;) {
      for (let at = 0; at < this.#queued; at += FIELDS) {
        this.#depth = queue[at + 4];
        this.#fire(queue[at], state.setup.cards[queue[at + 1]], queue[at + 2], queue[at + 3]);
      }
      this.#queued = 0;
      const dying = state.marks.dying;
      if (dying === 0) break;
      if (dying & PLAYERS) {
        const lost = dying & PLAYERS;
        state.end(lost === PLAYERS ? DRAWN : lost === 1 << playerUnit(0) ? 1 : 0);
        break;
      }
      if (dying & this.#fighters) this.callOffAttack();
      this.#bury(dying & boardOf(state.active));
      this.#bury(dying & boardOf(1 - state.active));
    }
    this.#depth = 0;
  }

  #bury(set: number): void {
    for (; set !== 0; set &= set - 1) {
      this.#enqueue(firstOf(set), DIES, NO_UNIT);
      this.state.die(firstOf(set));
    }
  }

  #enqueue(unit: number, trigger: number, foe: number): void {
    const { state } = this;
    if ((state.triggers[unit] & 1 << trigger) === 0) return;
    if (this.#depth >= state.setup.rules.chainLimit) return state.cutChain(unit);
    const queue = this.#queue;
    const at = this.#queued;
    queue[at] = unit;
    queue[at + 1] = state.card[unit];
    queue[at + 2] = trigger;
    queue[at + 3] = foe;
    queue[at + 4] = this.#depth + 1;
    this.#queued += FIELDS;
  }

  #fire(unit: number, card: Card, trigger: number, foe: number): void {
    // A dead monster's place may already hold another, which is not "itself".
    const self = trigger === DIES ? NO_UNIT : unit;
    const abilities = card.on[trigger];
    for (let index = 0; index < abilities.length; index++) {
      const ability = abilities[index];
      if (ability.chance < 1 && !this.luck.chance(ability.chance)) continue;
      let set = reachOf(this.state, ability, unit, self, foe);
      if (set === 0) continue;
      if (ability.pick === "random") set = this.#anyOne(set);
      this.state.fire(unit, ability.number);
      for (; set !== 0; set &= set - 1) ability.apply!(this, firstOf(set), ability.amount, card);
    }
  }

  #anyOne(set: number): number {
    for (let skipped = this.luck.below(sizeOf(set)); skipped > 0; skipped--) set &= set - 1;
    return set & -set;
  }
}
