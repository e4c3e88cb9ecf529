import assert from "node:assert/strict";
import { describeAbility } from "../../../arenas/cards/briefing.ts";
import { STARTER_LIST } from "../../../arenas/cards/starter.ts";
import { Random } from "../../../arenas/random.ts";
import { card, scene } from "./scene.ts";

// Each ability is given to `Hero`, 3/8, among these. What it does is every difference from the same
// scene without it, and an ability with luck has several outcomes.
const FRIENDS = [card("Pup", 1, 4), card("Bear", 4, 6)];
const ENEMIES = [card("Rat", 2, 3), card("Troll", 5, 9, ["Legacy"]), card("Rock", 0, 7)];
const LINKED = [card("Ant", 1, 1), card("Bee", 2, 1)];
const SUMMONS = ["Ant appears", "Bee appears"];

const EXPECTED = {
  Infection: ["Rat attack -1", "Troll attack -1"],
  Smoulder: "opponent life -1",
  Growth: "Hero attack +1, Hero health +1",
  Insight: ["", "me deckSize -1, me handSize +1"],
  Brood: SUMMONS,
  Wellspring: "me mana +1",
  Decay: "Hero health -1",
  Hex: ["", "Troll stunned +1"],

  Summon: SUMMONS,
  Charge: "Hero ready +1",
  Guard: "Hero guarding +1",
  Ward: "Hero shielded +1",
  Stealth: "Hero veiled +1",
  Spark: ["Rat health -2", "Rock health -2", "Troll health -2"],
  Scorch: "opponent life -2",
  Firestorm: "Rat health -2, Rock health -2, Troll health -2",
  Quake: "Bear health -2, Pup health -2, Rat health -2, Rock health -2, Troll health -2",
  Rally: "Bear attack +1, Pup attack +1",
  Banner: "Bear attack +1, Bear health +1, Pup attack +1, Pup health +1",
  Mentor: ["Bear attack +1, Bear health +1", "Pup attack +1, Pup health +1"],
  Mend: "me life +4",
  Study: "me deckSize -1, me handSize +1",
  Attune: "me gauge +1",
  Assassinate: [
    "Rat attack +2, Rat health +2, Troll is gone",
    "Rock attack +2, Rock health +2, Troll is gone",
  ],
  Hush: "Troll abilities -1",
  Frost: "Rat stunned +1, Rock stunned +1, Troll stunned +1",
  Pilfer: "opponent handSize -1",
  "Blood Price": "me life -3",
  Enfeeble: "Rat attack -1, Troll attack -1",

  // Hero attacks Troll.
  "Fire Pillar": "Rat health -1, Rock health -1, Troll health -1, opponent life -1",
  Frenzy: "Hero ready +1",
  Fury: "Hero attack +1, Troll health -1",
  "First Strike": "Troll health -2",
  Leech: "me life +2",
  Venom: [
    "Hero health +5, Rat attack +2, Rat health +2, Troll is gone",
    "Hero health +5, Rock attack +2, Rock health +2, Troll is gone",
  ],
  Clumsy: ["", "Hero health +5, Troll health +3"],
  "War Cry": ["Bear attack +1", "Pup attack +1"],
  Plunder: "me deckSize -1, me handSize +1",

  // Troll attacks Hero.
  Evasion: ["", "Hero health +5, Troll health +3"],
  Thorns: "Troll health -1",
  Petrify: "Troll stunned +1",
  Corrode: "Hero health +1, Troll attack -1",
  Alarm: SUMMONS,
  Harden: "Hero health +1",

  // Whom Hero may attack: with no guard, and then with Rock as one.
  Curse: "Rat Troll Rock | Rock",
  Reckless: "player | ",
  Rooted: " | ",
  Flying: "Rat Troll Rock player | Rock player",
  Hunter: "Rat Troll Rock player | Rat Troll Rock",

  Heal: "Bear health +1, Hero health +1, Pup health +1",
  Snipe: "Rat health -1",
  Blessing: "Pup shielded +1",
  Prayer: "me life +2",
  Plague: "me life -1, opponent life -1",
  Drill: "Bear attack +1",

  // Hero, worn down, dies in attacking Troll.
  Sacrifice: SUMMONS,
  Explode: "Rat health -1, Rock health -1, Troll health -1",
  Spite: "opponent life -2",
  Legacy: ["Bear attack +2, Bear health +2", "Pup attack +2, Pup health +2"],
  "Last Words": "me deckSize -1, me handSize +1",
  Vengeance: [
    "Rat attack +2, Rat health +2, Troll is gone",
    "Rat is gone",
    "Rock attack +2, Rock health +2, Troll is gone",
    "Rock is gone",
  ],
};

const STEPS = {
  turnStart: (game) => [game.end(), game.end()],
  summoned: (game) => game.play(),
  attacks: (game) => game.attack("Hero", "Troll"),
  attacked: (game) => [game.end(), game.attack("Troll", "Hero")],
  turnEnd: (game) => game.end(),
  dies: (game) => [game.duel.state.changeHealth(2, -7), game.attack("Hero", "Troll")],
};

function sceneWith(abilities, trigger, seed) {
  const hero = card("Hero", 3, 8, abilities, { linked: LINKED.map(({ name }) => name) });
  const mine = trigger === "summoned" ? FRIENDS : [...FRIENDS, hero];
  return scene({ mine, theirs: ENEMIES, held: hero, more: LINKED, seed });
}

/** Every player and monster by name, once the trigger has come. */
function thingsAfter(abilities, trigger, seed) {
  const game = sceneWith(abilities, trigger, seed);
  STEPS[trigger](game);
  const { me: { board: mine, ...me }, opponent: { board: theirs, ...opponent } } = game.view;
  const monsters = [...mine, ...theirs].map((
    { card, abilities, ...rest },
  ) => [card, { ...rest, abilities: card === "Hero" ? 0 : abilities.length }]);
  return { me, opponent, ...Object.fromEntries(monsters) };
}

