import type { Random } from "../random.ts";
import type { Changes, DuelEvent, Listener } from "./events.ts";
import { DYING, MARKS, PRESENT, READIED, READY, SILENCED, STUNNED, VEILED } from "./marks.ts";
import type { Card, Setup } from "./setup.ts";
import { boardOf, NO_UNIT, PLAYERS, playerUnit } from "./units.ts";

// How a duel can stand, besides being won by player 0 or 1.
export const UNDECIDED = -1;
export const DRAWN = 2;
export const OUT_OF_TURNS = 3;

/** Health and attack have no cap in the rules. This one only keeps them inside 32 bits. */
const CEILING = 1_000_000_000;

/**
 * All that there is to a duel between two actions. During play it changes only through the
 * methods of `Changes`, each of which tells the listener, so what a listener hears rebuilds it.
 *
 * A deck is a count of each entry, and has no order: the next card is drawn from what is left,
 * which is the same as shuffling. There is then no order to hide, to copy or to redraw.
 */
export class DuelState implements Changes {
  /** Counted from 1 over both players; 0 before the first. */
  turn = 0;
  active = 0;
  /** The winner, `UNDECIDED`, `DRAWN` or `OUT_OF_TURNS`. */
  outcome: number = UNDECIDED;
  actions = 0;
  actionsThisTurn = 0;
  chainsCut = 0;
  /** Hears each event once it has taken effect. */
  listener: Listener | undefined = undefined;

  /** For each mark, the set of units that bear it. */
  readonly marks: Int32Array;
  // By unit. A player's health is their life.
  readonly health: Int32Array;
  readonly attack: Int32Array;
  readonly card: Int32Array;
  /** A bit for each trigger on which the unit has an ability. */
  readonly triggers: Int32Array;
  // By player.
  readonly gauge: Int32Array;
  readonly mana: Int32Array;
  readonly fatigue: Int32Array;
  readonly handSize: Int32Array;
  readonly deckSize: Int32Array;
  /** Entries in rising order, so that equal hands are stored alike. */
  readonly hands: readonly Int32Array[];
  /** The copies of each entry that are left in the deck. */
  readonly decks: readonly Int32Array[];

  readonly setup: Setup;
  /** Holds all the arrays above, so that a copy is one move. */
  readonly #cells: Int32Array;

  constructor(setup: Setup) {
    const { decks, rules: { handLimit } } = setup;
    const entries = decks[0].cards.length + decks[1].cards.length;
    const cells = new Int32Array(MARKS + 4 * NO_UNIT + 5 * 2 + 2 * handLimit + entries);
    let used = 0;
    const take = (length: number): Int32Array => cells.subarray(used, used += length);
    this.setup = setup;
    this.#cells = cells;
    this.marks = take(MARKS);
    this.health = take(NO_UNIT);
    this.attack = take(NO_UNIT);
    this.card = take(NO_UNIT);
    this.triggers = take(NO_UNIT);
    this.gauge = take(2);
    this.mana = take(2);
    this.fatigue = take(2);
    this.handSize = take(2);
    this.deckSize = take(2);
    this.hands = decks.map(() => take(handLimit));
    this.decks = decks.map((deck) => take(deck.cards.length));
    this.marks[PRESENT] = PLAYERS;
    decks.forEach((deck, player) => {
      this.health[playerUnit(player)] = setup.rules.life;
      this.decks[player].set(deck.counts);
      this.deckSize[player] = deck.counts.reduce((sum, count) => sum + count);
    });
  }

  /** Takes on the whole of another state of the same setup. Nobody listens to the result. */
  copyFrom(other: DuelState): void {
    this.#cells.set(other.#cells);
    this.turn = other.turn;
    this.active = other.active;
    this.outcome = other.outcome;
    this.actions = other.actions;
    this.actionsThisTurn = other.actionsThisTurn;
    this.chainsCut = other.chainsCut;
    this.listener = undefined;
  }

  /** The card at a position in a player's hand. */
  inHand(player: number, position: number): Card {
    return this.setup.decks[player].cards[this.hands[player][position]];
  }

  cardAt(unit: number): Card {
    return this.setup.cards[this.card[unit]];
  }

  /** The set of a player's places that a monster can arrive at. */
  freePlaces(player: number): number {
    return boardOf(player, this.setup.rules.boardLimit) & ~this.marks[PRESENT];
  }

  /** The entry of a card from a deck that is not empty, each card as likely as the rest. */
  nextEntry(player: number, random: Random): number {
    const copies = this.decks[player];
    let left = random.below(this.deckSize[player]);
    let entry = 0;
    while ((left -= copies[entry]) >= 0) entry++;
    return entry;
  }

