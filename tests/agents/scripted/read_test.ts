import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parse, stringify } from "yaml";
import { dungeonKit } from "../../../agents/dungeon/kit.ts";
import { fieldKit } from "../../../agents/field/kit.ts";
import { MAX_SCRIPT_ACTIONS, MAX_SCRIPT_NESTING } from "../../../agents/scripted/checks.ts";
import { readScript } from "../../../agents/scripted/read.ts";
import { scriptSchema } from "../../../agents/scripted/schema.ts";
import { Table } from "../../../agents/table.ts";
import { InputError } from "../../../arenas/errors.ts";
import { agentFrom, lineupsOf } from "../../support/scripts.ts";

const BUILT_IN = [
  [dungeonKit, "dungeon/script/guard"],
  [fieldKit, "field/script/titan"],
  [fieldKit, "field/script/stalker"],
];
const textOf = (file) => Deno.readTextFileSync(new URL(`../../../agents/${file}`, import.meta.url));

/** Reads a script and seats it, as a run does before any round. */
async function seat(kit, script, rules) {
  const agent = await agentFrom(kit, script);
  const hero = kit.agents.find(({ name }) => name === "novice");
  const table = new Table({ arena: kit.arena, rules, lineups: lineupsOf(hero, agent) });
  table.start(0);
  agent.inspect(table.contexts[1], table.game);
  return table;
}

Deno.test("each built-in script is played from the very data of its YAML file", async () => {
  for (const [kit, file] of BUILT_IN) {
    const { script } = await readScript({ name: "copy.yaml", text: textOf(`${file}.yaml`) }, kit);
    const twin = JSON.parse(textOf(`${file}.json`));
    assert.deepEqual(script, { name: "copy", ...twin }, `${file}.json needs "deno task schemas"`);
    assert.ok(scriptSchema(kit).safeParse(twin).success);
  }
});

