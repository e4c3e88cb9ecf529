import type { CardList, DeckData } from "./data.ts";
import bastion from "./starter/bastion.json" with { type: "json" };
import blaze from "./starter/blaze.json" with { type: "json" };
import blight from "./starter/blight.json" with { type: "json" };
import cards from "./starter/cards.json" with { type: "json" };
import swarm from "./starter/swarm.json" with { type: "json" };

// These are files such as a user writes. They are imported as they are, and not read as a user's
// would be, so that a worker needs no parser; a test shows that reading them gives the same.

export const STARTER_LIST = cards as CardList;

export const STARTER_DECKS: Readonly<Record<string, DeckData>> = {
  blaze: deckOf(blaze),
  swarm: deckOf(swarm),
  bastion: deckOf(bastion),
  blight: deckOf(blight),
};

function deckOf(counts: Readonly<Record<string, number>>): DeckData {
  return { cards: Object.entries(counts).map(([name, count]) => ({ name, count })) };
}
