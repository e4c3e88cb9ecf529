import assert from "node:assert/strict";
import { TRIGGERS } from "../../../arenas/cards/data.ts";
import { EFFECTS } from "../../../arenas/cards/effects.ts";
import { faultOf } from "../../../arenas/cards/files/ability_faults.ts";
import { isLegal } from "../../../arenas/cards/legal.ts";
import { STARTER_LIST } from "../../../arenas/cards/starter.ts";
import { DuelState } from "../../../arenas/cards/state.ts";
import { TARGETS } from "../../../arenas/cards/targets.ts";
import { OVER } from "../../../arenas/game.ts";
import { Random } from "../../../arenas/random.ts";
import { readDrawing } from "../../../tournaments/tracks/drawing.ts";
import { frameAt } from "../../../tournaments/tracks/frame.ts";
import { TrackRecorder } from "../../../tournaments/tracks/recorder.ts";
import { readTrack } from "../../../tournaments/tracks/track.ts";
import { deckOf, DECKS, tableOf } from "./scene.ts";

const STARTER_TABLES = DECKS.flatMap((first) => DECKS.map((second) => tableOf(first, second)));

/** All of a state that can change, as text. */
function contentsOf(state) {
  const { setup: _, events: __, players, ...rest } = state;
  const flatten = (parts) =>
    Object.values(parts).map((part) => part.join?.() ?? JSON.stringify(part));
  return [rest, ...players.map(({ list: _, ...player }) => player)].map(flatten).join();
}

function assertEventsRebuild(table, round, atDecision) {
  const { game } = table;
  table.start(round);
  const events = game.state.events = [];
  if (atDecision) playRandomly(game, new Random(round), atDecision);
  else table.resume();
  const rebuilt = new DuelState(game.state.setup);
  for (const event of events) rebuilt.apply(event);
  assert.equal(contentsOf(rebuilt), contentsOf(game.state));
}

function playRandomly(game, random, atDecision) {
  for (let seat = game.advance(); seat !== OVER; seat = game.advance()) {
    atDecision(seat);
    game.play(random.pick(game.view(seat).legal));
  }
}

/** A table whose cards have any abilities that a file could give them. */
function wildTable(random) {
  const abilities = [];
  while (abilities.length < 30) {
    const [trigger, target, effect] = [TRIGGERS, TARGETS, EFFECTS].map((words) =>
      random.pick(Object.keys(words))
    );
    const [amount, chance] = [random.pick([1, 1, 3, 9999]), random.pick([1, 1, 0.5])];
    const ability = { name: `a${abilities.length}`, trigger, target, effect, amount, chance };
    if (!faultOf(ability)) abilities.push(ability);
  }
  const count = random.pick([2, 8, 70]);
  const cards = Array.from({ length: count }, (_, index) => ({
    name: `c${index}`,
    cost: random.below(4),
    attack: random.below(4),
    health: 1 + random.below(4),
    abilities: Array.from({ length: random.below(9) }, () => random.pick(abilities).name),
    linked: [`c${random.below(count)}`, `c${index}`],
  }));
  const deck = deckOf(Object.fromEntries(cards.map(({ name }) => [name, 1 + random.below(9)])));
  return tableOf(deck, deck, {
    cards: { abilities, cards },
    boardLimit: random.pick([1, 4, 10]),
    handLimit: random.pick([1, 10, 100]),
    attackOnArrival: random.chance(0.5),
    fatigue: random.below(2),
    turnLimit: 30,
  });
}

Deno.test("in 10,000 random games, the events alone rebuild the final state", () => {
  for (let round = 0; round < 10_000; round++) {
    assertEventsRebuild(STARTER_TABLES[round % 16], round);
  }
});

