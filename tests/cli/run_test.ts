import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { survivals, TOLERANCE } from "../../benchmarks/evidence/survival.ts";
import { runExperiment } from "../../reports/run_experiment.ts";
import { scratch } from "../support/cli.ts";
import { reference } from "../support/needs.ts";
import { assertSnapshot } from "../support/snapshot.ts";

const experiment = (monsters = ["tracer", "classic"]) => ({
  rounds: 300,
  entrants: { hero: ["wanderer"], monsters },
  rules: { map: "crypt" },
  vary: { level: [1, 5] },
  rank: { metric: "time", better: "lower" },
});

Deno.test("run prints the standings, writes the report, and plays nothing twice", async () => {
  using folder = scratch({ "e.json": experiment() });
  const { code, stdout, stderr } = await folder.skirmish(["run", "e.json"]);
  assert.deepEqual({ code, stderr }, { code: 0, stderr: "" });
  assertSnapshot("run", stdout);
  assert.match(folder.read("skirmish-out/report.html"), /skirmish run e\.json|"run","e\.json"/);
  const { played, reused } = await folder.json(["run", "e.json", "--rounds", 400]);
  assert.deepEqual({ played, reused }, { played: 400, reused: 1200 });
});

Deno.test("the digest is the same for any workers and batches, and differs with the seed", async () => {
  using folder = scratch({ "e.json": experiment() });
  const run = (...flags) => folder.json(["run", "e.json", "--out", flags.join(""), ...flags]);
  const { digest, matchups } = await run("--workers", 1);
  for (const [workers, size] of [[2, 7], [5, 64], [1, 1]]) {
    const other = await run("--workers", workers, "--batch-size", size);
    assert.deepEqual([other.digest, other.matchups, other.reused], [digest, matchups, 0]);
  }
  assert.notEqual((await run("--seed", 2)).digest, digest);
  assert.equal((await runExperiment(experiment())).digest, digest);
});

Deno.test("adding an entrant changes no other matchup's figures", async () => {
  const figuresOf = async (monsters) =>
    (await runExperiment(experiment(monsters))).matchups
      .filter(({ entrants }) => entrants.monsters !== "random")
      .map(({ entrants, vary, rounds, metrics }) => ({ entrants, vary, rounds, metrics }));
  const before = await figuresOf(["tracer", "classic"]);
  assert.equal(before.length, 4);
  assert.deepEqual(await figuresOf(["random", "tracer", "classic"]), before);
});

Deno.test("bad input exits 2 with its place and no stack trace, before anything is written", async () => {
  using folder = scratch({ "balance.yaml": "entrants:\n  monsters: [tracer, ambsuh]\n" });
  assert.deepEqual(await folder.skirmish(["run", "balance.yaml", "--json"]), {
    code: 2,
    stdout: "",
    stderr: 'error: balance.yaml:2:22: unknown agent "ambsuh" for side "monsters"\n' +
      '  Did you mean "ambush"? "skirmish list agents" shows them all.\n',
  });
  assert.ok(!existsSync(folder.file("skirmish-out")));
});

Deno.test("mean survival matches the original game's in every reference row", {
  ignore: !reference,
}, async () => {
  const rows = await Array.fromAsync(survivals(reference, 20_000));
  assert.equal(rows.length, 11);
  assert.deepEqual(rows.filter(({ error }) => !(Math.abs(error) <= TOLERANCE)), []);
});
