import assert from "node:assert/strict";
import { dungeonKit } from "../../../../agents/dungeon/kit.ts";
import { Table } from "../../../../agents/table.ts";
import { DOWN, LEFT, RIGHT, UP, WAIT } from "../../../../arenas/dungeon/directions.ts";
import { agentFrom, lineupsOf, playing, watched } from "../../../support/scripts.ts";

const builtIn = (name) => dungeonKit.agents.find((agent) => agent.name === name);

// Junctions are at (3, 1), (1, 3), (3, 3), (5, 3) and (3, 5). The hero is sealed off on the right.
const GRID = {
  rows: [
    "##########",
    "#    s#..#",
    "# # # ####",
    "#     ####",
    "# # # ####",
    "#t    ####",
    "##########",
  ],
  hero: { x: 8, y: 1 },
  monsters: [{ number: 1, x: 3, y: 5 }],
};
const waiter = playing((view) => view.legal.at(-1));

/** Each decision of a script whose monster takes one second for a cell, and starts by going up. */
async function decisions(script, { rules, hero = waiter, options, read } = {}) {
  const log = [];
  const agent = watched(
    await agentFrom(dungeonKit, script, read),
    ({ x, y, time, deaths }, move, note) => log.push({ x, y, time, deaths, move, ...note }),
  );
  const base = { map: GRID, baseSpeed: 1, speedPerLevel: 0, wakeDelay: [0, 0], timeLimit: 30 };
  new Table({
    arena: dungeonKit.arena,
    rules: { ...base, touchDistance: 0.4, ...rules },
    lineups: lineupsOf(hero, { agent, options }),
  }).play(0);
  return log;
}

const brief = (log) => log.map(({ x, y, doing }) => `${x},${y} ${doing}`);

Deno.test("move ends at the first decision at or past its destination", async () => {
  const atJunction = await decisions({ actions: [{ move: [3, 1] }, "look"] });
  assert.deepEqual(brief(atJunction).slice(0, 2), ["3,3 move", "3,1 look"]);
  const inCorridor = await decisions({ actions: [{ move: [2, 3] }, "look"] });
  assert.deepEqual(brief(inCorridor).slice(0, 2), ["3,3 move", "1,3 look"]);
});

Deno.test("move goes round to a cell behind it, unless it has free moves", async () => {
  const round = await decisions({ actions: [{ move: [3, 4] }, "look"] });
  assert.ok(round[0].move === LEFT || round[0].move === RIGHT);
  assert.equal(round.find(({ doing }) => doing === "look").time, 10);
  const free = await decisions({ actions: [{ move: [3, 3] }, { move: [3, 4] }, { idle: 1 }] });
  assert.deepEqual(free.slice(0, 3).map(({ move }) => move), [UP, DOWN, WAIT]);
});

Deno.test("each landmark is the cell that its name says, among those in reach", async () => {
  const cells = {
    "top-left": [1, 1],
    "top-right": [5, 1],
    "bottom-left": [1, 5],
    "bottom-right": [5, 5],
    "centre": [4, 3],
    "start": [3, 5],
    "sword": [5, 1],
    "treasure": [1, 5],
  };
  for (const [landmark, cell] of Object.entries(cells)) {
    const [first] = await decisions({ actions: [{ move: landmark }] });
    assert.deepEqual([first.doing, first.aim], [`move ${landmark}`, cell]);
  }
});

Deno.test("a move to what is missing or out of reach finishes at once", async () => {
  const script = { actions: [{ move: "sword" }, { move: "hero" }, "look"] };
  assert.equal((await decisions(script, { rules: { swords: false } }))[0].doing, "look");
});

Deno.test("move keeps to the cell that the hero was on when it started", async () => {
  const map = { ...GRID, rows: GRID.rows.with(5, "#.    ####"), hero: { x: 1, y: 1 } };
  const hero = playing((view) =>
    view.time > 2.5 && view.y === 1 && view.x < 5 ? RIGHT : view.legal.at(-1)
  );
  const log = await decisions({ actions: [{ move: "hero" }, "look"] }, { rules: { map }, hero });
  assert.deepEqual(log.slice(0, 2).map(({ aim }) => aim), [[1, 1], [1, 1]]);
  assert.deepEqual([log[2].doing, log[2].aim], ["look", [5, 1]]);
});

Deno.test("a move that another action overrules finds its way again", async () => {
  const log = await decisions({ actions: [{ together: [{ move: [1, 3] }, "look"] }, "appear"] });
  assert.deepEqual([log[0].move, log[0].doing], [RIGHT, "move + look"]);
  const { x, y } = log.find(({ doing }) => !doing);
  assert.deepEqual([x, y], [1, 3]);
});

Deno.test("look takes the legal heading nearest to the hero", async () => {
  const log = await decisions({ actions: ["look"] });
  // The hero is at (8, 1). From (5, 3) right is a wall, and from (3, 1) it would be a reversal.
  assert.deepEqual(log.slice(0, 3).map(({ move }) => move), [RIGHT, UP, DOWN]);
});

Deno.test("idle waits its seconds, and gives the script free moves", async () => {
  const script = { options: { rest: 2 }, actions: [{ idle: "$rest" }, "look"] };
  const log = await decisions(script, { options: { rest: 1.5 } });
  assert.equal(log.filter(({ move }) => move === WAIT).length, 15);
  assert.deepEqual((await agentFrom(dungeonKit, script)).body({}), { freeMoves: true });
  assert.deepEqual(builtIn("scripted").body({}), {});
});

