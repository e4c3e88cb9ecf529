import assert from "node:assert/strict";
import { checkConformance, transcribe } from "../../../agents/conformance/mod.ts";
import { race } from "./defective.ts";

const drifter = ({ random }) => ({ act: (view) => random.pick(view.legal) });
const setupOf = (arena, create = drifter) => ({
  arena,
  lineups: [{ members: [{ agent: { name: "suspect", create } }] }],
});
const verdicts = (breaches) => breaches.map(({ check, agent }) => [check, agent]);

Deno.test("a sound arena passes, with an agent that answers at once or by a promise", async () => {
  assert.deepEqual(await checkConformance(setupOf(race())), []);
  const patient = ({ random }) => ({ act: (view) => Promise.resolve(random.pick(view.legal)) });
  assert.deepEqual(await checkConformance(setupOf(race(), patient)), []);
});

const ARENA_DEFECTS = {
  "never ends": "plays",
  "pays too much": "results",
  "measures half a rate": "results",
  "leaves a metric out": "results",
  "rarely calls Math.random": "seeded",
  "counts rounds in its module": "seeded",
  "keeps its trail": "forgets",
  "accepts a stale action": "refuses",
  "refuses with a TypeError": "refuses",
  "changes before refusing": "refuses",
  "shares its trail with copies": "copies",
  "copies no luck": "copies",
  "overwrites copies badly": "copies",
  "imagines itself": "imagines",
  "imagines the future": "imagines",
  "draws luck to record": "records",
  "records backward": "records",
  "shows a wrong score": "records",
  "keeps its recorder": "records",
  "lets copies record": "records",
};

for (const [defect, check] of Object.entries(ARENA_DEFECTS)) {
  Deno.test(`an arena that ${defect} fails "${check}" alone`, async () => {
    assert.deepEqual(verdicts(await checkConformance(setupOf(race(defect)))), [[check, undefined]]);
  });
}

let calls = 0;
const AGENT_DEFECTS = {
  "throws": ["plays", () => ({ act: (view) => view.missing.place })],
  "answers illegally": ["plays", () => ({ act: () => 9 })],
  "calls Math.random": ["seeded", () => ({ act: (view) => view.legal[Math.random() * 0] })],
  "draws from crypto": ["seeded", () => ({
    act: ({ legal }) => legal[crypto.getRandomValues(new Uint8Array(1))[0] % legal.length],
  })],
  "counts in its module": ["seeded", () => ({
    act: ({ legal }) => legal[Math.floor(calls++ / 7) % legal.length],
  })],
  "forgets nothing in reset": ["forgets", () => {
    let moves = 0;
    return { act: ({ legal }) => legal[moves++ % legal.length], reset() {} };
  }],
  "shuffles its view": [
    "views",
    ({ random }) => ({ act: (view) => random.shuffle(view.legal)[0] }),
  ],
};

for (const [defect, [check, create]] of Object.entries(AGENT_DEFECTS)) {
  Deno.test(`an agent that ${defect} fails "${check}", and is named`, async () => {
    assert.deepEqual(verdicts(await checkConformance(setupOf(race(), create))), [[
      check,
      "suspect",
    ]]);
  });
}

Deno.test("a module that remembers its first round is caught by a fresh load", async () => {
  const load = () => {
    let habit;
    return setupOf(race(), ({ random }) => {
      const draw = random.below(3);
      habit ??= draw;
      return { act: ({ legal }) => legal[habit % legal.length] };
    });
  };
  assert.deepEqual(await checkConformance(load()), []);
  const elsewhere = (await Promise.all([3, 4, 5].map((round) => transcribe(load(), [round, 0]))))
    .flat();
  const breaches = await checkConformance(load(), { elsewhere });
  assert.deepEqual(verdicts(breaches), [["forgets", "suspect"]]);
});
