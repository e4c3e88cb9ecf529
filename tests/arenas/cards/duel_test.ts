import assert from "node:assert/strict";
import { cardsArena } from "../../../arenas/cards/arena.ts";
import { IllegalAction } from "../../../arenas/errors.ts";
import { OVER } from "../../../arenas/game.ts";
import { defaultsOf } from "../../../arenas/settings.ts";
import { card, deckOf, scene, tableOf } from "./scene.ts";

function metricsOf(duel) {
  const values = new Float64Array(7);
  duel.measure(values);
  return Object.fromEntries(Object.keys(cardsArena.metrics).map((name, at) => [name, values[at]]));
}

const ability = (name, trigger, target, effect, amount) => ({
  name,
  trigger,
  target,
  effect,
  amount,
});

Deno.test("the second player gets extra cards, and extra mana once; the gauge grows to its limit", () => {
  const table = tableOf("blaze", "swarm", { gaugeLimit: 3 });
  table.start(0);
  const turns = Array.from({ length: 8 }, () => {
    const { handSize, mana } = table.game.view(table.game.advance()).me;
    table.game.play(0);
    return [handSize, mana];
  });
  assert.deepEqual(turns, [[4, 1], [6, 2], [5, 2], [7, 2], [6, 3], [8, 3], [7, 3], [9, 3]]);
});

Deno.test("fighting monsters deal their attack to each other, once a turn, and a player deals none", () => {
  const game = scene({ mine: [card("A", 3, 5), card("B", 2, 2)], theirs: [card("X", 4, 4)] });
  game.attack("A", "X");
  game.attack("B", "player");
  assert.deepEqual(game.boards(), [["A 3/1", "B 2/2"], ["X 4/1"]]);
  assert.equal(game.view.opponent.life, 28);
  assert.deepEqual(game.view.legal, [0]);
  assert.throws(() => game.duel.play(1), IllegalAction);
});

Deno.test("a card costs its mana, and attacks on arrival only where the rules say so", () => {
  for (const attackOnArrival of [false, true]) {
    const game = scene({ held: card("A", 1, 1, [], { cost: 1 }), rules: { attackOnArrival } });
    game.play();
    assert.deepEqual(
      game.view.moves.map((move) => move.type),
      attackOnArrival ? ["end", "attack"] : ["end"],
    );
  }
});

Deno.test("a board holds ten monsters, and one with no attack cannot attack", () => {
  const game = scene({
    held: card("Rock", 0, 1),
    rules: { startingHand: 9, attackOnArrival: true },
    mine: [card("Wall", 0, 1)],
  });
  for (let played = 0; played < 9; played++) game.play();
  assert.deepEqual([game.view.me.board.length, game.view.me.handSize, game.view.legal], [10, 1, [
    0,
  ]]);
});

Deno.test("a full hand loses what it draws, and an empty deck hurts more each time", () => {
  const game = scene({ rules: { handLimit: 4, fatigue: 2 } });
  const lives = [];
  while (game.duel.advance() !== OVER) {
    if (game.duel.advance() === 0) lives.push(game.view.me.life);
    game.end();
  }
  assert.deepEqual(lives, [...Array(8).fill(30), 28, 24, 18, 10]);
  assert.deepEqual([game.view.me.handSize, game.view.me.life, game.duel.payoff(1)], [4, 0, 1]);
});

Deno.test("start-of-turn abilities fire before the draw", () => {
  const abilities = [ability("Forget", "turnStart", "owner", "discard", 9)];
  const game = scene({ mine: [card("A", 1, 1, ["Forget"])], abilities });
  game.end();
  game.end();
  assert.equal(game.view.me.handSize, 1);
});

Deno.test("the attacker's abilities fire, then the defender's, then deaths, the active player's first", () => {
  const game = scene({
    mine: [card("A", 5, 1, ["Last Words", "Leech", "Plunder"])],
    theirs: [card("X", 5, 2, ["Spite", "Harden"])],
  });
  game.attack("A", "X");
  assert.deepEqual(game.fired, ["Leech", "Plunder", "Harden", "Last Words", "Spite"]);
});

Deno.test("a trigger that an ability sets off waits for those that are already queued", () => {
  const game = scene({
    mine: [card("Hive", 0, 1, ["Brood"], { linked: ["Imp"] }), card("Fire", 0, 1, ["Smoulder"])],
    more: [card("Imp", 1, 1, ["Mend"])],
  });
  game.end();
  game.end();
  assert.deepEqual(game.fired, ["Brood", "Smoulder", "Mend"]);
});

Deno.test("a guard must be attacked first, unless it is veiled, and attacking lifts a veil", () => {
  const game = scene({ held: card("Spy", 1, 9, ["Guard", "Stealth"]), theirs: [card("X", 1, 9)] });
  game.play();
  game.end();
  assert.deepEqual(game.targets("X"), ["player"]);
  game.end();
  game.attack("Spy", "player");
  game.end();
  assert.deepEqual(game.targets("X"), ["Spy"]);
});

