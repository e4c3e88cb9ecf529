import assert from "node:assert/strict";
import { join } from "node:path";
import { reference } from "../support/needs.ts";
import { root, scratch } from "../support/cli.ts";

const CHASE = {
  arena: join(root, "tests/tournaments/tuning/chase.ts"),
  entrants: { runner: "fit", chaser: "hound" },
};

Deno.test("tune --json gives the rules, and each level's target beside its value", async () => {
  const tune = { rules: ["base", "step"], targets: { 1: 0.85, 2: 0.7, 3: 0.5 } };
  using folder = scratch({ "tuned.yaml": { ...CHASE, tune } });
  const before = folder.read("tuned.yaml");
  const { reached, rules, levels, fits } = await folder.json(["tune", "tuned.yaml", "--out", "."]);
  assert.deepEqual([reached, Object.keys(rules)], [true, ["base", "step"]]);
  assert.deepEqual(Object.fromEntries(levels.map((row) => [row.level, row.target])), tune.targets);
  for (const { target, value, low, high } of levels) {
    assert.ok(Math.abs(value - target) <= 0.02 && high - low < 0.02);
  }
  assert.equal(folder.read("tuned.yaml"), before, "the experiment was overwritten");
  assert.match(folder.read(fits[0].files.tuned), new RegExp(`base: ${rules.base}\n`));
});

Deno.test("a zigzag exits 1, and prints why beside the free speeds", async () => {
  using folder = scratch({ "game.yaml": CHASE });
  const { code, stdout } = await folder.skirmish(["tune", "game.yaml", "--targets", "90%,40%,.8"]);
  assert.equal(code, 1);
  assert.match(stdout, /Not reached\. The nearest fit/);
  assert.match(stdout, /[Ll]evel 2 breaks? it most/);
  assert.match(stdout, /level 2 +40% .* missed +3\.[01]\d* +(3[89]|4[01])\.\d%/);
});

Deno.test("with no file, tune fits for the agent given, to the tolerance given", async () => {
  using folder = scratch({});
  const words = ["tune", "--targets", "0.7", "--tolerance", "20%"];
  const { fits, levels, command } = await folder.json([...words, "--agent", "tracer+ambush"]);
  assert.deepEqual(fits.map(({ name }) => name), ["casual vs tracer+ambush"]);
  assert.equal(levels[0].tolerance, 0.2);
  assert.equal(
    command.join(" "),
    "skirmish tune --agent tracer+ambush --targets 0.7 --tolerance 0.2",
  );
  const { code, stderr } = await folder.skirmish(["report"]);
  assert.equal(code, 2);
  assert.match(stderr, /rounds of a tuning[^]*tuning report is skirmish-out.report\.html/);
});

Deno.test("a target above what any speed allows is not reached, and the nearest is given", async () => {
  const tune = { targets: { 1: 0.99 }, bounds: { base: [2.5, 4] } };
  using folder = scratch({ "game.yaml": { ...CHASE, tune } });
  const { code, stdout } = await folder.skirmish(["tune", "game.yaml", "--json"]);
  const { reached, levels: [{ reason }] } = JSON.parse(stdout);
  assert.deepEqual([code, reached], [1, false]);
  assert.match(
    reason,
    /cannot have .* 99% with any chaser speed from 2.5 to 5\. The nearest is 8[456]/,
  );
});

Deno.test({
  name: "the five reference stages tune as one game, and the easy first one breaks the formula",
  ignore: !reference,
  async fn() {
    const stages = [0.8, 0.7, 0.6, 0.5, 0.35].map((target, index) => (
      { map: join(reference, "maps", `stage${index + 1}.txt`), target }
    ));
    const entrants = { hero: "novice", monsters: "classic" };
    using folder = scratch({ "game.yaml": { entrants, stages, tune: { tolerance: 0.1 } } });
    const { fits: [fit] } = JSON.parse(
      (await folder.skirmish(["tune", "game.yaml", "--json"])).stdout,
    );
    assert.ok(fit.culprits.levels.includes(0), fit.reasons.join());
    assert.match(fit.reasons.join(), /Stage 1 \(stage1\.txt\).* breaks? /);
  },
});
