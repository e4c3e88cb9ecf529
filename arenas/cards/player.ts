import type { Random } from "../random.ts";
import type { Card, Deck } from "./setup.ts";

/**
 * One player's cards and mana. Hand and deck are each a count of every entry, and have no order:
 * the next card is drawn from what is left, which is the same as shuffling. There is then no order
 * to hide, to copy or to redraw.
 */
export class PlayerState {
  gauge = 0;
  mana = 0;
  /** The times that they have drawn from an empty deck. */
  fatigue = 0;
  handSize = 0;
  deckSize = 0;
  // A field that is declared and not defined never holds undefined, so V8 need not check its type.
  declare readonly list: Deck;
  declare readonly hand: Int32Array;
  declare readonly deck: Int32Array;
  /** The set of entries that are in the hand, 32 to a number. */
  declare readonly holding: Int32Array;

  /** `take` hands out part of the array that a state is copied by. */
  constructor(list: Deck, take: (length: number) => Int32Array) {
    this.list = list;
    this.hand = take(list.cards.length);
    this.deck = take(list.cards.length);
    this.holding = take(list.words);
    this.deck.set(list.counts);
    this.deckSize = list.counts.reduce((sum, count) => sum + count);
  }

  /** Copies all but the arrays. */
  copyNumbersFrom(other: PlayerState): void {
    this.gauge = other.gauge;
    this.mana = other.mana;
    this.fatigue = other.fatigue;
    this.handSize = other.handSize;
    this.deckSize = other.deckSize;
  }

  cardsInHand(): Card[] {
    return this.list.cards.flatMap((card, entry) => new Array(this.hand[entry]).fill(card));
  }

  /** The entry of a random card of a deck that is not empty. */
  anyInDeck(random: Random): number {
    return entryAt(this.deck, random.below(this.deckSize));
  }

  anyInHand(random: Random): number {
    return entryAt(this.hand, random.below(this.handSize));
  }

  takeFromDeck(entry: number): void {
    this.deck[entry]--;
    this.deckSize--;
  }

  draw(entry: number): void {
    this.takeFromDeck(entry);
    this.hand[entry]++;
    this.handSize++;
    this.holding[entry >> 5] |= 1 << entry;
  }

  takeFromHand(entry: number): void {
    this.handSize--;
    this.holding[entry >> 5] ^= Number(--this.hand[entry] === 0) << entry;
  }

  /** Puts the hand back into the deck and draws as many again, for a game that is only imagined. */
  redrawHand(random: Random): void {
    const { hand, deck, holding, handSize } = this;
    for (let entry = 0; entry < hand.length; entry++) {
      deck[entry] += hand[entry];
      hand[entry] = holding[entry >> 5] = 0;
    }
    this.deckSize += handSize;
    this.handSize = 0;
    while (this.handSize < handSize) this.draw(this.anyInDeck(random));
  }
}

/** The entry of the card at `position`, were the cards laid out entry by entry. */
function entryAt(counts: Int32Array, position: number): number {
  let entry = 0;
  while ((position -= counts[entry]) >= 0) entry++;
  return entry;
}
