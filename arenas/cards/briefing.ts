import type { Json } from "../json.ts";
import { FIRST_PLAY } from "./actions.ts";
import { type AbilityData, TRIGGERS } from "./data.ts";
import { EFFECTS } from "./effects.ts";
import type { Setup } from "./setup.ts";
import { TARGETS } from "./targets.ts";

/** What an ability does, as a sentence. */
export function describeAbility(
  { trigger, target, effect, amount = 1, chance = 1 }: AbilityData,
): string {
  const often = chance < 1 ? `${Math.round(chance * 1000) / 10}% of the time ` : "";
  const deed = EFFECTS[effect].text.replace("{amount}", `${amount}`).replace(
    "{target}",
    TARGETS[target].text,
  );
  return `${TRIGGERS[trigger]}, ${often}it ${deed}.`;
}

/** What both players know before a duel: every card and ability, and both deck lists. */
export function briefingOf({ abilities, cards, decks }: Setup): Json {
  return {
    abilities: abilities.map(({ data, amount, chance }) => ({
      ...data,
      amount,
      chance,
      text: describeAbility(data),
    })),
    cards: cards.map(({ data, number }) => ({ ...data, action: FIRST_PLAY + number })),
    decks: decks.map((deck) =>
      deck.cards.map(({ data }, entry) => ({ card: data.name, count: deck.counts[entry] }))
    ),
  };
}