const FAULTS = [
  ["actions:\n  - look\n  - mvoe: hero", /^test.yaml:3:5: unknown verb "mvoe"\n.*"move"/],
  ["actions: [Look]", /^test.yaml:1:11: unknown verb "Look"\n.*"look"/],
  ["actions: [constructor]", /unknown verb "constructor"/],
  ["actions:\n  - idle 2", /^test.yaml:2:5: unknown verb "idle 2"\n.*colon/],
  ["actions:\n  - glide: hero", /^test.yaml:2:5: unknown verb "glide"/],
  ["actions:\n  - idle", /^test.yaml:2:5: "idle" needs a value/],
  ["actions:\n  - idle:", /^test.yaml:2:\d+: expected a number/],
  ["actions:\n  - idle: -1", /^test.yaml:2:11: "idle" must be at least 0/],
  ["actions:\n  - idle: 2s", /^test.yaml:2:11: expected a number.*not "2s"/],
  ["actions:\n  - look: hero", /^test.yaml:2:5: "look" takes no value/],
  ["actions:\n  - look:\n    idle: 2", /^test.yaml:3:5: one action has two verbs/],
  ["actions:\n  - follow: tracer\n  - seconds: 2", /^test.yaml:3:5: "seconds" has no verb/],
  ["actions:\n  - follow: tracer\n    secs: 2", /^test.yaml:3:5: unknown key "secs"/],
  ["actions:\n  - follow: ambsuh", /^test.yaml:2:13: .*\n.*Did you mean "ambush"/],
  ["actions:\n  - follow: casual", /^test.yaml:2:13: /],
  ["actions: [{follow: ambush, options: {laed: 1}}]", /1:38: unknown option "laed"\n.*"lead"/],
  ["actions: [{follow: ambush, options: {lead: 1e9}}]", /1:44: option "lead" must be/],
  ["actions:\n  - move: treasur", /^test.yaml:2:11: .*\n.*Did you mean "treasure"/],
  ["actions:\n  - move: [1]", /^test.yaml:2:11: expected \[x, y\] or a landmark/],
  ["actions:\n  - look\n  - move: [99, 1]", /^test.yaml:3:11: .*\[99, 1\] is off the map/],
  ["actions:\n  - move: [0, 0]", /^test.yaml:2:11: .*is a wall/],
  ["actions: [look, 3]", /^test.yaml:1:17: expected an action/],
  ["actions: [{}]", /^test.yaml:1:11: expected an action/],
  ["actions: [look]\nloop: {from: 0, to: 1}", /^test.yaml:2:21: .*"to" is 1, but the last .* 0/],
  ["actions: [look, look]\nloop: {from: 1, to: 0}", /^test.yaml:2:14: .*after its "to"/],
  ["actions: [{sequence: [look], start: 1}]", /^test.yaml:1:37: "start" must be at most 0/],
  ["actions: [{sequence: [look], repeat: forevr}]", /^test.yaml:1:38: .*"forever"/],
  ["actions: [{when: {distanse: {below: 1}}}]", /1:19: unknown key "distanse"\n.*"distance"/],
  ["actions: [{when: {distance: 4}}]", /^test.yaml:1:29: .*"above".*"below"/],
  ["actions: [{when: {distance: {above: 5, below: 2}}}]", /^test.yaml:1:29: nothing is above/],
  ["actions: [{when: {}}]", /^test.yaml:1:18: a condition needs/],
  ["options: {rest: 1}\nactions: [{idle: $rset}]", /2:18: unknown option "rset"\n.*"rest"/],
  ["options: {rest: 1}\nactions: [{idle: rest}]", /2:18: expected a number.*\$/],
  ["options: {rest: -1}\nactions: [{idle: $rest}]", /1:17: option "rest".* at least 0/],
  ["actions: [{idle: $toString}]", /unknown option "toString"/],
  ["action: [look]", /^test.yaml:1:1: unknown key "action"\n.*"actions"/],
  ["actions: []", /^test.yaml:1:10: "actions" must be/],
  ["death: explode\nactions: [look]", /^test.yaml:1:8: unknown verb "explode"/],
  ["arena: field\nactions: [{shoot: 2}]", /^test.yaml:1:8: .*for the arena "field"/],
  ["actions: [{follow: {agent: tracer}}]", /1:20: .*directly.*\n.*follow: AGENT, seconds: /],
  ["actions: [{sequence: {actions: [look]}}]", /1:22: "sequence" takes its main value directly/],
  ["options: {a: {default: 5, min: 7, max: 2}}\nactions: [look]", /1:14: "min" is above "max"/],
  ["", /^test.yaml: /],
];

Deno.test("a fault in a script is named, with its line and column", async (t) => {
  for (const [text, message] of FAULTS) {
    await t.step(
      JSON.stringify(text),
      () => assert.rejects(seat(dungeonKit, text), { name: "InputError", message }),
    );
  }
});

Deno.test("a destination off the field is refused, as the titan's is in a lane", async () => {
  await assert.rejects(seat(fieldKit, textOf("field/script/titan.yaml"), { depth: 0 }), {
    message: /^test.yaml:8:11: the destination \[5, 10\] is off the field/,
  });
});

Deno.test("a followed agent has its say about the seat", async () => {
  await assert.rejects(seat(fieldKit, "actions: [{follow: titan}]", { depth: 0 }), {
    message: /^test.yaml:1:20: the destination \[5, 10\] is off the field/,
  });
  const { agents, contexts, game } = await seat(dungeonKit, "actions: [{follow: pincer}]");
  assert.match(agents[1].inspect(contexts[1], game), /no tracer for a partner/);
});

Deno.test("an option may be only what every place that uses it allows", async () => {
  const { options, body } = await agentFrom(fieldKit, {
    options: { n: { default: 1, max: 9, min: -5 }, pace: 2, spare: 7 },
    speed: "$pace",
    actions: [{ sequence: [{ shoot: "$n" }, "look", "look"], start: "$n" }],
  });
  const { min, max, integer, search } = options.n;
  assert.deepEqual({ min, max, integer, search }, {
    min: 0,
    max: 2,
    integer: true,
    search: [0, 2],
  });
  assert.deepEqual([options.spare.default, options.spare.min], [7, undefined]);
  assert.deepEqual(body({ pace: 4.5 }), { speed: 4.5 });
});

