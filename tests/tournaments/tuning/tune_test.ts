import assert from "node:assert/strict";
import { join } from "node:path";
import { parse } from "yaml";
import { runExperiment } from "../../../reports/run_experiment.ts";
import { tune } from "../../../tournaments/tuning/tune.ts";
import { scratch } from "../../support/cli.ts";
import { escapeRate, speedOf } from "./chase.ts";

const arena = join(import.meta.dirname, "chase.ts");
const CHASE = { arena, entrants: { runner: "fit", chaser: "hound" } };
const TARGETS = { 1: 0.85, 2: 0.7, 3: 0.5 };

async function fitOf(experiment, options) {
  return (await tune({ ...CHASE, ...experiment }, { workers: 1, ...options })).fits[0];
}

function assertNear(actual, expected, within = 0.02) {
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not near ${expected}`);
}

function assertMeetsTargets(fit, rateAt) {
  assert.equal(fit.reached, true, fit.headline);
  for (const { level, target } of fit.levels) assertNear(rateAt(level), target);
}

Deno.test("each opponent is fitted on its own, even one with a speed of its own", async () => {
  using folder = scratch();
  const experiment = {
    ...CHASE,
    entrants: { runner: "fit", chaser: ["hound", "wolf"] },
    tune: { targets: { 1: 0.81, 2: 0.69, 3: 0.5 } },
  };
  const { fits: [hound, wolf], addedRules } = await tune(experiment, { out: folder.path });
  assertMeetsTargets(hound, (level) => escapeRate({ speed: speedOf({ ...hound.rules, level }) }));
  assertMeetsTargets(wolf, (level) => escapeRate({ speed: 2.4 + level * wolf.rules.step }));
  assert.deepEqual([hound.curves.length, wolf.levels[0].free], [1, undefined]);
  assert.match(wolf.remarks.join(), /Many answers/);
  assert.deepEqual(addedRules.map(({ name }) => name), ["stalls"]);

  const { matchups } = await runExperiment(wolf.files.tuned, { rounds: 10_000, workers: 1 });
  assert.deepEqual(matchups.map(({ entrants }) => entrants.chaser), ["wolf", "wolf", "wolf"]);
  matchups.forEach(({ metrics }, at) => assertNear(metrics.escaped.mean, wolf.levels[at].value));
});

Deno.test("an audience is the weighted mean of its players", async () => {
  const runner = [{ agent: "slow", weight: 3 }, { agent: "fit", weight: 1 }];
  const fit = await fitOf({ entrants: { runner, chaser: "hound" }, tune: { targets: TARGETS } });
  const rateOf = (level, skill) => escapeRate({ speed: speedOf({ ...fit.rules, level }), skill });
  assertMeetsTargets(fit, (level) => 0.75 * rateOf(level, 2.5) + 0.25 * rateOf(level, 3));
  assert.deepEqual(fit.otherPlayers, ["slow", "fit"]);
  assertNear(fit.levels[2].others[1].value, rateOf(3, 3), 0.08);
});

Deno.test("a stage that breaks the formula is named, and its free speed can be run", async () => {
  using folder = scratch();
  const stages = [1, 2, 3, 4, 5].map((level) => ({
    rules: { mud: level === 4 ? 0.7 : 0 },
    target: escapeRate({ speed: 2.1 + 0.2 * level }),
  }));
  const fit = await fitOf({ stages }, { out: folder.path });
  assert.deepEqual([fit.verdict, fit.culprits.levels], ["missed", [3]]);
  assert.match(
    fit.reasons[0],
    /^Stage 4 breaks the linear formula: it needs a chaser speed of 2\.[12]/,
  );
  const { matchups } = await runExperiment(fit.files.free, { rounds: 10_000, workers: 1 });
  matchups.forEach(({ metrics }, at) => assertNear(metrics.escaped.mean, stages[at].target, 0.03));
});

Deno.test("a campaign's stages are fitted with the lives that are carried over", async () => {
  const fit = await fitOf({
    campaign: true,
    rules: { lives: 2 },
    stages: [{ target: 0.9 }, { target: 0.6 }],
  });
  const [p, q] = [1, 2].map((level) => escapeRate({ speed: speedOf({ ...fit.rules, level }) }));
  const first = p + (1 - p) * p;
  const both = p * (q + (1 - q) * q) + (1 - p) * p * q;
  assertMeetsTargets(fit, (level) => level === 1 ? first : both / first);
  assertNear(fit.wholeGame.mean, both);
});

Deno.test("a whole campaign can have the target", async () => {
  const tune = { rules: ["base"], target: 0.3 };
  const fit = await fitOf({ campaign: true, stages: [{}, {}], tune });
  const [p, q] = [1, 2].map((level) => escapeRate({ speed: speedOf({ ...fit.rules, level }) }));
  assertMeetsTargets(fit, () => p * q);
});

Deno.test("a player calibrated on three levels is saved, and predicts two more", async () => {
  const truth = (level) => escapeRate({ speed: speedOf({ level }), skill: 2.7 });
  const rows = [1, 2, 3].map((level) => `${level};${(100 * truth(level)).toFixed(1)}%`);
  using folder = scratch({ "seen.csv": `Level;Escape rate\r\n${rows.join("\r\n")}` });
  const tune = { observed: "seen.csv", saveAs: "testers" };
  const fit = await fitOf({ tune }, { folder: folder.path, out: folder.file("out") });
  assert.equal(fit.reached, true);
  assert.deepEqual(parse(folder.read("out/testers.yaml")), {
    name: "testers",
    agent: "fit",
    options: { skill: fit.rules["runner.skill"] },
  });
  const entrants = { runner: "./out/testers.yaml", chaser: "hound" };
  const later = { arena, entrants, rounds: 5000, vary: { level: [4, 5] } };
  const { matchups } = await runExperiment(later, { folder: folder.path, workers: 1 });
  for (const { metrics, vary } of matchups) {
    assertNear(metrics.escaped.mean, truth(vary.level), 0.05);
  }
});

Deno.test("any metric can have a target, with a tolerance in its own units", async () => {
  const fit = await fitOf({ tune: { metric: "time", rules: ["base"], targets: { 1: 4 } } });
  assert.deepEqual([fit.reached, fit.levels[0].tolerance], [true, 0.08]);
  assertNear(10 / (1 + speedOf(fit.rules)), 4, 0.08);
});

Deno.test("levels past the cap are pointed out, as the reason for a miss", async () => {
  const fit = await fitOf({ rules: { cap: 2 }, tune: { targets: TARGETS } });
  assert.match(fit.reasons[0], /Level 2 and level 3 have different targets but the same chaser/);
  assert.match(fit.remarks.join(), /Level 3 lies past cap \(2\)/);
});

Deno.test("there is no verdict where timeouts decide the result", async () => {
  const fit = await fitOf({ rules: { stalls: 0.2 }, tune: { targets: { 1: 0.6, 2: 0.4 } } });
  assert.deepEqual([fit.verdict, fit.reached], ["undecided", false]);
  assert.match(fit.reasons[0], /On level 1, (19|20)\.\d% of rounds time out/);
});

Deno.test("an opponent with faults gets no verdict, and does not stop the others", async () => {
  const entrants = { runner: "fit", chaser: ["broken", "hound"] };
  const tuning = await tune({ arena, entrants, tune: { targets: TARGETS } }, { workers: 1 });
  assert.deepEqual(tuning.fits.map(({ verdict }) => verdict), ["undecided", "reached"]);
  assert.deepEqual([tuning.reached, tuning.fits[0].rules], [false, {}]);
  assert.match(tuning.fits[0].reasons[0], /broken \(chaser\) .*lost the scent/);
});

Deno.test("the answer is the same on any workers, and a second time plays nothing", async () => {
  using folder = scratch();
  const experiment = { ...CHASE, tune: { targets: TARGETS } };
  const once = await tune(experiment, { workers: 1, batchSize: 97 });
  const again = await tune(experiment, { workers: 2, out: folder.path });
  const stored = await tune(experiment, { workers: 1, out: folder.path });
  assert.deepEqual({ ...again.fits[0], files: {} }, once.fits[0]);
  assert.deepEqual([stored.fits, again.reused, stored.reused], [again.fits, 0, again.rounds]);
});

Deno.test("a lopsided pair of decks is brought near even by a card's whole numbers", async () => {
  const { fits: [fit] } = await tune({
    arena: "cards",
    entrants: { players: [{ agent: "random", deck: "blaze" }, { agent: "random", deck: "swarm" }] },
    rules: { "Ember Imp.attack": 30 },
    tune: {
      rules: ["Ember Imp.attack"],
      bounds: { "Ember Imp.attack": [0, 30] },
      target: 0.5,
      tolerance: 0.04,
    },
  });
  const [{ value, before }] = fit.levels;
  assert.ok(Number.isInteger(fit.rules["Ember Imp.attack"]));
  assert.ok(Math.abs(value - 0.5) < Math.abs(before.value - 0.5) - 0.03, fit.headline);
});
