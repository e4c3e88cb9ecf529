import type { NumberSetting, Settings } from "../settings.ts";
import { type CardList, LIMITS } from "./data.ts";
import { PLACES } from "./units.ts";

/** The rules of a duel that are the same for every card. */
export type DuelRules = {
  /** `"starter"`, or a user's list. */
  readonly cards: string | CardList;
  readonly life: number;
  readonly startingHand: number;
  readonly handLimit: number;
  readonly boardLimit: number;
  readonly gaugeStep: number;
  readonly gaugeLimit: number;
  readonly attackOnArrival: boolean;
  readonly secondCards: number;
  readonly secondMana: number;
  readonly fatigue: number;
  readonly turnLimit: number;
  readonly actionLimit: number;
  readonly chainLimit: number;
  readonly plainAttack: number;
  readonly plainHealth: number;
};

/** A rule that is a whole number. The tuner looks between `search`, or else between the bounds. */
export function wholeRule(
  description: string,
  value: number,
  [min, max]: readonly [number, number],
  search?: readonly [number, number],
): NumberSetting {
  return {
    type: "number",
    description,
    default: value,
    min,
    max,
    integer: true,
    search: search ?? [min, max],
  };
}

export const DUEL_RULES: Settings<DuelRules> = {
  cards: {
    type: "file",
    description:
      "a list of cards and abilities, which join the starter set or replace those of their names",
    default: "starter",
    builtIn: ["starter"],
    read: async (source) => (await import("./files/card_list.ts")).readCardList(source),
  },
  life: wholeRule("each player's life at the start", 30, [1, 1_000_000], [10, 60]),
  startingHand: wholeRule("cards dealt before the first turn", 3, [0, 100], [0, 8]),
  handLimit: wholeRule("the most cards in a hand; one drawn beyond that is lost", 10, [1, 100], [
    3,
    12,
  ]),
  boardLimit: wholeRule("the most monsters on a player's board", PLACES, [1, PLACES]),
  gaugeStep: wholeRule("what the gauge grows by in each turn", 1, [0, LIMITS.number], [1, 3]),
  gaugeLimit: wholeRule("the largest gauge", 10, [0, LIMITS.number], [4, 15]),
  attackOnArrival: {
    type: "boolean",
    description: "whether a monster may attack in the turn that it arrives",
    default: false,
  },
  secondCards: wholeRule("extra cards dealt to the second player", 2, [0, 100], [0, 5]),
  secondMana: wholeRule("extra mana in the second player's first turn", 1, [0, LIMITS.number], [
    0,
    5,
  ]),
  fatigue: wholeRule("the nth draw from an empty deck deals n times this damage", 1, [
    0,
    LIMITS.number,
  ], [0, 5]),
  turnLimit: wholeRule(
    "turns, of both players together, before a game times out",
    200,
    [1, 10_000],
    [10, 200],
  ),
  actionLimit: wholeRule("actions after which a turn ends by itself", 100, [1, 1000], [1, 20]),
  chainLimit: wholeRule(
    "abilities in a row, each set off by the last, before the chain is cut",
    32,
    [1, 1000],
    [1, 32],
  ),
  plainAttack: {
    type: "number",
    description: "a plain card's attack for each point of its cost",
    default: 1,
    min: 0,
    max: LIMITS.number,
  },
  plainHealth: {
    type: "number",
    description: "a plain card's health for each point of its cost, on top of 1",
    default: 1,
    min: 0.1,
    max: LIMITS.number,
  },
};
