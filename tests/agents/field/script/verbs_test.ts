import assert from "node:assert/strict";
import { fieldKit } from "../../../../agents/field/kit.ts";
import { assertNear, BLOW, builtIn, fight, goTo, hazardTicks } from "../../../support/field.ts";
import { agentFrom } from "../../../support/scripts.ts";

async function perform(script, options) {
  return fight({ monsters: [await agentFrom(fieldKit, script)], ...options });
}

/** The tick at which a script has got through `actions`: it then throws one ball. */
async function ticksFor(actions, rest, options) {
  const script = { actions: [...actions, "shoot", { idle: 99 }], ...rest };
  return hazardTicks((await perform(script, options)).frames)[0];
}

Deno.test("idle waits its seconds, and appear hands over at 95% of its own", async () => {
  assert.equal(await ticksFor([{ idle: 2 }]), 120);
  assert.equal(await ticksFor([{ idle: 0 }]), 0);
  assert.equal(await ticksFor([], { appear: { appear: 2 } }), 114);
});

Deno.test("move turns by a share of the angle left, advances by its cosine cubed, and stops near", async () => {
  const script = { speed: 3, turnRate: 5.6, actions: [{ move: [22, 3] }, "shoot", { idle: 99 }] };
  const { frames } = await perform(script, { rules: { level: 0 } });
  let [x, y, heading, tick] = [18, 8, Math.PI, 0];
  const angleLeft = () => {
    const angle = Math.atan2(3 - y, 22 - x) - heading;
    return Math.atan2(Math.sin(angle), Math.cos(angle));
  };
  while ((22 - x) ** 2 + (3 - y) ** 2 >= 0.3) {
    heading += angleLeft() * 5.6 / 60;
    const step = 3 / 60 * Math.max(0, Math.cos(angleLeft())) ** 3;
    [x, y] = [x + step * Math.cos(heading), y + step * Math.sin(heading)];
    const { monster } = frames[++tick];
    assertNear(Math.hypot(monster.x - x, monster.y - y), 0);
  }
  assert.equal(hazardTicks(frames)[0], tick);
});

Deno.test("glide goes straight at constant speed, and ends exactly on its destination", async () => {
  const { frames } = await perform({ actions: [{ glide: [15.1, 12.3] }, { idle: 99 }] });
  const length = Math.hypot(2.9, 4.3);
  frames.forEach(({ monster }, tick) => {
    const share = Math.min(1, tick * 3 / 60 / length);
    assertNear(Math.hypot(monster.x - (18 - 2.9 * share), monster.y - (8 + 4.3 * share)), 0);
    assert.equal(monster.heading, Math.PI);
  });
  assert.deepEqual([frames.at(-1).monster.x, frames.at(-1).monster.y], [15.1, 12.3]);
});

Deno.test("each landmark is the point that its name says", async () => {
  const points = {
    "hero": [6, 8],
    "start": [18, 8],
    "centre": [12, 8],
    "top-left": [0, 0],
    "top-right": [24, 0],
    "bottom-left": [0, 16],
    "bottom-right": [24, 16],
  };
  const end = async (glide, round) => {
    const script = { speed: 99, actions: [{ glide: [1, 1] }, { glide }, { idle: 9 }] };
    const { x, y } = (await perform(script, { seconds: 1, round })).frames.at(-1).monster;
    return [x, y];
  };
  for (const [name, point] of Object.entries(points)) assert.deepEqual(await end(name), point);
  assert.notDeepEqual(await end("random", 0), await end("random", 1));
});

Deno.test("look turns on the spot until it faces the hero", async () => {
  const options = { hero: () => goTo(18, 2), rules: { heroSpeed: 1000 } };
  // A right angle, less a tenth in each tick, is within 5 degrees after 28 ticks.
  assert.equal(await ticksFor([{ idle: 1 }, "look"], { turnRate: 6 }, options), 60 + 28);
  assert.equal(await ticksFor(["look"]), 0);
});

