import assert from "node:assert/strict";
import { DOWN, LEFT, RIGHT, UP, WAIT } from "../../../arenas/dungeon/directions.ts";
import { IllegalAction } from "../../../arenas/errors.ts";
import { Random } from "../../../arenas/random.ts";
import { dungeonTable, mapOf, playRound } from "../../support/dungeon.ts";

const agent = (act, body = undefined) => ({ name: "test", body, create: () => ({ act }) });
const rightward = agent(() => RIGHT);
const ASLEEP = { wakeDelay: [500, 500] };

Deno.test("a clear takes a quarter of a second and scores 10 for each gem", () => {
  const map = mapOf("pcccx5");
  assert.deepEqual(playRound(dungeonTable(rightward, ["tracer"], { map, ...ASLEEP })), {
    cleared: 1,
    caught: 0,
    timedOut: 0,
    time: 0.75,
    score: 30,
    gems: 3,
    deaths: 0,
  });
});

Deno.test("head on, they touch when 0.8 apart, at the speed of the level", () => {
  const rules = { map: mapOf("pxxxxxx1"), wakeDelay: [0, 0], lives: 1 };
  const timeAt = (level) =>
    playRound(dungeonTable(rightward, ["tracer"], { ...rules, level })).time;
  assert.equal(timeAt(1), 0.96875);
  assert.ok(Math.abs(timeAt(5) - 6.2 / 7.6) < 1e-6);
  assert.equal(timeAt(9), timeAt(5));
});

Deno.test("swords taken while armed score 500, 700, 900, and an attack 100", () => {
  const round = playRound(
    dungeonTable(rightward, ["tracer"], { map: mapOf("pssssx1"), ...ASLEEP }),
  );
  assert.deepEqual([round.cleared, round.score], [1, 500 + 700 + 900 + 100 + 10]);
});

Deno.test("one sword stops only one of two monsters on a cell", () => {
  const rules = { map: mapOf("psx5c"), ...ASLEEP, lives: 1 };
  const round = playRound(dungeonTable(rightward, ["tracer"], rules));
  assert.deepEqual([round.caught, round.score, round.time], [1, 100, 0.55]);
});

Deno.test("the treasure shows from 20 s and from 50 s, for 10 s each", () => {
  const shown = [];
  const watcher = agent((view) => {
    if (view.treasureShows !== (shown.length % 2 === 1)) {
      shown.push(Math.round(view.time * 10) / 10);
    }
    return WAIT;
  });
  const rules = { map: mapOf("pxtx1"), ...ASLEEP, timeLimit: 90 };
  assert.equal(playRound(dungeonTable(watcher, ["tracer"], rules)).timedOut, 1);
  assert.deepEqual(shown, [20, 30, 50, 60]);
});

Deno.test("an actor whose way up is open takes it without choosing", () => {
  const asked = [];
  const hero = agent((view) => (asked.push([view.x, view.y, view.heading]), WAIT));
  playRound(
    dungeonTable(hero, ["tracer"], { map: mapOf("cxx1", "px**"), ...ASLEEP, timeLimit: 1 }),
  );
  assert.deepEqual(asked[0], [0, 0, UP]);
});

Deno.test("without free moves a monster may neither wait nor reverse", () => {
  const map = mapOf("pxxx*", "**1xx", "**x**");
  for (const action of [WAIT, DOWN, { direction: DOWN, cells: 2 }, { direction: LEFT, cells: 0 }]) {
    const table = dungeonTable(agent(() => WAIT), [agent(() => action)], { map });
    assert.throws(() => table.play(0), IllegalAction);
    assert.equal(table.acting, 1);
  }
});

Deno.test("a monster that cannot move, or has no way out, lets the round end", () => {
  const still = { map: mapOf("pcc5"), baseSpeed: 0, speedPerLevel: 0 };
  assert.equal(playRound(dungeonTable(rightward, ["tracer"], still)).cleared, 1);
  assert.equal(playRound(dungeonTable(rightward, ["tracer"], { map: mapOf("pc*5") })).cleared, 1);
});

Deno.test("a team is dealt in turn, classic by each start's number, and the bench is named", () => {
  const map = mapOf("p2c4c3");
  const names = (table) => table.agents.slice(1).map(({ name }) => name);
  assert.deepEqual(names(dungeonTable("wanderer", "classic", { map })), [
    "ambush",
    "pincer",
    "random",
  ]);
  assert.deepEqual(names(dungeonTable("wanderer", ["tracer", "random"], { map })), [
    "tracer",
    "random",
    "tracer",
  ]);
  assert.deepEqual(dungeonTable("wanderer", ["tracer", "random"], { map: "cellar" }).game.remarks, [
    "The map has 1 monster start, so random does not play.",
  ]);
});

Deno.test("a campaign's stage starts with the lives and score of the last", () => {
  const table = dungeonTable(rightward, ["tracer"], { map: mapOf("pcx1"), ...ASLEEP });
  const round = playRound(table, 0, { carried: { lives: 2, score: 70 } });
  assert.deepEqual([round.deaths, round.score], [2, 80]);
});

Deno.test("what a seat sees and imagines does not depend on when the monsters will wake", () => {
  const futures = [3, 4].map((round) => {
    const table = dungeonTable("casual", "classic", { wakeDelay: [1, 5] });
    table.start(round);
    const view = table.game.view(table.game.advance());
    const game = view.imagine(new Random(9));
    const seen = [JSON.stringify(view)];
    for (let seat; (seat = game.advance()) >= 0 && seen.length < 60;) {
      seen.push(JSON.stringify(game.view(seat)));
      game.play(game.view(seat).legal[0]);
    }
    return seen;
  });
  assert.deepEqual(futures[0], futures[1]);
});

Deno.test("a view refuses an agent's accidental changes", () => {
  const { game } = dungeonTable("casual", "classic");
  game.reset(new Random(1));
  const view = game.view(game.advance());
  assert.throws(() => view.legal.pop(), TypeError);
  assert.throws(() => view.monsters.reverse(), TypeError);
  assert.throws(() => view.hero.x = 3, TypeError);
  assert.throws(() => view.maze.swords[0].x = 3, TypeError);
});