  /** Puts a hand back into its deck and draws as many again, for a game that is only imagined. */
  redrawHand(player: number, random: Random): void {
    const size = this.handSize[player];
    for (let held = 0; held < size; held++) this.decks[player][this.hands[player][held]]++;
    this.deckSize[player] += size;
    this.handSize[player] = 0;
    for (let held = 0; held < size; held++) this.draw(player, this.nextEntry(player, random));
  }

  /** Makes the change that an event tells of. */
  apply([kind, subject, value]: DuelEvent): void {
    this[kind](subject, value);
  }

  startTurn(player: number): void {
    const { marks } = this;
    const board = boardOf(player);
    this.turn++;
    this.active = player;
    this.actionsThisTurn = 0;
    marks[READY] = marks[PRESENT] & board & ~marks[STUNNED];
    marks[STUNNED] &= ~board;
    marks[READIED] = 0;
    this.listener?.("startTurn", player, 0);
  }

  pass(player: number): void {
    this.#countAction();
    this.listener?.("pass", player, 0);
  }

  setGauge(player: number, size: number): void {
    this.gauge[player] = size;
    this.listener?.("setGauge", player, size);
  }

  setMana(player: number, mana: number): void {
    this.mana[player] = Math.min(mana, CEILING);
    this.listener?.("setMana", player, mana);
  }

  draw(player: number, entry: number): void {
    const hand = this.hands[player];
    let position = this.handSize[player]++;
    for (; position > 0 && hand[position - 1] > entry; position--) {
      hand[position] = hand[position - 1];
    }
    hand[position] = entry;
    this.#takeFromDeck(player, entry);
    this.listener?.("draw", player, entry);
  }

  burn(player: number, entry: number): void {
    this.#takeFromDeck(player, entry);
    this.listener?.("burn", player, entry);
  }

  discard(player: number, entry: number): void {
    this.#takeFromHand(player, entry);
    this.listener?.("discard", player, entry);
  }

  playCard(player: number, entry: number): void {
    this.#takeFromHand(player, entry);
    this.mana[player] -= this.setup.decks[player].cards[entry].cost;
    this.#countAction();
    this.listener?.("playCard", player, entry);
  }

  tire(player: number): void {
    this.fatigue[player]++;
    this.listener?.("tire", player, 0);
  }

  summon(unit: number, number: number): void {
    const card = this.setup.cards[number];
    this.card[unit] = number;
    this.attack[unit] = card.attack;
    this.health[unit] = card.health;
    this.triggers[unit] = card.triggers;
    this.marks[PRESENT] |= 1 << unit;
    if (this.setup.rules.attackOnArrival) this.marks[READY] |= 1 << unit & boardOf(this.active);
    this.listener?.("summon", unit, number);
  }

  declareAttack(unit: number, target: number): void {
    this.marks[READY] &= ~(1 << unit);
    this.marks[VEILED] &= ~(1 << unit);
    this.#countAction();
    this.listener?.("declareAttack", unit, target);
  }

  changeHealth(unit: number, by: number): void {
    const health = this.health[unit] = Math.min(this.health[unit] + by, CEILING);
    if (health <= 0) this.marks[DYING] |= 1 << unit;
    this.listener?.("changeHealth", unit, by);
  }

  changeAttack(unit: number, by: number): void {
    this.attack[unit] = Math.min(this.attack[unit] + by, CEILING);
    this.listener?.("changeAttack", unit, by);
  }

  mark(unit: number, mark: number): void {
    this.marks[mark] |= 1 << unit;
    if (mark === SILENCED) this.triggers[unit] = 0;
    this.listener?.("mark", unit, mark);
  }

  unmark(unit: number, mark: number): void {
    this.marks[mark] &= ~(1 << unit);
    this.listener?.("unmark", unit, mark);
  }

  die(unit: number): void {
    const { marks } = this;
    for (let mark = 0; mark < marks.length; mark++) marks[mark] &= ~(1 << unit);
    this.listener?.("die", unit, 0);
  }

  fire(unit: number, ability: number): void {
    this.listener?.("fire", unit, ability);
  }

  cutChain(unit: number): void {
    this.chainsCut++;
    this.listener?.("cutChain", unit, 0);
  }

  end(outcome: number): void {
    this.outcome = outcome;
    this.listener?.("end", outcome, 0);
  }

  #countAction(): void {
    this.actions++;
    this.actionsThisTurn++;
  }

  #takeFromDeck(player: number, entry: number): void {
    this.decks[player][entry]--;
    this.deckSize[player]--;
  }

  #takeFromHand(player: number, entry: number): void {
    const hand = this.hands[player];
    const last = --this.handSize[player];
    let position = 0;
    while (hand[position] < entry) position++;
    for (; position < last; position++) hand[position] = hand[position + 1];
    hand[last] = 0;
  }
}
