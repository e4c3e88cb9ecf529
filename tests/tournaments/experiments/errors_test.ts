import assert from "node:assert/strict";
import * as fc from "fast-check";
import { stringify } from "yaml";
import { InputError } from "../../../arenas/errors.ts";
import { planExperiment } from "../../../tournaments/experiments/experiment.ts";
import { scratch } from "../../support/cli.ts";
import { against, PLUG_IN, SCRIPT, SMALL_MAP } from "./fixtures.ts";

const FILES = {
  "a.lay": SMALL_MAP,
  "bot.ts": PLUG_IN,
  "lurk.yaml": SCRIPT,
  "odd.lay": SMALL_MAP.replace("P.", "P?"),
  "far.yaml": "actions:\n  - move: [99, 99]\n",
  "self.yaml": "agent: ./self.yaml\n",
};

const monsters = (list) => `entrants:\n  monsters: ${list}`;
const hundred = `[${Array.from({ length: 100 }, (_, n) => n + 1)}]`;

/** An experiment, where its fault is, and what the message says. */
const CASES = [
  [monsters("[tracer, ambsuh]"), "e.yaml:2:22", /agent "ambsuh" for side "monsters"\n.*"ambush"/],
  [monsters("[tracer+pinser]"), "e.yaml:2:14", /unknown agent "pinser".*\n.*"pincer"/],
  [monsters("[constructor]"), "e.yaml:2:14", /unknown agent "constructor"/],
  [monsters("[wanderer]"), "e.yaml:2:14", /"wanderer" plays for "hero", not for "monsters"/],
  [monsters("[tracer, tracer]"), "e.yaml:2:22", /two entrants .* are named "tracer"/],
  [monsters("[]"), "e.yaml:2:13", /"monsters" must be a list of at least 1/],
  [monsters("[{ name: x }]"), "e.yaml:2:14", /exactly one of "agent", "team" and "command"/],
  [monsters("[{ agnet: tracer }]"), "e.yaml:2:16", /unknown key "agnet"\n.*"agent"/],
  [monsters("[{ agent: ambush, options: { led: 2 } }]"), "e.yaml:2:42", /"led".*\n.*"lead"/],
  [monsters("[{ agent: ambush, options: { lead: x } }]"), "e.yaml:2:48", /must be a number/],
  [monsters("[{ name: x, command: [bot] }]"), "e.yaml:2:34", /no sandbox\n.*--allow-exec/],
  [monsters("[{ agent: tracer, weight: 1 }, ambush]"), "e.yaml:2:44", /has no weight/],
  [monsters("[./bot.py]"), "e.yaml:2:14", /neither a plug-in .*\n.*command/],
  [monsters("[./lurck.yaml]"), "e.yaml:2:14", /no such file\n.*"lurk.yaml"/],
  [monsters("[./far.yaml]"), "far.yaml:2:11", /99/],
  [monsters("[./self.yaml]"), "self.yaml:1:8", /entered within itself/],
  ["entrants:\n  hero: [wanderer+wanderer]", "e.yaml:2:10", /one agent, not a team/],
  ["entrants:\n  monster: [tracer]", "e.yaml:2:3", /unknown side "monster"\n.*"monsters"/],
  ["arena: dungoen", "e.yaml:1:8", /unknown arena "dungoen"\n.*"dungeon"/],
  ["round: 5", "e.yaml:1:1", /unknown key "round"\n.*"rounds"/],
  ["map: crypt", "e.yaml:1:1", /unknown key "map"\n.*under "rules"/],
  ["hero: [casual]", "e.yaml:1:1", /unknown key "hero"\n.*under "entrants"/],
  ["actions: [look]", "e.yaml", /not an experiment.*\n.*--agent/],
  ["5,5\n*,*,*,*,*", "e.yaml", /not an experiment.*\n.*--map/],
  ["arena: 3", "e.yaml:1:8", /"arena" must be text, not 3/],
  [monsters("[tracer, bot.ts+far.yaml]"), "e.yaml:2:22", /in "far", .*99/],
  ["rounds: 0", "e.yaml:1:9", /"rounds" must be at least 1, not 0/],
  ["rounds: 1.5", "e.yaml:1:9", /"rounds" must be a whole number, not 1.5/],
  ["rules: { live: 1 }", "e.yaml:1:10", /unknown rule "live"\n.*"lives"/],
  ["rules: { __proto__: 1 }", "e.yaml:1:10", /"__proto__" cannot be a key/],
  ["rules: { lives: 0 }", "e.yaml:1:17", /rule "lives" must be a whole number from 1/],
  ["rules: { map: kep }", "e.yaml:1:15", /neither built in nor a file\n.*"keep"/],
  ["rules: { map: ./odd.lay }", "odd.lay:2:3", /\?/],
  ["vary: { levl: [1] }", "e.yaml:1:9", /unknown rule "levl"\n.*"level"/],
  ["vary: { level: 1 }", "e.yaml:1:16", /"level" must be a list, not 1/],
  ["vary: { level: [1, x] }", "e.yaml:1:20", /rule "level" must be a whole number/],
  ["vary: { level: [1, 1] }", "e.yaml:1:20", /takes the value 1 twice/],
  ["vary: { lead: [1], monsters.lead: [2] }", "e.yaml:1:20", /varied twice/],
  ["vary: { lead: [1], ambush.lead: [2] }", "e.yaml:1:20", /varied twice/],
  ["vary: { level: [1] }\nstages: [{}]", "e.yaml:1:9", /since the stages set it/],
  [`vary: { level: ${hundred}, lives: ${hundred}, downTime: ${hundred} }`, "e.yaml:1:1", /limit/],
  ["campaign: true", "e.yaml:1:1", /needs "stages"/],
  ["variants: true", "e.yaml:1:1", /has no variants/],
  ["rank: { metric: claered, better: lower }", "e.yaml:1:17", /"claered"\n.*"cleared"/],
  ["rank: { metric: cleared, better: lowr }", "e.yaml:1:34", /"higher" or "lower"/],
  ["rank: { metric: cleared }", "e.yaml:1:7", /"better" is missing/],
  ["", "e.yaml", /the file is empty/],
];

