import assert from "node:assert/strict";
import { Table } from "../../agents/table.ts";
import { assemble } from "../../tournaments/assemble.ts";
import { replayRound } from "../../tournaments/execution/replay.ts";
import { Runner } from "../../tournaments/execution/runner.ts";
import { openRun, runPlan } from "../../tournaments/run.ts";
import { capsFor, readTrack } from "../../tournaments/tracks/track.ts";
import { scratch } from "../support/cli.ts";
import { python } from "../support/needs.ts";
import { monsterSource, plainRows, quickPlan, rowsOf } from "../support/runs.ts";

const tracksOf = (run, matchup) => run.tracked(matchup).map((round) => run.track(matchup, round));

Deno.test("results, tracks and digest are the same for any workers and batch size", async () => {
  const plan = await quickPlan({ monsters: ["classic", "random"] });
  using first = await runPlan(plan, { workers: 1 });
  for (const matchup of plan.matchups) {
    assert.deepEqual(rowsOf(first, matchup), await plainRows(matchup, 0, plan.rounds));
    assert.equal(first.tracked(matchup).length, capsFor(plan.matchups).counted);
  }
  for (const options of [{ workers: 2, batchSize: 1 }, { workers: 5, batchSize: 37 }]) {
    using run = await runPlan(plan, options);
    assert.equal(run.digest(), first.digest());
    assert.deepEqual(tracksOf(run, plan.matchups[1]), tracksOf(first, plan.matchups[1]));
  }
  using reseeded = await runPlan(await quickPlan({ monsters: ["classic", "random"], seed: 2 }));
  assert.notEqual(reseeded.digest(), first.digest());
});

Deno.test("more rounds or one more entrant play only what is new", async () => {
  using folder = scratch();
  const play = async (changes) => {
    using run = await runPlan(await quickPlan(changes), { out: folder.path, workers: 1 });
    return { played: run.played, reused: run.reused, digest: run.digest() };
  };
  const small = await play({ rounds: 50 });
  assert.partialDeepStrictEqual(small, { played: 50, reused: 0 });
  assert.partialDeepStrictEqual(await play({ rounds: 80 }), { played: 30, reused: 50 });
  const wider = await play({ rounds: 80, monsters: ["tracer", "classic"] });
  assert.partialDeepStrictEqual(wider, { played: 80, reused: 80 });
  {
    using opened = openRun(folder.path);
    assert.equal(opened.digest(), wider.digest);
  }
  assert.deepEqual(await play({ rounds: 50 }), { played: 0, reused: 50, digest: small.digest });
});

Deno.test("overlapping requests to a runner play each round once, wherever it lies", async () => {
  const plan = await quickPlan();
  const [matchup] = plan.matchups;
  await using runner = await Runner.open({ workers: 2 });
  const far = 2_000_000_000;
  const [, results] = await Promise.all([
    runner.play(plan, { first: far, count: 60 }),
    runner.play(plan, { first: far + 40, count: 60 }),
  ]);
  assert.deepEqual([runner.played, runner.reused], [100, 20]);
  assert.deepEqual(rowsOf(results, matchup, far + 40, 60), await plainRows(matchup, far + 40, 60));
  assert.throws(() => results.read(matchup, far + 90, 20), /not all of rounds/);
});

Deno.test("a run records the rounds that were stored without tracks", async () => {
  using folder = scratch();
  const plan = await quickPlan({ rounds: 20 });
  {
    await using runner = await Runner.open({ out: folder.path, workers: 1 });
    assert.deepEqual((await runner.play(plan)).tracked(plan.matchups[0]), []);
  }
  using run = await runPlan(plan, { out: folder.path, workers: 1 });
  assert.deepEqual([run.played, run.tracked(plan.matchups[0]).length], [0, 20]);
});

