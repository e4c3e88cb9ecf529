import assert from "node:assert/strict";
import { cardsKit } from "../../../agents/cards/kit.ts";
import { randomAgent } from "../../../agents/search/random.ts";
import { Random } from "../../../arenas/random.ts";
import { wilson } from "../../../tournaments/statistics/intervals.ts";
import { card, DECKS, scene, tableOf } from "../../arenas/cards/scene.ts";

const [greedy, mcts] = cardsKit.agents;
const entry = (agent, deck) => ({ agent, equipment: { deck } });

/** The first entry's wins and games, over both seatings. No two games share their luck. */
function winsOf(pairs, rounds) {
  let wins = 0;
  let games = 0;
  for (const pair of pairs) {
    for (const side of [0, 1]) {
      const table = tableOf(pair[side], pair[1 - side]);
      for (let round = 0; round < rounds; round++) {
        table.play(games++);
        wins += table.game.payoff(side);
      }
    }
  }
  return [wins, games];
}

Deno.test("mcts beats greedy, which beats random", () => {
  for (const [stronger, weaker] of [[mcts, greedy], [greedy, randomAgent]]) {
    const { low } = wilson(
      ...winsOf(DECKS.map((deck) => [entry(stronger, deck), entry(weaker, deck)]), 20),
    );
    assert.ok(low > 0.5, `${stronger.name}: ${low}`);
  }
});

Deno.test("no starter deck wins more than 60% under greedy", () => {
  for (const deck of DECKS) {
    const others = DECKS.filter((other) => other !== deck);
    const { high } = wilson(
      ...winsOf(others.map((other) => [entry(greedy, deck), entry(greedy, other)]), 250),
    );
    assert.ok(high < 0.6, `${deck}: ${high}`);
  }
});

Deno.test("greedy takes a win, or a good trade, and declines a bad one", () => {
  const choiceIn = (theirs, life) => {
    const { view } = scene({
      mine: [card("A", 3, 3, life ? [] : ["Curse"])],
      theirs,
      rules: { life: life ?? 30 },
    });
    const action = greedy.create({ random: new Random(1) }).act(view);
    return view.moves.find((move) => move.action === action).target ?? "end";
  };
  assert.equal(choiceIn([card("X", 2, 3)], 3), "player");
  assert.equal(choiceIn([card("X", 5, 9), card("Y", 2, 3)], 30), 1);
  assert.equal(choiceIn([card("X", 5, 9)]), "end");
});