Deno.test("each kind of bad experiment is refused with its place, cause and nearest name", async (t) => {
  using folder = scratch(FILES);
  for (const [text, place, message] of CASES) {
    await t.step(text.slice(0, 70).replaceAll("\n", " ") || "an empty file", async () => {
      folder.write("e.yaml", text);
      const error = await planExperiment(folder.file("e.yaml")).catch((error) => error);
      assert.ok(error instanceof InputError, error.stack);
      assert.ok(error.message.includes(`/${place}: `), error.message);
      assert.match(error.message, message);
    });
  }
});

Deno.test("a bad option is blamed on its flag, not on the file", async () => {
  const refuses = (options, message) =>
    assert.rejects(planExperiment(undefined, options), { message });
  await refuses({ agent: ["monsters=ambsuh"] }, /^--agent: unknown agent "ambsuh"/);
  await refuses({ agent: ["mcts"] }, /^--agent mcts: "mcts" can play either side\n.*hero=mcts/);
  using folder = scratch({ "bot.ts": PLUG_IN.replace('"monsters"', '"monster"') });
  await refuses(
    { agent: [folder.file("bot.ts")] },
    /bot\.ts: unknown side "monster"\n.*"monsters"/,
  );
  await refuses({ map: "./none.txt" }, /^--map: cannot read "none.txt"/);
  await refuses({ rounds: 1e12 }, /^--rounds: "rounds" must be at most/);
});

const SOUND = against(
  ["tracer+./lurk.yaml", {
    name: "far",
    team: ["tracer", { agent: "ambush", options: { lead: 5 } }],
  }],
  {
    arena: "dungeon",
    seed: 3,
    rules: { lives: 2, wakeDelay: [0, 1] },
    vary: { "far.lead": [1, 2] },
    stages: [{ map: "./a.lay", target: 0.5 }, { map: "cellar", rules: { swords: false } }],
    campaign: true,
    rank: { metric: "time", better: "lower" },
    limits: { move: 1 },
  },
);

async function planned(folder, text) {
  folder.write("e.yaml", text);
  try {
    return (await planExperiment(folder.file("e.yaml"))).matchups.length > 0;
  } catch (error) {
    if (!(error instanceof InputError && error.place)) throw error;
    return false;
  }
}

Deno.test("an experiment with mangled text gives a plan or a clear error", async () => {
  using folder = scratch(FILES);
  const text = stringify(SOUND);
  assert.ok(await planned(folder, text));
  const scrap = fc.string({
    unit: fc.constantFrom(..."\n\t :-[]{},&*!|>'\"#%?+./0a\0"),
    maxLength: 3,
  });
  const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(12), scrap), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(edits, async (edits) => {
      const splice = (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut);
      await planned(folder, edits.reduce(splice, text));
    }),
    { seed: 1, numRuns: Number(Deno.env.get("RUNS") ?? 300) },
  );
});

Deno.test("an experiment with any value or key replaced gives a plan or a clear error", async () => {
  using folder = scratch(FILES);
  const pathsIn = (value) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((p) => [key, ...p])])
      : [];
  const word = fc.constantFrom(
    ...["__proto__", "constructor", "", "+", ".", "\0", "/", "a.lay", "lurk.yaml", "classic"],
    ...["cards", "agent", "team", "metric", "map", "level", "hero", "lead"],
  );
  const value = fc.oneof(
    word,
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(0, -1, 1e300, [], {}),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...pathsIn(SOUND)),
      fc.option(word, { freq: 2 }),
      value,
      async (path, key, value) => {
        const copy = structuredClone(SOUND);
        const parent = path.slice(0, -1).reduce((inner, step) => inner[step], copy);
        Object.defineProperty(parent, key ?? path.at(-1), { value, enumerable: true });
        await planned(folder, JSON.stringify(copy));
      },
    ),
    { seed: 1, numRuns: Number(Deno.env.get("RUNS") ?? 300) },
  );
});
