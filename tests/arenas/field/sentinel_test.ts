import assert from "node:assert/strict";
import { Random } from "../../../arenas/random.ts";
import { OVER } from "../../../arenas/game.ts";
import { assertNear, BLOW, builtIn, fight, goTo, hazardTicks, STILL } from "../../support/field.ts";

const monsters = [builtIn("sentinel")];
// The hero's blow reaches across the field and he is hard to kill, so that a test can place him.
const RULES = { blowReach: 100, heroHitPoints: 9999, heroSpeed: 1000 };
const wakeOnly = (tick) => tick === 0 ? BLOW : STILL;

function watch(hero, seconds, rules, round) {
  return fight({ hero, monsters, seconds, round, rules: { ...RULES, ...rules } }).frames;
}

const firstIn = (frames, state) => frames.findIndex(({ monster }) => monster.state === state);

Deno.test("in walk it patrols along x, its set distance either side of its start", () => {
  const frames = watch(undefined, 20, { patrolDistance: 3 });
  const xs = frames.map(({ monster }) => monster.x);
  assert.deepEqual([0, 60, 120, 180, 240, 300].map((tick) => +xs[tick].toFixed(9)), [
    18,
    15,
    18,
    21,
    18,
    15,
  ]);
  assert.deepEqual([Math.min(...xs), Math.max(...xs)], [15, 21]);
  assert.ok(frames.every(({ monster }) => monster.y === 8 && monster.state === "walk"));
});

Deno.test("a patrol turns at the edge of the field", () => {
  const xs = watch(undefined, 30, { patrolDistance: 10 }).map(({ monster }) => monster.x);
  assert.deepEqual([Math.min(...xs), Math.max(...xs)], [8, 24]);
});

Deno.test("a blow ends walk, and hurts and knocks it back only if wakingBlowHurts", () => {
  const after = (rules) => {
    const { state, hitPoints, x } = watch(wakeOnly, 1, rules)[1].monster;
    return { state, hitPoints, x };
  };
  const rules = { monsterHitPoints: 10, blowDamage: 3, blowForce: 4, recoil: 0.25 };
  assert.deepEqual(after(rules), { state: "idle", hitPoints: 7, x: 19 });
  assert.deepEqual(after({ ...rules, wakingBlowHurts: false }), {
    state: "idle",
    hitPoints: 10,
    x: 18,
  });
});

Deno.test("in idle it stands facing the hero, for 10 s", () => {
  const frames = watch((tick) => tick === 0 ? BLOW : goTo(19, 2), 11);
  assert.equal(firstIn(frames, "readying"), 600);
  assert.deepEqual([frames[599].monster.x, frames[599].monster.y, frames[600].monster.size], [
    19,
    8,
    1,
  ]);
  assertNear(frames[599].monster.heading, -Math.PI / 2);
});

Deno.test("in readying it grows linearly from size 1 to size 2, in 2 s", () => {
  const frames = watch(wakeOnly, 13);
  for (let tick = 0; tick <= 120; tick++) {
    assertNear(frames[600 + tick].monster.size, 1 + tick / 120);
  }
  assert.equal(firstIn(frames, "alert"), 720);
  assert.equal(frames.at(-1).monster.size, 2);
});

Deno.test("in alert it stands until the hero is within its sight range", () => {
  const hero = (tick) => tick === 0 ? BLOW : goTo(tick < 900 ? 11.99 : 12, 8);
  const frames = watch(hero, 16, { sightRange: 7 });
  assert.equal(firstIn(frames, "tracking"), 901);
  assert.equal(frames[901].monster.x, 19);
});

Deno.test("in tracking it walks at the hero, in depth too, until he is within 2.0", () => {
  const frames = watch((tick) => tick === 0 ? BLOW : goTo(15, 5), 16);
  const { monster } = frames[firstIn(frames, "tracking") + 20];
  assertNear(monster.x, 19 - 0.8);
  assertNear(monster.y, 8 - 0.6);
  assertNear(monster.heading, Math.atan2(-3, -4));
  const stopped = frames[firstIn(frames, "attack")].monster;
  const gap = Math.hypot(stopped.x - 15, stopped.y - 5);
  assert.ok(gap <= 2 && gap > 2 - 0.051, `${gap}`);
});

