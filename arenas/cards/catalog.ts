import type { Settings } from "../settings.ts";
import { type CardList, keyOf, LIMITS } from "./data.ts";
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
  const changes = rules as unknown as Readonly<Record<string, number | undefined>>;
  return {
    abilities,
    cards: cards.map((card) => {
      const [cost, attack, health] = STATS.map((stat) =>
        changes[`${card.name}.${stat}`] ?? card[stat]
      );
      return { ...card, cost, attack, health };
    }),
  };
}

/** A rule for the cost, the attack and the health of every card. */
export function cardRules(rules: DuelRules): Settings {
  return Object.fromEntries(
    overStarter(rules.cards).cards.flatMap((card) =>
      STATS.map((stat) => {
        const highest = Math.min(Math.max(10, 2 * card[stat]), LIMITS.number);
        const bounds = [LEAST[stat], LIMITS.number] as const;
        const rule = wholeRule(`the ${stat} of ${card.name}`, card[stat], bounds, [
          LEAST[stat],
          highest,
        ]);
        return [`${card.name}.${stat}`, rule];
      })
    ),
  );
}
