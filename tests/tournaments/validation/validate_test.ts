import assert from "node:assert/strict";
import { validate } from "skirmish";
import { scratch } from "../../support/cli.ts";

const agent = (preamble, create) =>
  `${preamble}\nexport default { name: "suspect", arena: "river", create: ${create} };`;

const LEAKS = {
  "remembers its first round in its module": [
    "forgets",
    agent(
      "let habit;",
      "({ random }) => { habit ??= random.below(60); return { act: ({ legal }) => legal[habit % legal.length] }; }",
    ),
  ],
  "draws luck as its module loads": [
    "forgets",
    agent(
      "const salt = Math.random();",
      "({ random }) => ({ act: ({ legal }) => legal[Math.floor((salt + random.next()) % 1 * legal.length)] })",
    ),
  ],
  "exits": ["plays", agent("", "() => ({ act: () => Deno.exit(3) })")],
};

for (const [name, [check, source]] of Object.entries(LEAKS)) {
  Deno.test(`a plug-in that ${name} is not valid`, async () => {
    using folder = scratch({ "suspect.js": source });
    const { valid, breaches } = await validate(folder.file("suspect.js"));
    assert.deepEqual([valid, breaches.map((it) => [it.check, it.agent])], [false, [[
      check,
      "suspect",
    ]]]);
  });
}

Deno.test("the command exits 1 for a breach and 2 for a file that cannot be read", async () => {
  using folder = scratch({
    "dice.js": agent(
      "",
      "() => ({ act: ({ legal }) => legal[Math.floor(Math.random() * legal.length)] })",
    ),
    "typo.yaml": "entrants:\n  hero: [casul]",
  });
  const breach = await folder.skirmish(["validate", "dice.js", "--rounds", 1]);
  assert.equal(breach.code, 1);
  assert.equal(
    breach.stdout,
    `dice.js: NOT valid as the agent "suspect", for "ferryman" in "river"
  FAIL  the same seed gives the same round
        "suspect", in round 0: it called Math.random(); draw from the \`random\` that it is given
`,
  );
  const typo = await folder.skirmish(["validate", "typo.yaml"]);
  assert.equal(typo.code, 2);
  assert.match(typo.stderr, /typo\.yaml:2:10: unknown agent "casul"/);
});

Deno.test("each kind of data file is recognised, and a broken one gets its own reader's error", async () => {
  using folder = scratch({
    "map.txt": "%%%%%%\n%P..G%\n%%%%%%\n",
    "broken map.txt": "%%%%%%\n%P.?G%\n%%%%%%\n",
    "cards.csv": "name,cost,attack,health\nRat,1,1,1\n",
    "broken cards.csv": "name,cost,attack,health\nRat,1,1,1\nCat,two,1,1\n",
    "deck.csv": "card,count\nRat,3\n",
    "players.csv": "level,clear rate\n1,90%\n2,70%\n",
    "tune.yaml": "entrants: { hero: casual }\ntune: { rules: [baseSped], targets: { 1: 0.5 } }",
    "script.yaml": "actions:\n  - mvoe: hero\n",
    "check.yaml": "check:\n  - { metric: claered, min: 0.5 }\n",
  });
  const described = async (name, options) =>
    (await validate(folder.file(name), options)).description;
  assert.equal(await described("map.txt"), 'a "map" file for the arena "dungeon"');
  assert.equal(await described("cards.csv"), 'a "cards" file for the arena "cards"');
  assert.equal(await described("deck.csv"), 'a "deck" file for the arena "cards"');
  assert.equal(await described("players.csv"), 'an "observed" clear rate for 2 levels');
  await assert.rejects(described("tune.yaml"), /tune\.yaml:2:\d+: [^]*Did you mean "baseSpeed"/);
  await assert.rejects(described("broken map.txt"), /map\.txt:2:4: [^]*read as "map"/);
  await assert.rejects(described("broken cards.csv"), /cards\.csv:3:2: [^]*read as "cards"/);
  await assert.rejects(described("script.yaml"), /script\.yaml:2:5: [^]*Did you mean "move"/);
  await assert.rejects(described("check.yaml"), /check\.yaml:2:\d+: [^]*Did you mean "cleared"/);
  await assert.rejects(described("deck.csv", { as: "map" }), /deck\.csv:/);
  await assert.rejects(described("deck.csv", { as: "dek" }), /Did you mean "deck"/);
});

Deno.test("a map without its size gets the map's error, and a program is sent to its experiment", async () => {
  const grid = "*,*,*,*,*\n*,p,c,1,*\n*,*,*,*,*\n";
  using folder = scratch({
    "plain.csv": grid,
    "saved.csv": `\uFEFFMy map;;;;;\r\n${grid.replaceAll(",", ";").replaceAll("\n", ";\r\n")}`,
    "cards.csv": "Rat,1,1,1\nCat,2,2,1\n",
    "bot.py": "print(1)\n",
    "bot.yaml": "rounds: 1\n",
    "lone.py": "print(1)\n",
  });
  const refused = (name, message) => assert.rejects(validate(folder.file(name)), message);
  await refused("plain.csv", /"width,height"[^]*read as "map"/);
  await refused("saved.csv", /"width,height"[^]*read as "map"/);
  await refused("cards.csv", /read as "cards"/);
  await refused("bot.py", /a program[^]*bot\.yaml --allow-exec/);
  await refused("lone.py", /a program[^]*EXPERIMENT --allow-exec/);
});
