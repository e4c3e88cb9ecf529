import type { Changes, DuelEvent } from "./events.ts";
import { MARKS, Marks } from "./marks.ts";
import { PlayerState } from "./player.ts";
import type { Card, Setup } from "./setup.ts";
import * as units from "./units.ts";

// Bound here for speed: see units.ts.
const { boardOf, NO_UNIT, PLAYERS, playerUnit } = units;

// How a duel can stand, besides being won by player 0 or 1.
export const UNDECIDED = -1;
export const DRAWN = 2;
export const OUT_OF_TURNS = 3;

/** Health and attack have no cap in the rules. This one only keeps them inside 32 bits. */
const CEILING = 1_000_000_000;

/**
 * All that there is to a duel between two actions. During play it changes only through the
 * methods of `Changes`, each of which is an event, so its events rebuild it.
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
  /** Set this to a list, and each event is added to it. */
  events: DuelEvent[] | undefined = undefined;

  readonly marks: Marks = new Marks();
  // By unit. A player's health is their life.
  declare readonly health: Int32Array;
  declare readonly attack: Int32Array;
  declare readonly card: Int32Array;
  /** A bit for each trigger on which the unit has an ability. */
  declare readonly triggers: Int32Array;
  declare readonly players: readonly PlayerState[];
  declare readonly setup: Setup;
  /** The set of places that the rules allow. */
  readonly #places: number = 0;
  /** Holds all the arrays above, so that a copy is one move. */
  readonly #cells: Int32Array;

  constructor(setup: Setup) {
    const lengths = setup.decks.map(({ cards, words }) => 2 * cards.length + words);
    const cells = new Int32Array(4 * NO_UNIT + lengths[0] + lengths[1]);
    let used = 0;
    const take = (length: number): Int32Array => cells.subarray(used, used += length);
    this.setup = setup;
    this.#cells = cells;
    this.#places = boardOf(0, setup.rules.boardLimit) | boardOf(1, setup.rules.boardLimit);
    this.health = take(NO_UNIT);
    this.attack = take(NO_UNIT);
    this.card = take(NO_UNIT);
    this.triggers = take(NO_UNIT);
    this.players = [new PlayerState(setup.decks[0], take), new PlayerState(setup.decks[1], take)];
    this.marks.present = PLAYERS;
    this.health[playerUnit(0)] = this.health[playerUnit(1)] = setup.rules.life;
  }

  /** Takes on the whole of another state of the same setup. The result keeps no events. */
  copyFrom(other: DuelState): void {
    this.#cells.set(other.#cells);
    this.marks.copyFrom(other.marks);
    this.players[0].copyNumbersFrom(other.players[0]);
    this.players[1].copyNumbersFrom(other.players[1]);
    this.turn = other.turn;
    this.active = other.active;
    this.outcome = other.outcome;
    this.actions = other.actions;
    this.actionsThisTurn = other.actionsThisTurn;
    this.chainsCut = other.chainsCut;
    this.events = undefined;
  }

  cardAt(unit: number): Card {
    return this.setup.cards[this.card[unit]];
  }

  /** The set of a player's places that a monster can arrive at. */
  freePlaces(player: number): number {
    return boardOf(player) & this.#places & ~this.marks.present;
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
    marks.ready = marks.present & board & ~marks.stunned;
    marks.stunned &= ~board;
    marks.readied = 0;
    this.events?.push(["startTurn", player, 0]);
  }

  pass(player: number): void {
    this.#countAction();
    this.events?.push(["pass", player, 0]);
  }

  setGauge(player: number, size: number): void {
    this.players[player].gauge = size;
    this.events?.push(["setGauge", player, size]);
  }

  setMana(player: number, mana: number): void {
    this.players[player].mana = Math.min(mana, CEILING);
    this.events?.push(["setMana", player, mana]);
  }

  draw(player: number, entry: number): void {
    this.players[player].draw(entry);
    this.events?.push(["draw", player, entry]);
  }

  burn(player: number, entry: number): void {
    this.players[player].takeFromDeck(entry);
    this.events?.push(["burn", player, entry]);
  }

  discard(player: number, entry: number): void {
    this.players[player].takeFromHand(entry);
    this.events?.push(["discard", player, entry]);
  }

  playCard(player: number, entry: number): void {
    this.players[player].takeFromHand(entry);
    this.players[player].mana -= this.setup.decks[player].cards[entry].cost;
    this.#countAction();
    this.events?.push(["playCard", player, entry]);
  }

  tire(player: number): void {
    this.players[player].fatigue++;
    this.events?.push(["tire", player, 0]);
  }

  summon(unit: number, number: number): void {
    const { marks } = this;
    const card = this.setup.cards[number];
    this.card[unit] = number;
    this.attack[unit] = card.attack;
    this.health[unit] = card.health;
    this.triggers[unit] = card.triggers;
    marks.present |= 1 << unit;
    marks.armed |= Number(card.attack > 0) << unit;
    marks.timed |= Number(card.timed) << unit;
    marks.choosy |= Number(card.choosy) << unit;
    if (this.setup.rules.attackOnArrival) marks.ready |= 1 << unit & boardOf(this.active);
    this.events?.push(["summon", unit, number]);
  }

  declareAttack(unit: number, target: number): void {
    this.marks.ready &= ~(1 << unit);
    this.marks.veiled &= ~(1 << unit);
    this.#countAction();
    this.events?.push(["declareAttack", unit, target]);
  }

  changeHealth(unit: number, by: number): void {
    const health = this.health[unit] = Math.min(this.health[unit] + by, CEILING);
    this.marks.dying |= Number(health <= 0) << unit;
    this.events?.push(["changeHealth", unit, by]);
  }

  changeAttack(unit: number, by: number): void {
    const attack = this.attack[unit] = Math.min(this.attack[unit] + by, CEILING);
    this.marks.armed = this.marks.armed & ~(1 << unit) | Number(attack > 0) << unit;
    this.events?.push(["changeAttack", unit, by]);
  }

  mark(unit: number, mark: number): void {
    this.marks[MARKS[mark]] |= 1 << unit;
    if (MARKS[mark] === "silenced") this.triggers[unit] = 0;
    this.events?.push(["mark", unit, mark]);
  }

  unmark(unit: number, mark: number): void {
    this.marks[MARKS[mark]] &= ~(1 << unit);
    this.events?.push(["unmark", unit, mark]);
  }

  die(unit: number): void {
    this.marks.copyFrom(this.marks, ~(1 << unit));
    this.events?.push(["die", unit, 0]);
  }

  fire(unit: number, ability: number): void {
    this.events?.push(["fire", unit, ability]);
  }

  cutChain(unit: number): void {
    this.chainsCut++;
    this.events?.push(["cutChain", unit, 0]);
  }

  end(outcome: number): void {
    this.outcome = outcome;
    this.events?.push(["end", outcome, 0]);
  }

  #countAction(): void {
    this.actions++;
    this.actionsThisTurn++;
  }
}
