import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readCardList } from "../../../arenas/cards/files/card_list.ts";
import { readDeck } from "../../../arenas/cards/files/deck.ts";
import { STARTER_DECKS, STARTER_LIST } from "../../../arenas/cards/starter.ts";
import { InputError } from "../../../arenas/errors.ts";
import { mangled } from "../mangled.ts";
import { deckOf, tableOf } from "./scene.ts";

const YAML = `abilities:
  - { name: Bite, trigger: turnEnd, target: randomEnemy, effect: damage, amount: 2, chance: 0.5 }
cards:
  - { name: "Io, the Small", cost: 1, attack: 1, health: 2, abilities: [Bite, Guard] }
  - { name: Nest, cost: 3, attack: 0, health: 4, abilities: [Summon], linked: ["Io, the Small", Wasp] }
`;
const CSV = `name,cost,attack,health,abilities,linked,ability,trigger,target,effect,amount,chance
"Io, the Small",1,1,2,Guard,,Bite,turnEnd,randomEnemy,damage,2,0.5
Nest,3,0,4,Summon,"Io, the Small; Wasp",,,,,,
`;
const LIST = {
  abilities: [{
    name: "Bite",
    trigger: "turnEnd",
    target: "randomEnemy",
    effect: "damage",
    amount: 2,
    chance: 0.5,
  }],
  cards: [
    {
      name: "Io, the Small",
      cost: 1,
      attack: 1,
      health: 2,
      abilities: ["Bite", "Guard"],
      linked: [],
    },
    {
      name: "Nest",
      cost: 3,
      attack: 0,
      health: 4,
      abilities: ["Summon"],
      linked: ["Io, the Small", "Wasp"],
    },
  ],
};

const cardsIn = (text) => readCardList({ name: "f", text });
const deckIn = (text) => readDeck({ name: "f", text });
const countsIn = (text) => deckIn(text).cards.map(({ name, count }) => `${count} ${name}`).join();

function assertRefused(read, cases) {
  for (const [text, message] of cases) {
    assert.throws(() => read(text), (error) => {
      assert.ok(error instanceof InputError, error.stack);
      assert.match(error.message, message);
      return true;
    }, text.slice(0, 200));
  }
}

Deno.test("the starter files are what a user's files would be", () => {
  const textOf = (name) =>
    Deno.readTextFileSync(new URL(`../../../arenas/cards/starter/${name}.json`, import.meta.url));
  const cards = STARTER_LIST.cards.map((card) => ({ abilities: [], linked: [], ...card }));
  assert.deepEqual(cardsIn(textOf("cards")), { ...STARTER_LIST, cards });
  for (const [name, deck] of Object.entries(STARTER_DECKS)) {
    assert.equal(countsIn(textOf(name)), deck.cards.map(({ name }) => `2 ${name}`).join());
  }
});

Deno.test("a card list is the same in YAML, JSON and a spreadsheet, however it is saved", () => {
  const european =
    "\ufeffMy cards: set 1\r\n\r\nName;Cost;Attack;Health;Abilities;Linked;Ability;Trigger;Target;Effect;Amount;Chance;Notes\r\n" +
    ' Io, the Small ;1;1;2,0;guard;;Bite;Turn End;random enemy;DAMAGE;2;50%;cute\r\n;;;\r\nNest;3;0;4;SUMMON;"io, the small; wasp"\r\n';
  for (
    const text of [
      YAML,
      JSON.stringify(LIST),
      JSON.stringify(LIST, null, 2),
      CSV,
      european,
      `# name, cost, attack\n${YAML}`,
    ]
  ) {
    assert.deepEqual(cardsIn(text), LIST);
  }
});

Deno.test("a row's own ability takes the card's name if it has none", () => {
  const { abilities, cards } = cardsIn(
    "name,cost,attack,health,trigger,target,effect\nImp,1,1,1,dies,owner,draw",
  );
  assert.deepEqual([abilities[0].name, cards[0].abilities], ["Imp", ["Imp"]]);
});

Deno.test("a broken card list is refused with its place and cause", () => {
  assertRefused(cardsIn, [
    [YAML.replace("Guard", "Gaurd"), /^f:4:\d+: unknown ability "Gaurd"\n.*"Guard"/],
    [CSV.replace("Wasp", "Wsap"), /^f:3:6: unknown card "Wsap"\n.*"Wasp"/],
    [CSV.replace("turnEnd", "turnEdn"), /^f:2:8: .*\n.*"turnEnd"/],
    [CSV.replace("3,0,4", "3,0,0"), /^f:3:4: "health" must be at least 1/],
    [CSV.replace("3,0,4", "3,,4"), /^f:3:1: "attack" is missing/],
    [CSV.replace("3,0,4", "3.5,0,4"), /^f:3:2: "cost" must be a whole number/],
    [CSV.replace("abilities", "abilites"), /^f:2:5: .*"abilites".*\n.*"abilities"/],
    [CSV.replace("cost", "mana"), /^f:1:1: the header has no column "cost"/],
    [CSV + "nest,1,1,1", /^f:4:1: "nest" is already defined, differently, on line 3/],
    [
      CSV.replace(',"Io, the Small; Wasp"', ","),
      /^f:3:5: "Nest" has "Summon", which summons, but no linked/,
    ],
    [
      YAML.replace("randomEnemy", "foe"),
      /^f:2:\d+: only the triggers "attacks" and "attacked" have a foe/,
    ],
    [YAML.replace("damage", "draw"), /acts on players, and "randomEnemy" reaches none/],
    [YAML.replace("damage", "stun"), /"stun" takes no amount/],
    [YAML.replace("damage", "evade"), /needs the trigger "attacks" or "attacked"/],
    [YAML.replace("turnEnd", "targeting"), /needs the effect "forbid" or "reach"/],
    [YAML.replace("name: Nest", 'name: "a\\e[2J"'), /control characters/],
    [
      "abilities: [{ name: Guard, trigger: dies, target: owner, effect: summon }]",
      /"Shield Page" has "Guard", which summons/,
    ],
    ["cards: []", /no cards and no abilities/],
    ["", /no header found/],
  ]);
});

