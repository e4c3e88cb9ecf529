// Sets up duels by hand, and reads them back through a view.
import { Table } from "../../../agents/table.ts";
import { randomAgent } from "../../../agents/search/random.ts";
import { cardsArena } from "../../../arenas/cards/arena.ts";
import { Random } from "../../../arenas/random.ts";
import { defaultsOf } from "../../../arenas/settings.ts";

export const DECKS = ["blaze", "swarm", "bastion", "blight"];

export function card(name, attack, health, abilities = [], more = {}) {
  return { name, cost: 0, attack, health, abilities, linked: [], ...more };
}

export function deckOf(counts) {
  return { cards: Object.entries(counts).map(([name, count]) => ({ name, count })) };
}

/** A table of two entries; each is a deck, or `{ agent, options, equipment }`. */
export function tableOf(first, second, rules = {}) {
  const lineups = [first, second].map((entry) => ({
    members: [{
      agent: randomAgent,
      ...(entry.equipment ? entry : { equipment: { deck: entry } }),
    }],
  }));
  return new Table({ arena: cardsArena, rules, lineups });
}

/**
 * A duel in its first turn, with `mine` and `theirs` on the boards and mine ready to attack. My
 * deck is all `held`, theirs is all of a card that is too dear to play, and a hand starts with 2.
 */
export function scene(
  { mine = [], theirs = [], held, more = [], abilities = [], rules, seed = 1 },
) {
  const dear = card("Dear", 1, 1, [], { cost: 99 });
  const cards = { abilities, cards: [...mine, ...theirs, ...more, dear, held ?? dear] };
  const duel = cardsArena.create(
    { ...defaultsOf(cardsArena.rules), cards, startingHand: 2, secondCards: 0, ...rules },
    [held ?? dear, dear].map(({ name }) => ({
      members: [{ equipment: { deck: deckOf({ [name]: 10 }) } }],
    })),
  );
  duel.reset(new Random(seed));
  duel.advance();
  const { state } = duel;
  const numberOf = ({ name }) => state.setup.cards.findIndex(({ data }) => data.name === name);
  mine.forEach((card, place) => state.summon(place, numberOf(card)));
  theirs.forEach((card, place) => state.summon(11 + place, numberOf(card)));
  state.marks.ready = (1 << mine.length) - 1;

  state.events = [];
  const moves = () => duel.view(duel.advance()).moves;
  const make = (fits) => duel.play(moves().find(fits).action);
  const nameAt = (player, place) =>
    duel.view(player).me.board.find((monster) => monster.place === place)?.card ?? place;
  const attacks = (name) =>
    moves().filter((move) => move.type === "attack" && nameAt(state.active, move.place) === name)
      .map((move) => ({ action: move.action, target: nameAt(1 - state.active, move.target) }));
  return {
    duel,
    get fired() {
      return state.events.filter(([kind]) => kind === "fire").map(([, , number]) =>
        state.setup.abilities[number].data.name
      );
    },
    view: duel.view(0),
    end: () => make((move) => move.type === "end"),
    play: () => make((move) => move.type === "play"),
    targets: (name) => attacks(name).map((attack) => attack.target),
    attack: (name, target) =>
      duel.play(attacks(name).find((move) => move.target === target).action),
    /** Both boards, such as `["Imp 2/1"]`. */
    boards: () =>
      [0, 1].map((player) =>
        duel.view(player).me.board.map(({ card, attack, health }) => `${card} ${attack}/${health}`)
      ),
  };
}
