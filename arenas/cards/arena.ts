import type { Arena, Side } from "../arena.ts";
import { catalogRules } from "./catalog.ts";
import { Duel } from "./duel.ts";
import { DUEL_RULES, type DuelRules } from "./rules.ts";
import { setUp } from "./setup.ts";
import { STARTER_DECKS } from "./starter.ts";

function side(name: string): Side {
  return {
    name,
    rank: { metric: "payoff", better: "higher" },
    equipment: {
      deck: {
        type: "file",
        description: "a starter deck, or a file that lists cards and their counts",
        default: "blaze",
        builtIn: Object.keys(STARTER_DECKS),
        read: async (source) => (await import("./files/deck.ts")).readDeck(source),
      },
    },
  };
}

/** The card duel. `Duel.measure` follows the order of its metrics. */
export const cardsArena: Arena<DuelRules, Duel> = {
  name: "cards",
  description: "a turn-based duel of monster cards, with hidden hands",
  version: 1,
  rules: DUEL_RULES,
  moreRules: catalogRules,
  sides: [side("first"), side("second")],
  roundRobin: "players",
  metrics: {
    firstWon: {
      kind: "rate",
      label: "first player's win rate",
      description: "the first player won",
    },
    secondWon: {
      kind: "rate",
      label: "second player's win rate",
      description: "the second player won",
    },
    drawn: { kind: "rate", label: "draw rate", description: "both players fell at once" },
    timedOut: { kind: "rate", label: "timeout rate", description: "both stood at the turn limit" },
    turns: { kind: "count", label: "turns", description: "turns, of both players together" },
    actions: {
      kind: "count",
      label: "actions",
      description: "cards played, attacks and turns ended",
    },
    chainsCut: {
      kind: "count",
      label: "chains cut",
      description: "times that abilities did not fire, because their chain had reached its limit",
    },
  },
  presentation: {
    outcomes: ["firstWon", "drawn", "timedOut", "secondWon"],
    duration: "turns",
    timeout: "timedOut",
    warnings: {
      chainsCut:
        'A chain of abilities reached "chainLimit" and was cut: some cards may set each other off without end.',
    },
    tallies: { abilities: "How often each ability fires" },
  },
  variants: {
    title: "Each card's worth",
    description:
      "The win rate that a deck loses when a plain card of the same cost replaces every copy of a card, on the same shuffles.",
    of: (rules, { equipment }) =>
      setUp(rules, [equipment]).decks[0].cards.map(({ data }) => ({
        label: data.name,
        equipment: { plain: data.name },
      })),
  },
  create: (rules, lineups) =>
    new Duel(setUp(rules, lineups.map(({ members }) => members[0].equipment))),
};