Deno.test("with any cards at all a game ends, keeps its limits, and is rebuilt by its events", () => {
  const random = new Random(3);
  let chainsCut = 0;
  for (let round = 0; round < 300; round++) {
    const table = wildTable(random);
    const { state } = table.game;
    assertEventsRebuild(table, round, (seat) => {
      const { legal, me, opponent, hand } = table.game.view(seat);
      const allowed = [];
      for (let action = 0; action < 260; action++) if (isLegal(state, action)) allowed.push(action);
      assert.deepEqual(legal.toSorted((a, b) => a - b), allowed);
      assert.ok(hand.length === me.handSize && hand.length <= state.setup.rules.handLimit);
      for (const { board, life, mana, deckSize } of [me, opponent]) {
        assert.ok(
          life > 0 && mana >= 0 && deckSize >= 0 && board.length <= state.setup.rules.boardLimit,
        );
        assert.ok(board.every(({ attack, health }) => attack >= 0 && health > 0));
      }
    });
    chainsCut += state.chainsCut;
  }
  assert.ok(chainsCut > 0);
});

Deno.test("changing the hidden cards changes neither a view nor what it imagines from one seed", () => {
  const random = new Random(4);
  let handsChanged = 0;
  for (const [round, table] of STARTER_TABLES.entries()) {
    const { game } = table;
    table.start(round);
    playRandomly(game, random, (seat) => {
      // The other hand is swapped with cards of its deck, and both decks will deal in a new order.
      const other = game.imagine(seat, random);
      handsChanged += contentsOf(other.state) !== contentsOf(game.state);
      assert.equal(JSON.stringify(other.view(seat)), JSON.stringify(game.view(seat)));
      const [one, two] = [game, other].map((duel) => {
        const imagined = duel.view(seat).imagine(new Random(round));
        const atFirst = contentsOf(imagined.state);
        playRandomly(imagined, new Random(round), () => {});
        return [atFirst, contentsOf(imagined.state)];
      });
      assert.deepEqual(one, two);
    });
  }
  assert.ok(handsChanged > 500);
});

Deno.test("an imagined game keeps the other player's unseen cards, in other places", () => {
  const { game } = STARTER_TABLES[1];
  const unseen = ({ state: { players } }) =>
    players.map(({ hand, deck }) => hand.map((held, entry) => held + deck[entry]));
  const random = new Random(5);
  STARTER_TABLES[1].start(0);
  playRandomly(
    game,
    random,
    (seat) => assert.deepEqual(unseen(game.view(seat).imagine(random)), unseen(game)),
  );
});

Deno.test("a replay's last frame shows the final boards and lives, and who won", () => {
  for (const [round, table] of STARTER_TABLES.entries()) {
    const recorder = new TrackRecorder();
    table.play(round, { recorder });
    const { figures, captions } = frameAt(
      readDrawing(readTrack(recorder.pack())[0].drawing),
      Infinity,
    );
    const texts = figures.map(({ text }) => text ?? "");
    const { me, opponent } = table.game.view(0);
    const stats = [...me.board, ...opponent.board].map(({ attack, health }) =>
      `${attack} / ${health}`
    );
    assert.deepEqual(texts.filter((text) => text.includes(" / ")), stats);
    assert.deepEqual(texts.flatMap((text) => /life (-?\d+)/.exec(text)?.[1] ?? []).map(Number), [
      me.life,
      opponent.life,
    ]);
    assert.equal(
      captions.at(-1).value,
      `${table.game.payoff(0) ? "First" : "Second"} player wins.`,
    );
  }
});

Deno.test("abilities are tallied as they fire, whether or not the round is drawn", () => {
  const table = STARTER_TABLES[7];
  table.start(0);
  const events = table.game.state.events = [];
  table.resume();
  const fired = events.filter(([kind]) => kind === "fire").map(([, , number]) =>
    STARTER_LIST.abilities[number].name
  );
  assert.ok(fired.length > 10);
  for (const drawn of [true, false]) {
    const recorder = new TrackRecorder({ drawn });
    const tallied = [];
    recorder.tally = (_, label) => tallied.push(label);
    table.play(0, { recorder });
    assert.deepEqual(tallied, fired);
  }
});