Deno.test("in attack it casts at once, then stands out cooldowns spread evenly from 5 to 10 s", () => {
  const cooldowns = Array.from({ length: 20 }, (_, round) => {
    const frames = watch((tick) => tick === 0 ? BLOW : goTo(17.5, 8), 90, {}, round);
    const casts = hazardTicks(frames).slice(0, 8);
    assert.equal(casts[0], firstIn(frames, "attack"));
    assert.ok(casts.every((tick) => frames[tick + 1].monster.state === "tracking"));
    assert.ok(frames.slice(1).every(({ monster }) => monster.x === 19));
    return casts.slice(1).map((tick, index) => (tick - casts[index]) / 60);
  }).flat().sort((a, b) => a - b);
  assert.ok(cooldowns[0] >= 5 && cooldowns.at(-1) <= 10);
  // Kolmogorov and Smirnov's bound, at 1%.
  const strays = cooldowns.map((seconds, rank) =>
    Math.abs((seconds - 5) / 5 - rank / cooldowns.length)
  );
  assert.ok(Math.max(...strays) < 1.63 / Math.sqrt(cooldowns.length));
});

Deno.test("blows hurt it only in walk, tracking and attack", () => {
  const hero = (tick) => tick % 10 === 0 ? BLOW : goTo(tick < 800 ? 6 : 14, 8);
  const frames = watch(hero, 25, { recoil: 0, monsterHitPoints: 999 });
  const hurt = {};
  for (let tick = 0; tick < frames.length - 1; tick += 10) {
    const { state, hitPoints } = frames[tick].monster;
    (hurt[state] ??= new Set()).add(hitPoints - frames[tick + 1].monster.hitPoints);
  }
  const [no, yes] = [new Set([0]), new Set([1])];
  assert.deepEqual(hurt, {
    walk: yes,
    idle: no,
    readying: no,
    alert: no,
    tracking: yes,
    attack: yes,
  });
});

Deno.test("at 0 hit points it is gone, and the hero has won", () => {
  const { metrics } = fight({
    hero: () => BLOW,
    monsters,
    rules: { ...RULES, monsterHitPoints: 1 },
  });
  assert.deepEqual([metrics.won, metrics.time], [1, 1 / 60]);
});

Deno.test("a spell marks an area, and strikes it after a warning that speed shortens", () => {
  const strike = (spell, dodge, level = 1) => {
    const hero = (tick, view) =>
      tick === 0 ? BLOW : view.hazards.length ? goTo(...dodge) : tick < 9 ? goTo(17, 8) : STILL;
    const frames = watch(hero, 15, {
      spell,
      level,
      spellWarning: 3,
      speedPerLevel: 3,
      baseSpeed: 0,
    });
    const marked = frames.filter(({ hazards }) => hazards[0]?.kind === spell).length;
    return { marked, damage: 9999 - frames.at(-1).hero.hitPoints };
  };
  assert.deepEqual(strike("meteor", [17, 8]), { marked: 60, damage: 4 });
  assert.deepEqual(strike("meteor", [17, 8], 2), { marked: 30, damage: 4 });
  // A meteor's radius of 1.5, or half of lightning's width of 2.4, and the hero's 0.4.
  assert.equal(strike("meteor", [17, 9.89]).damage, 4);
  assert.equal(strike("meteor", [17, 9.91]).damage, 0);
  assert.equal(strike("lightning", [10, 9.59]).damage, 4);
  assert.equal(strike("lightning", [10, 9.61]).damage, 0);
  assert.equal(strike("lightning", [21, 8]).damage, 0);
});

Deno.test("an imagined game keeps a cooldown secret, but not shorter than what has passed", () => {
  const nextCasts = (round) => {
    let ticks;
    const hero = (tick, view) => {
      if (tick === 722 + 360) {
        ticks = [1, 2, 3, 4, 5, 6].map((seed) => untilCast(view.imagine(new Random(seed))));
      }
      return tick === 0 ? BLOW : goTo(17.5, 8);
    };
    return hazardTicks(watch(hero, 30, {}, round))[1] > 722 + 360 ? ticks : undefined;
  };
  const untilCast = (game) => {
    let ticks = 0;
    for (; game.advance() !== OVER && game.view(0).hazards.length === 0; ticks++) game.play(STILL);
    return ticks;
  };
  const [first, ...others] = [0, 1, 2, 3, 4].map(nextCasts).filter(Boolean);
  assert.ok(others.length > 0 && new Set(first).size > 3);
  for (const other of others) assert.deepEqual(other, first);
});