Deno.test("a shield takes one blow, a stun one turn, and Frenzy gives just one more attack", () => {
  const game = scene({
    held: card("A", 1, 9, ["Ward", "Frost", "Frenzy"]),
    theirs: [card("X", 2, 9)],
  });
  game.play();
  game.end();
  assert.deepEqual(game.targets("X"), []);
  game.end();
  game.attack("A", "X");
  game.attack("A", "X");
  assert.deepEqual([game.boards(), game.targets("A")], [[["A 1/7"], ["X 2/7"]], []]);
  game.end();
  assert.deepEqual(game.targets("X"), ["A", "player"]);
});

Deno.test("silence lifts a curse, and stops what a monster does as it dies", () => {
  const game = scene({
    held: card("A", 1, 1, ["Hush"]),
    theirs: [card("X", 1, 1, ["Curse", "Spite"])],
  });
  game.play();
  game.end();
  assert.deepEqual(game.targets("X"), ["A", "player"]);
  game.attack("X", "A");
  assert.deepEqual(game.fired, ["Hush"]);
});

Deno.test("an endless chain is cut at its limit and counted, and the game goes on", () => {
  const abilities = [ability("Doom", "summoned", "self", "destroy")];
  const held = card("Phoenix", 1, 1, ["Doom", "Sacrifice"], { linked: ["Phoenix"] });
  const game = scene({ held, abilities, rules: { chainLimit: 6 } });
  game.play();
  assert.deepEqual(game.fired, Array(3).fill(["Doom", "Sacrifice"]).flat());
  assert.deepEqual([metricsOf(game.duel).chainsCut, game.duel.advance()], [1, 0]);
});

Deno.test("both players falling at once is a draw, and the turn limit is a timeout", () => {
  const plague = scene({ mine: [card("A", 1, 1, ["Plague"])], rules: { life: 1 } });
  plague.end();
  const idle = scene({ rules: { turnLimit: 1 } });
  idle.end();
  const none = {
    firstWon: 0,
    secondWon: 0,
    drawn: 0,
    timedOut: 0,
    turns: 1,
    actions: 1,
    chainsCut: 0,
  };
  assert.deepEqual(metricsOf(plague.duel), { ...none, drawn: 1 });
  assert.deepEqual(metricsOf(idle.duel), { ...none, timedOut: 1 });
  assert.deepEqual([plague.duel.payoff(0), idle.duel.payoff(1)], [0.5, 0.5]);
});

Deno.test("a turn ends by itself at the action limit", () => {
  const game = scene({ held: card("A", 1, 1), rules: { actionLimit: 2 } });
  game.play();
  game.play();
  assert.equal(game.duel.advance(), 1);
});

Deno.test("a card's cost, attack and health are rules", () => {
  const rules = cardsArena.moreRules(defaultsOf(cardsArena.rules));
  assert.deepEqual(["cost", "attack", "health"].map((stat) => rules[`Ogre.${stat}`].default), [
    3,
    5,
    3,
  ]);
  const game = scene({
    held: card("Ogre", 5, 3, [], { cost: 3 }),
    rules: { "Ogre.cost": 1, "Ogre.attack": 7, "Ogre.health": 2 },
  });
  game.play();
  assert.deepEqual(game.boards()[0], ["Ogre 7/2"]);
});

Deno.test("a plain card is drawn exactly when the card that it replaces would have been", () => {
  const drawsOf = (equipment, round) => {
    const table = tableOf({ equipment }, "blaze");
    const draws = [[], []];
    table.start(round);
    const events = table.game.state.events = [];
    table.resume();
    for (const [kind, player, entry] of events) {
      const { name, attack, health } = table.game.state.setup.decks[player]?.cards[entry]?.data ??
        {};
      if (kind === "draw" || kind === "burn") draws[player].push(`${name} ${attack}/${health}`);
    }
    return draws.map((list) => list.slice(0, 9).join());
  };
  let replaced = 0;
  for (let round = 0; round < 30; round++) {
    const [mine, theirs] = drawsOf({ deck: "blaze" }, round);
    const variant = drawsOf({ deck: "blaze", plain: "Ogre" }, round);
    assert.deepEqual(variant, [mine.replaceAll("Ogre 5/3", "Plain 3 3/4"), theirs]);
    replaced += mine.includes("Ogre");
  }
  assert.ok(replaced > 5);
});

Deno.test("every card of a deck is as likely as the rest to be drawn first", () => {
  const table = tableOf(deckOf({ Ogre: 1, Fox: 3, Hive: 6 }), "swarm", { startingHand: 0 });
  const seen = { Ogre: 0, Fox: 0, Hive: 0 };
  for (let round = 0; round < 10_000; round++) {
    table.start(round);
    seen[table.game.view(table.game.advance()).hand[0].name] += 1 / 1000;
  }
  assert.deepEqual(Object.values(seen).map((share) => Math.round(share * 3) / 3), [1, 3, 6]);
});

Deno.test("an ability's amount and chance are rules, where it takes them", () => {
  const rules = cardsArena.moreRules(defaultsOf(cardsArena.rules));
  const keys = ["Scorch.amount", "Evasion.chance", "Evasion.amount", "Curse.chance"];
  assert.deepEqual(keys.map((key) => rules[key]?.default), [2, 0.5, undefined, undefined]);
  const game = scene({
    held: card("A", 1, 1, ["Scorch", "Mend"]),
    rules: { "Scorch.amount": 7, "Mend.chance": 0 },
  });
  game.play();
  assert.deepEqual([game.view.me.life, game.view.opponent.life], [30, 23]);
});
