import assert from "node:assert/strict";
import { checkConformance } from "../../../agents/conformance/mod.ts";
import { Table } from "../../../agents/table.ts";
import { FIELD_ACTIONS } from "../../../arenas/field/actions.ts";
import { field } from "../../../arenas/field/arena.ts";
import { assertNear, BLOW, builtIn, fight, goTo, metricsOf, STILL } from "../../support/field.ts";
import { lineupsOf, playing } from "../../support/scripts.ts";

const post = playing(() => STILL);

function started(rules, options) {
  const table = new Table({
    arena: field,
    rules: { startSpread: 0, ...rules },
    lineups: lineupsOf(post, post),
  });
  table.start(0, options);
  table.game.advance();
  return table.game;
}

/** Plays the hero's action, and then on to his next decision. */
function heroDoes(game, action) {
  for (game.play(action); game.advance() === 1;) game.play(STILL);
  return game.view(0);
}

Deno.test("a numbered step lasts 0.1 s, and is as long on a diagonal", () => {
  const d = Math.SQRT1_2;
  const vectors = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0], stand: [0, 0] };
  const diagonals = { upRight: [d, -d], downRight: [d, d], downLeft: [-d, d], upLeft: [-d, -d] };
  for (const [name, [dx, dy]] of Object.entries({ ...vectors, ...diagonals })) {
    const { time, hero } = heroDoes(started(), FIELD_ACTIONS[name]);
    assert.equal(time, 0.1);
    assertNear(Math.hypot(hero.x - 6 - dx / 2, hero.y - 8 - dy / 2), 0);
  }
});

Deno.test("an order takes any heading, for its ticks, and nobody leaves the field", () => {
  const game = started();
  const { hero } = heroDoes(game, { heading: 1, pace: 0.5, ticks: 60 });
  assertNear(Math.hypot(hero.x - 6 - 2.5 * Math.cos(1), hero.y - 8 - 2.5 * Math.sin(1)), 0);
  heroDoes(game, { heading: -2.5, pace: 1, ticks: 600 });
  assert.deepEqual([hero.x, hero.y], [0, 0]);
});

Deno.test("an order with a number out of bounds is illegal", () => {
  const game = started();
  const changes = [
    { pace: 1.01 },
    { pace: -1 },
    { heading: NaN },
    { heading: "1" },
    { ticks: 0 },
    { ticks: 1.5 },
    { attack: 1 },
    { glide: [1, 2] },
    { glide: false },
  ];
  for (
    const action of [...changes.map((change) => ({ ...STILL, ...change })), 10, 0.5, "sentinel"]
  ) {
    assert.throws(() => game.play(action), { name: "IllegalAction" }, JSON.stringify(action));
  }
});

Deno.test("a depth of 0 makes a lane, with only left and right", () => {
  const game = started({ depth: 0, startSpread: 2 });
  assert.deepEqual(game.view(0).legal, [1, 3, 4, 9]);
  assert.throws(() => game.play(FIELD_ACTIONS.up), { name: "IllegalAction" });
  const { hero, monsters } = heroDoes(game, { heading: 1, pace: 1 });
  assert.deepEqual([hero.y, monsters[0].y], [0, 0]);
});

Deno.test("a blow reaches 1.5 to a monster's edge, and holds the hero for 0.3 s", () => {
  for (const [x, hitPoints] of [[16, 69], [15.99, 70]]) {
    const game = started({ heroSpeed: 1000 });
    heroDoes(game, goTo(x, 8));
    const view = heroDoes(game, { heading: 0, pace: 1, attack: true });
    assert.deepEqual([view.monsters[0].hitPoints, view.hero.x, view.time], [hitPoints, x, 19 / 60]);
  }
});

Deno.test("a ball hits at any speed, once, and only within its range", () => {
  const hits = (rules) => {
    const thrower = playing((view) => view.time === 0 ? FIELD_ACTIONS.attack : FIELD_ACTIONS.stand);
    return fight({ monsters: [thrower], rules }).metrics.hits;
  };
  assert.equal(hits({ ballSpeed: 100, baseSpeed: 90 }), 1);
  // It starts 11.5 from the hero's centre, and the two radii are 0.4 each.
  assert.equal(hits({ ballRange: 10.71 }), 1);
  assert.equal(hits({ ballRange: 10.69 }), 0);
});

Deno.test("a monster tramples at most once a second, and only while it moves", () => {
  const charged = fight({ monsters: [builtIn("charger")], seconds: 7 });
  const hurtAt = charged.frames.flatMap(({ hero }, tick, frames) =>
    hero.hitPoints < frames[tick - 1]?.hero.hitPoints ? [tick] : []
  );
  assertNear(hurtAt[0], (12 - 0.9) / 3 * 60, 1);
  assert.deepEqual(hurtAt.map((tick) => tick - hurtAt[0]), [0, 60, 120, 180]);
  assert.equal(fight({ hero: () => goTo(18, 8), monsters: [post] }).metrics.hits, 0);
});

Deno.test("the round goes to the side left standing, or times out", () => {
  const outcome = (options) => {
    const { metrics: { won, defeated, timedOut }, game } = fight({ seconds: 20, ...options });
    return [won, defeated, timedOut, game.payoff(0), game.payoff(1)];
  };
  const hero = () => BLOW;
  assert.deepEqual(outcome({ hero, monsters: [post, post], rules: { blowReach: 99 } }), [
    1,
    0,
    0,
    1,
    0,
  ]);
  assert.deepEqual(outcome({ monsters: [builtIn("charger")] }), [0, 1, 0, 0, 1]);
  assert.deepEqual(outcome({ monsters: [post] }), [0, 0, 1, 0, 1]);
});

Deno.test("speed follows the level up to its cap", () => {
  const speed = (level) =>
    started({ level, baseSpeed: 2, speedPerLevel: 0.5, maxLevel: 4 }).view(0).monsters[0].speed;
  assert.deepEqual([1, 4, 9].map(speed), [2.5, 4, 4]);
});

Deno.test("a campaign carries the hero's hit points to the next stage", () => {
  const { game, metrics } = fight({ monsters: [builtIn("charger")], seconds: 7 });
  assert.equal(metrics.hitPoints, 6);
  assert.equal(metricsOf(started({}, { carried: game.carry() })).hitPoints, 6);
});

Deno.test("the estimate favours a hero who is nearer, and more so one who has struck", () => {
  const game = started({ heroSpeed: 1000, recoil: 0, blowDamage: 20 });
  const estimates = [STILL, goTo(16, 8), BLOW].map((
    action,
  ) => (heroDoes(game, action), game.estimate(0)));
  assert.ok(estimates[0] < estimates[1] && estimates[1] < estimates[2]);
  assertNear(game.estimate(0) + game.estimate(1), 1);
});

Deno.test("teams, lanes and extreme rules pass the conformance suite", async () => {
  const team = ["sentinel", "scripted", "charger"].map(builtIn);
  const zeros = Object.entries(field.rules).filter(([, { type, min }]) =>
    type === "number" && min === 0
  ).map(([name]) => [name, 0]);
  for (
    const rules of [{ depth: 0 }, { baseSpeed: 900, heroSpeed: 900 }, Object.fromEntries(zeros)]
  ) {
    const setup = {
      arena: field,
      rules: { ...rules, timeLimit: 6 },
      lineups: lineupsOf(builtIn("casual"), ...team),
    };
    assert.deepEqual(await checkConformance(setup, { rounds: 2 }), []);
  }
});
