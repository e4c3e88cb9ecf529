import type { JsonObject } from "../json.ts";
import type { NumberSetting, Settings } from "../settings.ts";
import { type AbilityData, type CardData, type CardList, keyOf, LIMITS } from "./data.ts";
import { takesAmount } from "./effects.ts";
import { type DuelRules, wholeRule } from "./rules.ts";
import { STARTER_LIST } from "./starter.ts";

/** The numbers of a card that are rules of their own, and the least of each. */
export const LEAST = { cost: 0, attack: 0, health: 1 } as const;

export type Stat = keyof typeof LEAST;

export const STATS = Object.keys(LEAST) as Stat[];

/** The starter set with a user's list laid over it. A replaced card keeps its number. */
export function overStarter(list: string | CardList): CardList {
  if (typeof list === "string") return STARTER_LIST;
  return {
    abilities: [...byName([...STARTER_LIST.abilities, ...inNameOrder(list.abilities)]).values()],
    cards: [...byName([...STARTER_LIST.cards, ...inNameOrder(list.cards)]).values()],
  };
}

/** An order that no sorting of a spreadsheet changes, so that sorting it changes no result. */
export function inNameOrder<Item extends { readonly name: string }>(
  items: readonly Item[],
): Item[] {
  const named = items.map((item) => ({ item, key: keyOf(item.name) }));
  return named.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ item }) =>
    item
  );
}

/** Each item under the key of its name. Of two with one name, the later stands where the first did. */
export function byName<Item extends { readonly name: string }>(
  items: readonly Item[],
): Map<string, Item> {
  return new Map(items.map((item) => [keyOf(item.name), item]));
}

/** Every card and ability, with the changes that rules such as `Ember Imp.attack` make. */
export function catalogOf(rules: DuelRules): CardList {
  const { abilities, cards } = overStarter(rules.cards);
  const changed = <Item extends CardData | AbilityData>(
    item: Item,
    keys: readonly string[],
  ): Item => {
    const changes = keys.map((key) => [key, (rules as JsonObject)[`${item.name}.${key}`]]);
    return { ...item, ...Object.fromEntries(changes.filter(([, value]) => value !== undefined)) };
  };
  return {
    abilities: abilities.map((ability) => changed(ability, ["amount", "chance"])),
    cards: cards.map((card) => changed(card, STATS)),
  };
}

/** A rule for each number of every card and ability. */
export function catalogRules(rules: DuelRules): Settings {
  const { abilities, cards } = overStarter(rules.cards);
  const settings = new Map<string, NumberSetting>();
  const addWhole = (name: string, key: string, value: number, least: number): void => {
    const search = [least, Math.min(Math.max(10, 2 * value), LIMITS.number)] as const;
    settings.set(
      `${name}.${key}`,
      wholeRule(`the ${key} of ${name}`, value, [least, LIMITS.number], search),
    );
  };
  for (const card of cards) {
    for (const stat of STATS) addWhole(card.name, stat, card[stat], LEAST[stat]);
  }
  for (const { name, trigger, effect, amount = 1, chance = 1 } of abilities) {
    if (takesAmount(effect)) addWhole(name, "amount", amount, 1);
    if (trigger === "targeting") continue;
    const description = `the chance that ${name} fires`;
    settings.set(`${name}.chance`, {
      type: "number",
      description,
      default: chance,
      min: 0,
      max: 1,
      search: [0, 1],
    });
  }
  return Object.fromEntries(settings);
}
