import { InputError } from "../errors.ts";
import { quote, suggest } from "../files/nearest.ts";
import type { JsonObject } from "../json.ts";
import { catalogOf, inNameOrder } from "./catalog.ts";
import {
  type AbilityData,
  ATTACKED,
  ATTACKS,
  type CardData,
  type DeckData,
  DIES,
  keyOf,
  LIMITS,
  TARGETING,
  TRIGGERS,
  TURN_END,
  TURN_START,
} from "./data.ts";
import { type Effect, EFFECTS } from "./effects.ts";
import type { DuelRules } from "./rules.ts";
import { STARTER_DECKS } from "./starter.ts";
import { type Target, TARGETS } from "./targets.ts";

/** An ability, with its words looked up. */
export interface Ability {
  readonly number: number;
  readonly data: AbilityData;
  readonly amount: number;
  readonly chance: number;
  /** For each owner, the set of units that both its target and its effect allow. */
  readonly among: readonly number[];
  readonly pick: Target["pick"];
  readonly others: boolean;
  readonly changes: Effect["changes"];
  readonly apply: Effect["apply"];
}

/** A card, with its names looked up. */
export interface Card {
  readonly number: number;
  readonly data: CardData;
  readonly cost: number;
  readonly attack: number;
  readonly health: number;
  /** Its abilities, by trigger. */
  readonly on: readonly (readonly Ability[])[];
  /** A bit for each trigger on which it has one. */
  readonly triggers: number;
  /** How many of them can fire once it is on the board. */
  readonly lastingAbilities: number;
  /** Whether it has one for the start or end of a turn, and one for picking a target. */
  readonly timed: boolean;
  readonly choosy: boolean;
  readonly linked: readonly number[];
}

/** A deck list. Each of its different cards is an entry. */
export interface Deck {
  readonly cards: readonly Card[];
  readonly counts: readonly number[];
  /** The entry of each card, by its number; -1 for one that is not in the deck. */
  readonly entryOf: Int32Array;
  /** How many numbers a set of its entries takes, at 32 to each. */
  readonly words: number;
  /** The highest cost, and for each mana up to that, the set of entries that it pays for. */
  readonly dearest: number;
  readonly affordable: Int32Array;
}

/** All that is fixed for a matchup. */
export interface Setup {
  readonly rules: DuelRules;
  readonly abilities: readonly Ability[];
  readonly cards: readonly Card[];
  readonly decks: readonly Deck[];
  /** The attack or health that a point of cost buys. */
  readonly statScale: number;
}

// Lists here are built by `Array.from`. The kind of array that `map` gives changes as V8 optimizes
// it, and each new kind would have the duel's compiled code thrown away.

const TRIGGER_NAMES = Object.keys(TRIGGERS);
const LASTING = [TURN_START, ATTACKS, ATTACKED, TURN_END, DIES];

/**
 * Looks up every name. Each player's equipment has a `deck`, and may name in `plain` a card of it
 * that a plain one replaces. Throws an `InputError` for a deck with an unknown card.
 */
export function setUp(rules: DuelRules, equipment: readonly JsonObject[]): Setup {
  const catalog = catalogOf(rules);
  const abilities = Array.from(catalog.abilities, compileAbility);
  const abilityNamed = new Map(abilities.map((ability) => [keyOf(ability.data.name), ability]));
  const numbers = new Map(catalog.cards.map(({ name }, number) => [keyOf(name), number]));
  const compile = (data: CardData, number: number): Card =>
    compileCard(data, number, abilityNamed, numbers);
  const cards = Array.from(catalog.cards, compile);

  const decks = Array.from(equipment, ({ deck, plain }): Deck => {
    const counts = countCards(deck as string | DeckData, catalog.cards, numbers);
    const entries = Array.from(counts.keys(), (number) => {
      if (cards[number].data.name !== plain) return cards[number];
      // It takes over the entry, and so is drawn exactly when the real card would have been.
      cards.push(compile(plainCard(cards[number].cost, rules), cards.length));
      return cards[cards.length - 1];
    });
    return compileDeck(entries, [...counts.values()], cards.length);
  });
  return { rules, abilities, cards, decks, statScale: (rules.plainAttack + rules.plainHealth) / 2 };
}

/** The copies of each card in a deck, by the card's number, in the order of their names. */
function countCards(
  deck: string | DeckData,
  known: readonly CardData[],
  numbers: ReadonlyMap<string, number>,
): Map<number, number> {
  const { file, cards } = typeof deck === "string" ? STARTER_DECKS[deck] : deck;
  const counts = new Map<number, number>();
  for (const { name, count, line, column } of inNameOrder(cards)) {
    const number = numbers.get(keyOf(name));
    if (number === undefined) {
      const place = file === undefined ? undefined : { file, line, column };
      const names = known.map((card) => card.name);
      const hint = `${suggest(name, names)} Cards of your own come from the rule "cards".`;
      throw new InputError(`unknown card ${quote(name)}`, { place, hint });
    }
    if (count > 0) counts.set(number, (counts.get(number) ?? 0) + count);
  }
  return counts;
}

function compileDeck(cards: readonly Card[], counts: readonly number[], known: number): Deck {
  const words = Math.ceil(cards.length / 32);
  const dearest = Math.max(...cards.map(({ cost }) => cost));
  const entryOf = new Int32Array(known).fill(-1);
  const affordable = new Int32Array((dearest + 1) * words);
  cards.forEach(({ number, cost }, entry) => {
    entryOf[number] = entry;
    for (let mana = cost; mana <= dearest; mana++) {
      affordable[mana * words + (entry >> 5)] |= 1 << entry;
    }
  });
  return { cards, counts, entryOf, words, dearest, affordable };
}

function plainCard(cost: number, { plainAttack, plainHealth }: DuelRules): CardData {
  const buy = (rate: number): number => Math.min(Math.round(cost * rate), LIMITS.number);
  return { name: `Plain ${cost}`, cost, attack: buy(plainAttack), health: 1 + buy(plainHealth) };
}

function compileAbility(data: AbilityData, number: number): Ability {
  const { among, pick, others = false } = TARGETS[data.target];
  const { units, changes, apply } = EFFECTS[data.effect];
  const { amount = 1, chance = 1 } = data;
  const reach = [among(0) & units, among(1) & units];
  return { number, data, amount, chance, among: reach, pick, others, changes, apply };
}

function compileCard(
  given: CardData,
  number: number,
  abilityNamed: ReadonlyMap<string, Ability>,
  numbers: ReadonlyMap<string, number>,
): Card {
  const { name, cost, attack, health, abilities = [], linked = [] } = given;
  const own = abilities.map((name) => abilityNamed.get(keyOf(name))!);
  const on = Array.from(
    TRIGGER_NAMES,
    (name) => [...own.filter(({ data }) => data.trigger === name)],
  );
  return {
    number,
    // Views hand this to agents, so no accident of theirs may change it.
    data: Object.freeze({
      name,
      cost,
      attack,
      health,
      abilities: Object.freeze([...abilities]),
      linked: Object.freeze([...linked]),
    }),
    cost,
    attack,
    health,
    on,
    triggers: on.reduce((bits, list, trigger) => list.length > 0 ? bits | 1 << trigger : bits, 0),
    lastingAbilities: LASTING.reduce((sum, trigger) => sum + on[trigger].length, 0),
    timed: on[TURN_START].length + on[TURN_END].length > 0,
    choosy: on[TARGETING].length > 0,
    linked: Array.from(linked, (name) => numbers.get(keyOf(name))!),
  };
}