Deno.test("nesting and length are allowed up to their limits, and no further", async () => {
  const nested = (depth) => depth ? { sequence: [nested(depth - 1)], repeat: 1e6 } : "appear";
  const table = await seat(dungeonKit, { actions: [nested(MAX_SCRIPT_NESTING)] }, { lives: 1 });
  table.play(0);
  await assert.rejects(seat(dungeonKit, { actions: [nested(MAX_SCRIPT_NESTING + 1)] }), /nest/);
  const lists = (depth) => depth ? [lists(depth - 1)] : "look";
  await assert.rejects(seat(dungeonKit, { actions: [lists(MAX_SCRIPT_NESTING + 1)] }), /nest/);
  const actions = Array(MAX_SCRIPT_ACTIONS + 1).fill("look");
  await assert.rejects(seat(dungeonKit, { actions }), /more actions than the limit/);
});

Deno.test("a script reads the same with a byte-order mark, CRLF or as JSON", async () => {
  const clean = textOf("dungeon/script/guard.yaml");
  const read = async (text) => (await readScript({ name: "g.yaml", text }, dungeonKit)).script;
  const json = JSON.stringify(parse(clean), null, "\t");
  for (const text of [`\ufeff${clean}`, clean.replaceAll("\n", " \r\n"), `---\n${clean}`, json]) {
    assert.deepEqual(await read(text), await read(clean));
  }
});

Deno.test("a plug-in's verb may not take a name that an action already has", async () => {
  const using = (...verbs) =>
    agentFrom(dungeonKit, "verbs: ./x.ts\nactions: [look]", { verbsOf: () => verbs });
  await assert.rejects(using({ name: "move" }), /1:8: "move" is already a verb/);
  await assert.rejects(using({ name: "seconds" }), /"seconds" is already/);
  await assert.rejects(using({ name: "hop", arena: "field" }), /for the arena "field"/);
  const number = { type: "number", description: "" };
  await assert.rejects(using({ name: "hop", parameters: { n: number, idle: number } }), /"idle"/);
});

/** A mangled script is refused with a place, or else plays a round with no fault. */
async function assertHandled(kit, text) {
  let table;
  try {
    table = await seat(kit, text, { timeLimit: 8 });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return assert.equal(error.place.file, "test.yaml"), false;
  }
  table.play(0);
  return true;
}

const WORDS = [
  ..."look idle move glide shoot follow sequence together when then else until any".split(" "),
  ..."appear die death repeat start forever hero sword scripted sentinel distance".split(" "),
  ..."below above options loop from to speed $sight $rest $ __proto__ constructor".split(" "),
];

Deno.test("a script with its text mangled is played or refused, and never crashes", async () => {
  const splice = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom("", ..."\n :-[]{}#&*0", ...WORDS));
  const splices = fc.array(splice, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(fc.constantFrom(...BUILT_IN), splices, async (each, edits) => {
    let text = textOf(`${each[1]}.yaml`).replace(/^ *(#|description).*\n/gm, "");
    for (const [at, cut, word] of edits) {
      text = text.slice(0, at % text.length) + word + text.slice(at % text.length + cut);
    }
    await assertHandled(each[0], text);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

Deno.test("a script with its values mangled is played or refused, and never crashes", async () => {
  const word = fc.constantFrom(...WORDS);
  const leaf = fc.oneof(word, fc.constantFrom(null, true, 0, 1, -1, 0.5, 3, 1e300));
  const value = fc.oneof(
    leaf,
    fc.array(leaf, { maxLength: 2 }),
    fc.dictionary(word, leaf, { maxKeys: 1 }),
  );
  const slotsIn = (data) =>
    Object(data) === data
      ? Object.keys(data).flatMap((key) => [[data, key], ...slotsIn(data[key])])
      : [];
  let played = 0;
  const property = fc.asyncProperty(
    fc.constantFrom(...BUILT_IN),
    fc.nat(),
    value,
    async (each, at, value) => {
      const script = parse(textOf(`${each[1]}.yaml`));
      const slots = slotsIn(script);
      const [holder, key] = slots[at % slots.length];
      holder[key] = value;
      played += await assertHandled(each[0], stringify(script));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
  assert.ok(played > 30, `only ${played} were sound enough to play`);
});
