import assert from "node:assert/strict";
import { storedRounds } from "../../../benchmarks/evidence/interruptions.ts";
import { descendantsOf, skirmish, until } from "../../../benchmarks/evidence/processes.ts";
import { Pool } from "../../../tournaments/execution/pool.ts";
import { WorkerProcess } from "../../../tournaments/execution/worker_process.ts";
import { scratch } from "../../support/cli.ts";
import { quickExperiment, quickPlan } from "../../support/runs.ts";

async function smallJob() {
  const { arena: { version }, matchups: [{ key, recipe }] } = await quickPlan();
  const tracks = { counted: 0, drawn: 0 };
  return { key, recipe, version, first: 0, count: 5, seconds: 60, tracks, traceFault: false };
}

Deno.test("a worker that dies before it reads its order is a loss, not a hang", async () => {
  const job = await smallJob();
  const worker = new WorkerProcess(["--no-such-flag"], () => {});
  const { kind, detail } = await worker.play({ job, announce: false });
  assert.equal(kind, "exit");
  assert.match(detail, /--no-such-flag/);
  await worker.ended;
});

Deno.test("a pool that is closed with a job just sent fails that job, and ends", async () => {
  const job = await smallJob();
  const pool = new Pool({ workers: 1 });
  const failed = assert.rejects(pool.play(job), /the run was stopped/);
  await pool[Symbol.asyncDispose]();
  await failed;
});

Deno.test("the worker that is started early is the one that plays", async () => {
  using folder = scratch({ "e.json": quickExperiment({ rounds: 1e8 }) });
  await using run = skirmish(folder.path, "run", "e.json", "--workers", 1, "--batch-size", 50);
  await until(() => storedRounds(folder.file("skirmish-out/run.sqlite")).length > 0);
  // The worker, and the shell that guards it.
  assert.equal(descendantsOf(run.pid).length, 2);
});