Deno.test("a deck is a mapping, a list or a spreadsheet", () => {
  for (
    const text of [
      "Ogre: 2\nFox: 1\nHive: 0",
      '{"Ogre":2,"Fox":1}',
      "card,count\nOgre,2\nFox,1",
      "My deck\nCount\tName\tCost\n2\tOgre\t3\n\n1\tFox\t2",
    ]
  ) {
    assert.equal(countsIn(text), "2 Ogre,1 Fox");
  }
  assert.equal(countsIn("- Ogre\n- Fox"), "1 Ogre,1 Fox");
});

Deno.test("a broken deck is refused with its place and cause", () => {
  assertRefused((text) => tableOf(deckIn(text), "swarm"), [
    ["Fox: 1\nOrge: 2", /^f:2:1: unknown card "Orge"\n.*"Ogre"/],
    ["card,count\nOgre,two", /^f:2:2: expected a number/],
    ["card,count\nOgre,", /^f:2:1: "count" is missing/],
    ["Ogre: -1", /^f:1:7: "count" must be at least 0/],
    ["Ogre: 0", /no cards/],
    ["Ogre,2", /no header found/],
  ]);
});

Deno.test("a file past a limit is refused, and one at the limit plays", () => {
  const rows = (count) =>
    `name,cost,attack,health\n${Array.from({ length: count }, (_, n) => `c${n},1,1,1\n`).join("")}`;
  assertRefused(cardsIn, [[rows(5001), /5000/], [
    CSV.replace("Guard", "Guard+".repeat(8)),
    /8 abilities at most/,
  ], [CSV.replace("3,0,4", "3,10000,4"), /at most 9999/]]);
  assertRefused(deckIn, [["Ogre: 600\nFox: 401", /^f:2:6: .*limit of 1000/]]);
  const deck = deckOf(Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`c${n * 5}`, 1])));
  const table = tableOf(deck, deck, { cards: cardsIn(rows(5000)) });
  table.play(0);
  assert.equal(table.game.payoff(0) + table.game.payoff(1), 1);
});

Deno.test("names such as __proto__ are just names", () => {
  const cards = cardsIn("name,cost,attack,health\n__proto__,1,1,1\nconstructor,1,2,2");
  const table = tableOf(deckIn("__proto__: 2\nconstructor: 1"), "swarm", { cards });
  table.start(0);
  assert.deepEqual(table.game.view(table.game.advance()).hand.map(({ name }) => name), [
    "__proto__",
    "__proto__",
    "constructor",
  ]);
});

Deno.test("a mangled card list or deck gives a game that ends, or a clear error", async () => {
  const play = (table) => {
    try {
      table().play(0);
    } catch (error) {
      if (!(error instanceof InputError && error.place.file === "f")) throw error;
    }
  };
  const options = { seed: 1, numRuns: 500 };
  await fc.assert(
    fc.property(mangled(YAML, CSV, JSON.stringify(LIST)), (text) =>
      play(() => {
        const cards = cardsIn(text);
        return tableOf(deckOf({ [cards.cards.at(-1)?.name ?? "Fox"]: 9 }), "swarm", { cards });
      })),
    options,
  );
  await fc.assert(
    fc.property(
      mangled("Ogre: 2\nFox: 1\n", "card,count\nOgre,2\nFox,1\n", "- Ogre\n- Fox\n"),
      (text) => play(() => tableOf(deckIn(text), "swarm")),
    ),
    options,
  );
});

Deno.test("sorting a spreadsheet, or adding a row of totals, changes no round", () => {
  const [header, ...rows] = Deno.readTextFileSync(
    new URL("../../../examples/cards/tide.csv", import.meta.url),
  ).trim().split("\n");
  const [clean, ...others] = [rows, rows.toReversed(), [...rows, "Total,30,38,36,42"]].map(
    (rows) => {
      const text = [header, ...rows].join("\n");
      const table = tableOf(deckIn(text), "swarm", { cards: cardsIn(text) });
      return [0, 1, 2].map((round) => (table.play(round), JSON.stringify(table.game.view(0))));
    },
  );
  assert.deepEqual(others, [clean, clean]);
});