function outcomeOf(name, trigger, seed, without) {
  const things = thingsAfter([name], trigger, seed);
  return Object.keys({ ...without, ...things }).flatMap((thing) => {
    if (!things[thing]) return `${thing} is gone`;
    if (!without[thing]) return `${thing} appears`;
    return Object.keys(things[thing]).flatMap((key) => {
      const change = things[thing][key] - without[thing][key];
      return change === 0 ? [] : `${thing} ${key} ${change > 0 ? "+" : ""}${change}`;
    });
  }).sort().join(", ");
}

function targetsOf(name) {
  return [false, true].map((guarded) => {
    const game = sceneWith([name], "targeting");
    if (guarded) game.duel.state.marks.guarding = 1 << 13;
    return game.targets("Hero").join(" ");
  }).join(" | ");
}

for (const { name, trigger } of STARTER_LIST.abilities) {
  Deno.test(`${name} has its effect, and no other`, () => {
    if (trigger === "targeting") return assert.equal(targetsOf(name), EXPECTED[name]);
    const without = thingsAfter([], trigger);
    const seeds = Array.from({ length: Array.isArray(EXPECTED[name]) ? 24 : 3 }, (_, seed) => seed);
    const outcomes = new Set(seeds.map((seed) => outcomeOf(name, trigger, seed, without)));
    assert.deepEqual([...outcomes].sort(), [EXPECTED[name]].flat());
  });
}

Deno.test("no two starter abilities have the same trigger, target and effect", () => {
  const kinds = STARTER_LIST.abilities.map(({ trigger, target, effect }) =>
    [trigger, target, effect].join()
  );
  assert.equal(new Set(kinds).size, kinds.length);
  assert.ok(kinds.length >= 50);
});

Deno.test("Infection does nothing where no enemy has any attack", () => {
  const game = scene({ mine: [card("Rat", 1, 1, ["Infection"])], theirs: [card("Rock", 0, 7)] });
  STEPS.turnStart(game);
  assert.deepEqual(game.boards(), [["Rat 1/1"], ["Rock 0/7"]]);
  assert.deepEqual(game.fired, []);
});

Deno.test("Summon summons once, and not again in later turns", () => {
  const game = scene({ held: card("Hero", 1, 1, ["Summon"], { linked: ["Ant"] }), more: LINKED });
  game.play();
  STEPS.turnStart(game);
  assert.deepEqual(game.boards()[0], ["Hero 1/1", "Ant 1/1"]);
});

Deno.test("Fire Pillar hits everyone before any death, and a fallen target strikes no blow", () => {
  const theirs = [card("Pod", 9, 1, ["Sacrifice"], { linked: ["Ant"] }), card("Rat", 2, 1)];
  const game = scene({ mine: [card("Hero", 3, 3, ["Fire Pillar"])], theirs, more: LINKED });
  game.attack("Hero", "Pod");
  assert.deepEqual(game.boards(), [["Hero 3/3"], ["Ant 1/1"]]);
  assert.equal(game.view.opponent.life, 29);
});

Deno.test("Fire Pillar ends the game only once all its damage is dealt", () => {
  const mine = [card("Hero", 3, 3, ["Fire Pillar"])];
  const game = scene({ mine, theirs: [card("Rock", 5, 7, ["Harden"])], rules: { life: 1 } });
  game.attack("Hero", "Rock");
  assert.deepEqual(game.fired, ["Fire Pillar", "Harden"]);
  assert.deepEqual(game.boards(), [["Hero 3/3"], ["Rock 5/7"]]);
  assert.equal(game.duel.payoff(0), 1);
});

Deno.test("Evasion works half the time, and the attack is spent either way", () => {
  const game = scene({ mine: [card("Hero", 1, 9)], theirs: [card("Fox", 1, 9, ["Evasion"])] });
  const { action } = game.view.moves.find((move) => move.target === 0);
  const random = new Random(1);
  let evaded = 0;
  for (let trial = 0; trial < 4000; trial++) {
    const duel = game.view.imagine(random);
    duel.play(action);
    evaded += duel.view(0).opponent.board[0].health === 9;
    assert.deepEqual(duel.view(0).legal, [0]);
  }
  assert.ok(Math.abs(evaded / 4000 - 0.5) < 0.03, `${evaded}`);
});

Deno.test("Heal has no cap", () => {
  const game = scene({ mine: [card("Monk", 1, 2, ["Heal"])] });
  for (let turn = 0; turn < 5; turn++) STEPS.turnStart(game);
  assert.deepEqual(game.boards()[0], ["Monk 1/7"]);
});

Deno.test("Sacrifice summons only while the board has room", () => {
  const pod = card("Pod", 1, 1, ["Sacrifice", "Sacrifice"], { linked: ["Ant"] });
  const game = scene({
    mine: [pod, FRIENDS[0]],
    theirs: [ENEMIES[0]],
    more: LINKED,
    rules: { boardLimit: 2 },
  });
  game.attack("Pod", "Rat");
  assert.deepEqual(game.boards()[0], ["Ant 1/1", "Pup 1/4"]);
  assert.deepEqual(game.fired, ["Sacrifice"]);
});

Deno.test("the manual says what every starter ability does", () => {
  const page = Deno.readTextFileSync(new URL("../../../docs/card-files.md", import.meta.url))
    .replace(/ +/g, " ");
  for (const ability of STARTER_LIST.abilities) {
    assert.ok(page.includes(`| ${ability.name} | ${describeAbility(ability)} |`), ability.name);
  }
});
