import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { openRun, runPlan, runShard } from "../../../tournaments/run.ts";
import { mergeStores } from "../../../tournaments/store/merge.ts";
import { parseShard } from "../../../tournaments/store/shards.ts";
import { scratch } from "../../support/cli.ts";
import { monsterSource, quickPlan } from "../../support/runs.ts";

Deno.test("merged shards are the whole run, and one that is lacking is named", async () => {
  using folder = scratch({
    "throws.ts": monsterSource("throws", "if (random.chance(0.004)) throw 1"),
  });
  const changes = { rounds: 301, monsters: ["classic", "./throws.ts"] };
  const plan = await quickPlan(changes, { folder: folder.path });
  const [shards, out] = [folder.file("shards"), folder.file("joined")];
  const play = (index, options) =>
    runShard(plan, { out: shards, workers: 1, shard: { index, count: 3 }, ...options });

  await play(3);
  const stop = new AbortController();
  const stopped = {
    batchSize: 10,
    signal: stop.signal,
    onProgress: ({ done }) => done && stop.abort(),
  };
  await assert.rejects(play(2, stopped));
  assert.throws(
    () => mergeStores([shards], out),
    /shard 1\/3 is missing, shard 2\/3 is unfinished/,
  );
  assert.ok(!existsSync(out));
  assert.throws(() => openRun(shards), /only shards here/);

  await Promise.all([play(1), play(2)]);
  mergeStores([shards], out);
  assert.equal(mergeStores([shards], out).added, 0);
  using joined = openRun(out);
  using whole = await runPlan(plan, { workers: 1 });
  assert.equal(joined.digest(), whole.digest());
  assert.ok(whole.withdrawal(plan.matchups[1]));
  for (const matchup of plan.matchups) {
    assert.deepEqual(joined.faults(matchup), whole.faults(matchup));
    assert.deepEqual(joined.tracked(matchup), whole.tracked(matchup));
  }

  const shard = { index: 1, count: 3 };
  const stranger = await runShard(await quickPlan({ rounds: 3 }), { out: folder.path, shard });
  assert.throws(() => mergeStores([shards, stranger.file], out), /another experiment/);
});

Deno.test("a shard is written as its number and their count", () => {
  assert.deepEqual(parseShard(" 3 / 16"), { index: 3, count: 16 });
  for (const text of ["0/4", "5/4", "3", "1/0", "a/b", "1.5/2", "1/9999999"]) {
    assert.throws(() => parseShard(text), /is not a shard/);
  }
});
