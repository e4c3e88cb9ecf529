/**
 * Every way in which a duel can change. An entry is a card's position in a player's deck list, and
 * a unit is a place or a player, as `units.ts` numbers them.
 */
export interface Changes {
  startTurn(player: number): void;
  /** The player chooses to end the turn. */
  pass(player: number): void;
  /** The gauge is the mana that each turn starts with. */
  setGauge(player: number, size: number): void;
  setMana(player: number, mana: number): void;
  draw(player: number, entry: number): void;
  /** A card leaves the deck, face up, because the hand is full. */
  burn(player: number, entry: number): void;
  /** A card leaves the hand, face up. */
  discard(player: number, entry: number): void;
  /** A card leaves the hand, and its cost is paid. */
  playCard(player: number, entry: number): void;
  /** The player finds the deck empty. */
  tire(player: number): void;
  summon(unit: number, card: number): void;
  /** The unit spends its attack. */
  declareAttack(unit: number, target: number): void;
  changeHealth(unit: number, by: number): void;
  changeAttack(unit: number, by: number): void;
  /** `mark` is a position in `MARKS`. */
  mark(unit: number, mark: number): void;
  unmark(unit: number, mark: number): void;
  die(unit: number): void;
  /** An ability fires. What it changes follows, as events of their own. */
  fire(unit: number, ability: number): void;
  /** The unit's abilities do not fire, because their chain has reached its limit. */
  cutChain(unit: number): void;
  end(outcome: number): void;
}

/**
 * One change to a duel: the name of a method of `Changes`, and its arguments. Whatever was random
 * is already in the numbers, so a list of events rebuilds a duel with no source of chance.
 */
export type DuelEvent = readonly [kind: keyof Changes, subject: number, value: number];
