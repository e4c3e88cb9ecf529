import assert from "node:assert/strict";
import { interrupt } from "../../../benchmarks/evidence/interruptions.ts";
import {
  descendantsOf,
  skirmish,
  survivorsOf,
  until,
} from "../../../benchmarks/evidence/processes.ts";
import { runPlan } from "../../../tournaments/run.ts";
import { execute, scratch, skirmishCommand } from "../../support/cli.ts";
import { monsterSource, quickExperiment, quickPlan } from "../../support/runs.ts";

Deno.test("a run that is killed and resumed ends as an unbroken one does", async () => {
  const result = await interrupt(3);
  assert.partialDeepStrictEqual(result, { sameDigest: true, playedAgain: 0, survivors: 0 });
  assert.ok(result.kills >= 2 && result.reused > 0, JSON.stringify(result));
});

Deno.test("a worker that is stuck in a loop, and what it started, die with the run", async () => {
  const stuck =
    'new Deno.Command("sleep", { args: ["600"] }).spawn(); console.log("stuck"); for (;;);';
  using folder = scratch({
    "stuck.ts": monsterSource("stuck", stuck),
    "e.json": quickExperiment({ monsters: ["./stuck.ts"], limits: { move: 600 } }),
  });
  await using run = skirmish(folder.path, "run", "e.json", "--workers", 1, "--grant", "run,env");
  await run.says(/agent: stuck/);
  await until(() => descendantsOf(run.pid).length >= 3);
  await assert.rejects(
    runPlan(await quickPlan(), { out: folder.file("skirmish-out") }),
    /another run/,
  );
  assert.deepEqual(await survivorsOf(run, "SIGKILL"), []);
});

Deno.test("a disk that fills up stops the run, which then goes on from what it stored", async () => {
  using folder = scratch({ "e.json": quickExperiment({ rounds: 3000 }) });
  const words = ["run", "e.json", "--workers", "1", "--batch-size", "20"];
  const { digest } = await folder.json(["run", "e.json", "--out", "whole"]);
  // A limit on the size of files makes writes fail, as a full disk does.
  const limited = ["sh", "-c", 'trap "" XFSZ; ulimit -f 3000; exec "$@"', "sh", ...skirmishCommand];
  const { code, stderr } = await execute([...limited, ...words], { cwd: folder.path });
  assert.equal(code, 1);
  assert.match(stderr, /^error: cannot write .*run\.sqlite.*\n.*stored so far are safe.*\n$/);
  const resumed = await folder.json(words);
  assert.equal(resumed.digest, digest);
  assert.ok(resumed.reused > 0 && resumed.played > 0);
});
