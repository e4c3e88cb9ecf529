import assert from "node:assert/strict";
import { join } from "node:path";
import { planExperiment, runExperiment, tuneExperiment, validate, writeStarter } from "skirmish";
import { root, scratch } from "../support/cli.ts";

Deno.test("a starter experiment is the default tournament, and overwrites nothing", async () => {
  using folder = scratch();
  const keysOf = ({ matchups }) => matchups.map(({ key }) => key);
  for (const [arena, name] of [["dungeon", "a/new.yaml"], ["cards", "new.json"]]) {
    const file = folder.file(name);
    await writeStarter("experiment", { file, arena });
    assert.deepEqual(
      keysOf(await planExperiment(file)),
      keysOf(await planExperiment(undefined, { arena })),
    );
  }
  folder.write("bot.yaml", "mine");
  await assert.rejects(
    writeStarter("python", { file: folder.file("bot") }),
    /bot\.yaml: the file exists/,
  );
  assert.deepEqual([...Deno.readDirSync(folder.path)].map(({ name }) => name).sort(), [
    "a",
    "bot.yaml",
    "new.json",
  ]);
  assert.equal(folder.read("bot.yaml"), "mine");
  await assert.rejects(writeStarter("agnet"), /Did you mean "agent"/);
  await assert.rejects(writeStarter("agent", { file: "a.py" }), /must end in \.ts/);
});

Deno.test("a starter script is valid, and is named after its file", async () => {
  using folder = scratch();
  const { files: [file] } = await writeStarter("script", { file: folder.file("watchman") });
  const { valid, description } = await validate(file, { rounds: 1 });
  assert.deepEqual([valid, description], [
    true,
    'the agent "watchman", for "monsters" in "dungeon"',
  ]);
});

Deno.test("the example arena is under 100 lines, and gets run, mcts, a report and tune", async () => {
  const source = Deno.readTextFileSync(join(root, "examples/arenas/tightrope.ts"));
  assert.ok(source.split("\n").length < 100);
  using folder = scratch({ "rope.ts": source });
  const options = { folder: folder.path, out: folder.file("out"), workers: 1 };

  const experiment = { arena: "./rope.ts", rounds: 60, entrants: { walker: ["mcts", "random"] } };
  const { matchups: [mcts, random] } = await runExperiment(experiment, options);
  assert.ok(mcts.metrics.crossed.low > random.metrics.crossed.high);
  assert.match(folder.read("out/report.html"), /crossing rate/);

  const tune = {
    rules: ["baseWind", "windPerLevel"],
    targets: { 1: 0.8, 2: 0.5 },
    tolerance: 0.05,
  };
  const careful = { arena: "./rope.ts", entrants: { walker: "careful" } };
  const { reached, rules } = await tuneExperiment({ ...careful, tune }, options);
  assert.ok(reached);
  const fresh = { ...careful, rules, seed: 9, rounds: 4000, vary: { level: [1, 2] } };
  for (const { vary, metrics } of (await runExperiment(fresh, options)).matchups) {
    assert.ok(Math.abs(metrics.crossed.mean - tune.targets[vary.level]) < 0.06);
  }
});

Deno.test("the stowage example is under 100 lines, and its experiments rank mcts and reach", async () => {
  const example = (name) => join(root, "examples/arenas", name);
  assert.ok(Deno.readTextFileSync(example("stowage.ts")).split("\n").length < 100);
  using folder = scratch();
  const options = { out: folder.path, workers: 1 };

  const { matchups } = await runExperiment(example("stowage.yaml"), { ...options, rounds: 100 });
  const hardest = (name) =>
    matchups.find(({ entrants, vary }) => entrants.loader === name && vary.level === 3).metrics;
  assert.ok(hardest("mcts").sailed.low > hardest("random").sailed.high);
  assert.match(folder.read("report.html"), /sailing rate/);
  const { code, stdout } = await folder.skirmish([
    "tune",
    example("stowage_tune.yaml"),
    "--workers",
    1,
  ]);
  assert.equal(code, 0);
  assert.match(stdout, /free mean crate weight/);
  assert.doesNotMatch(stdout.replace("free-speeds", ""), /speed/i);
});