Deno.test("a script's speed replaces the base speed, and the level adds to it", async () => {
  const rules = { level: 2, speedPerLevel: 0.5 };
  const [first] = await decisions({ speed: 3, actions: ["look"] }, { rules });
  assert.equal(first.time, 2 / 4);
});

Deno.test("follow plays just as the agent does, with its options, and for its seconds", async () => {
  const outcome = (monster) => {
    const table = new Table({
      arena: dungeonKit.arena,
      lineups: lineupsOf(builtIn("wanderer"), builtIn("tracer"), monster),
    });
    return Array.from({ length: 20 }, (_, round) => {
      const metrics = new Float64Array(7);
      table.play(round);
      table.game.measure(metrics);
      return metrics;
    });
  };
  for (const [name, options] of [["ambush", { lead: 6 }], ["pincer", {}], ["random", {}]]) {
    const follower = await agentFrom(dungeonKit, { actions: [{ follow: name, options }] });
    assert.deepEqual(outcome(follower), outcome({ agent: builtIn(name), options }));
  }
  const log = await decisions({ actions: [{ follow: "tracer", seconds: 5 }, "look"] });
  assert.ok(log.every(({ time, doing }) => doing === (time < 7 ? "follow tracer" : "look")));
});

Deno.test("a loop goes from its end to its start, and with none the last action repeats", async () => {
  const actions = ["tracer", "ambush", "pincer", "random"].map((follow) => ({
    follow,
    seconds: 1,
  }));
  const initials = async (loop) =>
    (await decisions({ actions, loop })).slice(0, 7).map(({ doing }) => doing[7]).join("");
  assert.equal(await initials({ from: 1, to: 2 }), "tapapap");
  assert.equal(await initials(undefined), "taprrrr");
  assert.equal(await initials({}), "taprtap");
});

Deno.test("when chooses by what the monster sees", async () => {
  const chosen = async (when) =>
    (await decisions({ actions: [{ when, then: "look", else: { move: "start" } }] }))[0].doing ===
      "look";
  // At the first decision the hero is sqrt(29) = 5.39 away, and cannot be reached.
  assert.ok(await chosen({ distance: { above: 5.38, below: 5.39 }, armed: false }));
  assert.ok(!await chosen({ distance: { below: 5.38 }, armed: false }));
  assert.ok(await chosen({ any: [{ armed: true }, { steps: { above: 999 } }] }));
  assert.ok(!await chosen({ any: [{ treasure: true }, { time: { above: 2.1 } }] }));
  assert.ok(await chosen({ gems: { above: 0, below: 3 }, lives: { above: 2 } }));
});

Deno.test("a script that does nothing goes straight on, and the round still ends", async () => {
  const log = await decisions({
    appear: { appear: 9 },
    actions: [{ sequence: [] }, "die"],
    loop: {},
  });
  assert.deepEqual([log[0].y, log[0].move], [3, UP]);
});

// The hero stands on the monster's way up, beyond a sword that he can pick up.
const HALL = {
  rows: ["#####", "#.  #", "## ##", "##s##", "#   #", "## ##", "## ##", "#####"],
  hero: { x: 2, y: 2 },
  monsters: [{ number: 1, x: 2, y: 6 }],
};

Deno.test("each life starts the script afresh, with appear first", async () => {
  const script = { appear: "look", actions: [{ move: "hero" }] };
  const log = await decisions(script, { rules: { map: HALL, lives: 2 } });
  assert.deepEqual(log.map(({ deaths, doing }) => [deaths, doing]), [[0, "look"], [1, "look"]]);
});

Deno.test("a monster that is struck down plays its death action, then resumes where it was", async () => {
  // He takes the sword, waits, runs at the idle monster, and goes back up once he has struck it.
  const hero = playing(({ y, time, score }) => {
    if (score >= 100) return y > 1 ? UP : WAIT;
    return y === 2 || time > 3 ? DOWN : WAIT;
  });
  const script = {
    actions: [{ idle: 5 }, "look"],
    death: { together: [{ idle: 1 }, { idle: 1 }] },
  };
  const log = await decisions(script, { rules: { map: HALL }, hero });
  const turns = (doing) => log.filter((each) => each.deaths === 0 && each.doing === doing);
  assert.equal(turns("idle + idle").length, 10);
  assert.equal(turns("idle").length, 50);
  assert.ok(Math.abs(turns("look")[0].time - (1 + 5 + 3 + 1)) < 1e-6);
});

Deno.test("a plug-in's verb gets its values, with defaults and options filled in", async () => {
  const spin = {
    name: "spin",
    parameters: {
      way: { type: "choice", choices: ["first", "last"], description: "" },
      turns: { type: "number", default: 1, description: "" },
    },
    create({ way, turns }, actor) {
      let left;
      const take = () => actor.choose(actor.view.legal.at(way === "first" ? 0 : -1));
      return { start: () => left = turns, update: () => left-- === 0 || (take(), false) };
    },
  };
  const actions = [{ spin: "last" }, { spin: "first", turns: "$n" }, "look"];
  const log = await decisions({ verbs: "./spin.ts", options: { n: 2 }, actions }, {
    read: { verbsOf: () => [spin] },
  });
  assert.deepEqual(brief(log).slice(0, 4), ["3,3 spin", "1,3 spin", "3,1 spin", "5,3 look"]);
});