Deno.test("a campaign's round is its stages in a row, until one is lost", async () => {
  using folder = scratch({ "easy.lay": "%%%%%%%\n%.P..G%\n%.%%%.%\n%.....%\n%%%%%%%\n" });
  const stage = { map: "./easy.lay", rules: { baseSpeed: 0.5 } };
  const changes = {
    rounds: 200,
    rules: { lives: 2 },
    stages: [stage, stage, stage],
    campaign: true,
  };
  const plan = await quickPlan(changes, { folder: folder.path });
  const [matchup] = plan.matchups;
  using run = await runPlan(plan, { workers: 1 });
  const names = Object.keys(plan.arena.metrics);
  const [cleared, time, passed] = ["cleared", "time", "stagesPassed"].map((n) => names.indexOf(n));
  const setup = await assemble(matchup.recipe);
  const seen = new Set();
  for (const [round, row] of rowsOf(run, matchup).entries()) {
    const expected = { passed: 0, time: 0 };
    let carried;
    for (const [stage, rules] of matchup.recipe.stages.entries()) {
      const table = new Table({ ...setup, rules });
      const metrics = new Float64Array(names.length);
      table.play(round, { stage, carried });
      table.game.measure(metrics);
      expected.time += metrics[time];
      if (!metrics[cleared]) break;
      expected.passed++;
      carried = table.game.carry();
    }
    assert.deepEqual({ passed: row[passed], time: row[time] }, expected);
    assert.equal(row[cleared], Number(expected.passed === 3));
    assert.equal(readTrack(run.track(matchup, round)).length, Math.min(3, expected.passed + 1));
    seen.add(expected.passed);
  }
  assert.ok(seen.size >= 3, `only ${[...seen]} stages were ever passed`);
});

Deno.test("a replay gives the kept track, and is refused once the code has changed", async () => {
  const source = monsterSource("mine", "return view.legal.at(end)", 'import end from "./end.ts";');
  using folder = scratch({ "mine.ts": source, "end.ts": "export default 0;" });
  const planned = () => quickPlan({ rounds: 10, monsters: ["./mine.ts"] }, { folder: folder.path });
  const plan = await planned();
  const [matchup] = plan.matchups;
  {
    using run = await runPlan(plan, { out: folder.path, workers: 1 });
    assert.deepEqual((await replayRound(run, matchup, 7)).track, run.track(matchup, 7));
    await assert.rejects(replayRound(run, matchup, 10), /no round 10/);
    const older = Object.create(run, {
      plan: { value: { ...plan, arena: { ...plan.arena, version: 0 } } },
      withdrawal: { value: () => undefined },
    });
    await assert.rejects(replayRound(older, matchup, 7), /need version 0 of the arena/);
    folder.write("end.ts", "export default -1;");
    await assert.rejects(replayRound(run, matchup, 7), /end\.ts.*changed/);
  }
  using again = await runPlan(await planned(), { out: folder.path, workers: 1 });
  assert.deepEqual([again.played, again.reused], [10, 0]);
});

Deno.test("a command that lists no files is played afresh", { ignore: !python }, async () => {
  const bot = `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "act":
        print(json.dumps({"action": message["view"]["legal"][0]}), flush=True)`;
  using folder = scratch({ "bot.py": bot });
  const command = [python, "bot.py"];
  const hero = [{ name: "bare", command }, { name: "listed", command, files: ["bot.py"] }];
  const options = { folder: folder.path, out: folder.path, workers: 1, grants: { exec: true } };
  const plan = await quickPlan({ rounds: 5, hero }, options);
  (await runPlan(plan, options))[Symbol.dispose]();
  using again = await runPlan(plan, options);
  assert.deepEqual([again.played, again.reused], [5, 5]);
  await assert.rejects(replayRound(again, plan.matchups[1], 0), /--allow-exec/);
});

Deno.test("a signal stops a run, and what it had stored is reused", async () => {
  using folder = scratch();
  const plan = await quickPlan();
  const stop = new AbortController();
  const options = { out: folder.path, workers: 1, batchSize: 100 };
  const onProgress = ({ done }) => done >= 200 && stop.abort(new Error("enough"));
  await assert.rejects(runPlan(plan, { ...options, signal: stop.signal, onProgress }), /enough/);
  using run = await runPlan(plan, options);
  assert.ok(run.reused >= 200 && run.played > 0 && run.played + run.reused === 600);
});
