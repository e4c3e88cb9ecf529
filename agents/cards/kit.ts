import { cardsArena } from "../../arenas/cards/arena.ts";
import { STARTER_DECKS } from "../../arenas/cards/starter.ts";
import type { Kit } from "../kit.ts";
import { mctsWith } from "../search/mcts.ts";
import { greedy } from "./greedy.ts";

const decks = Object.keys(STARTER_DECKS);

/** The card duel. Its default tournament is the designer's question: are the decks and cards fair? */
export const cardsKit: Kit = {
  arena: cardsArena,
  // A horizon of 1 is the rest of its turn and the other player's reply.
  agents: [greedy, mctsWith({ horizon: 1, greed: 0.9 })],
  ladder: ["random", "greedy", "mcts"],
  tournament: {
    arena: "cards",
    rounds: 200,
    entrants: { players: decks.map((deck) => ({ name: deck, agent: "greedy", deck })) },
    variants: decks,
  },
};
