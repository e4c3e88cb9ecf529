import { cardsArena } from "../../arenas/cards/arena.ts";
import { STARTER_DECKS } from "../../arenas/cards/starter.ts";
import type { Kit } from "../kit.ts";
import { greedy } from "./greedy.ts";

const decks = Object.keys(STARTER_DECKS);

/** The card duel. Its default tournament is the designer's question: are the decks and cards fair? */
export const cardsKit: Kit = {
  arena: cardsArena,
  agents: [greedy],
  ladder: ["random", "greedy", "mcts"],
  tournament: {
    arena: "cards",
    rounds: 200,
    entrants: { players: decks.map((deck) => ({ name: deck, agent: "greedy", deck })) },
    variants: decks,
  },
};