Deno.test("shoot throws its count of balls along the heading", async () => {
  const { frames, metrics } = await perform({ actions: [{ shoot: 3 }, { idle: 99 }] });
  assert.deepEqual(hazardTicks(frames), [0, 30, 60]);
  const [{ x, y, dx, speed }] = frames[1].hazards;
  assert.deepEqual({ x, y, dx, speed }, { x: 17.5, y: 8, dx: -1, speed: 9 });
  assert.deepEqual([metrics.hits, metrics.hitPoints], [3, 4]);
});

Deno.test("follow plays as the agent for its seconds, the sentinel too", async () => {
  const hero = (tick) => tick === 30 ? BLOW : goTo(16, 3);
  const options = { hero, seconds: 20, rules: { blowReach: 99, heroHitPoints: 99 } };
  for (const name of ["sentinel", "charger"]) {
    const own = fight({ monsters: [builtIn(name)], ...options }).frames;
    const script = { actions: [{ follow: name, seconds: 15 }, { idle: 99 }] };
    const { frames } = await perform(script, options);
    assert.deepEqual(frames.slice(1, 901), own.slice(1, 901));
    const { x, y, state } = frames.at(-1).monster;
    assert.deepEqual([x, y, state], [own[900].monster.x, own[900].monster.y, "fighting"]);
  }
});

Deno.test("together lets a monster glide, turn and throw at once", async () => {
  const script = { actions: [{ together: [{ glide: [18, 0] }, [{ idle: 1 }, "look", "shoot"]] }] };
  const { frames } = await perform(script);
  const [tick] = hazardTicks(frames);
  assertNear(frames[tick].monster.y, 8 - tick / 20);
  const [{ dx, dy }] = frames[tick + 1].hazards;
  assert.ok(tick > 60 && dx < 0 && dy > 0.2);
});

Deno.test("until breaks into a wait in the tick in which its condition comes to hold", async () => {
  const options = { hero: (tick) => tick === 40 ? BLOW : undefined, rules: { blowReach: 99 } };
  assert.equal(await ticksFor([{ idle: 4, until: { health: { below: 1 } } }], {}, options), 41);
});

Deno.test("die takes its seconds, and the round waits for it, up to a limit", async () => {
  const options = { hero: () => BLOW, seconds: 9, rules: { blowReach: 99, monsterHitPoints: 1 } };
  const lasts = async (death) => {
    const { metrics } = await perform({ actions: [{ idle: 99 }], death }, options);
    assert.equal(metrics.won, 1);
    return Math.round(metrics.time * 60);
  };
  assert.equal(await lasts(undefined), 1);
  assert.equal(await lasts({ die: 2 }), 1 + 120);
  assertNear(await lasts({ die: 99 }), 1 + 300, 1);
});

Deno.test("a death action can take the hero with it", async () => {
  const script = { actions: [{ idle: 99 }], death: ["shoot", { die: 4 }] };
  const rules = { blowReach: 99, monsterHitPoints: 1, heroHitPoints: 1, recoil: 0 };
  const { metrics } = await perform(script, { hero: () => BLOW, rules });
  assert.deepEqual([metrics.won, metrics.defeated], [0, 1]);
});

Deno.test("the titan goes to (5, 10), and then waits 2 s, looks and throws two, over and over", () => {
  const options = { monsters: [builtIn("titan")], seconds: 15, rules: { heroHitPoints: 99 } };
  const { frames, game } = fight({ hero: () => goTo(5, 2), ...options });
  const { x, y } = frames.at(-1).monster;
  assert.ok((x - 5) ** 2 + (y - 10) ** 2 < 0.3);
  assert.equal(game.view(1).self.speed, 3.3);
  assert.deepEqual(game.seats[1].marks, ["own speed"]);
  const throws = hazardTicks(frames);
  assert.deepEqual(throws.slice(1, 6).map((tick, index) => tick - throws[index]), [
    30,
    121,
    30,
    121,
    30,
  ]);
});
