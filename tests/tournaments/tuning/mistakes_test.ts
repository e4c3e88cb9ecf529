import assert from "node:assert/strict";
import { InputError } from "../../../arenas/errors.ts";
import { tune } from "../../../tournaments/tuning/tune.ts";
import { scratch } from "../../support/cli.ts";

const GAME = "entrants: { hero: [casual], monsters: [classic] }\n";
const ONE = "targets: { 1: 0.9 }";

const MISTAKES = [
  ["rounds: 5", /there is no target to tune for/],
  [`tune: { ${ONE}, metric: claered }`, /:2:38: unknown metric "claered"\n.*"cleared"/],
  [`tune: { ${ONE}, rules: [baseSped] }`, /:2:38: unknown rule "baseSped"\n.*"baseSpeed"/],
  [`tune: { ${ONE}, rules: [swords] }`, /"swords" cannot be fitted, since it is true or false/],
  [`tune: { ${ONE}, rules: [lives, lives] }`, /"lives" is listed twice/],
  [`tune: { ${ONE}, rules: [level] }`, /the level cannot be fitted/],
  [`tune: { ${ONE}, tolerance: 2 }`, /For 2 points, write 0.02/],
  [`tune: { ${ONE}, bounds: { baseSpeed: [3, 1] } }`, /with low below high/],
  [`tune: { ${ONE}, bounds: { baseSpeed: [-1, 3] } }`, /a bound of "baseSpeed" must be a number/],
  [`tune: { ${ONE}, bounds: { lives: [1, 3] } }`, /"lives" has bounds, but is not fitted/],
  [`tune: { ${ONE}, entrant: casual }`, /only for a round robin/],
  [`tune: { ${ONE}, observed: { 1: 0.8 } }`, /"observed" takes the place of "targets"/],
  ["tune: { targets: { 1: 90 } }", /:2:23: a clear rate is from 0 to 1, not 90\n.*write 0.9/],
  ["tune: { targets: { first: 0.9 } }", /a level is a whole number, not "first"/],
  ["tune: { observed: missing.csv }", /:2:19: cannot read .*no such file/],
  ["vary: { level: [1, 2] }\ntune: { target: 0.5 }", /one target cannot stand for several/],
  [`vary: { baseSpeed: [1, 2] }\ntune: { ${ONE} }`, /cannot be both varied and fitted/],
  [`stages: [{ target: 0.8 }]\ntune: { ${ONE} }`, /level 1 has two targets/],
  ["stages: [{}]\ntune: { targets: { 2: 0.5 } }", /there is no stage 2/],
  ["stages: [{ target: 0.8, rules: { baseSpeed: 2 } }]", /no stage can set it/],
  ["stages: [{ target: 30 }]\ncampaign: true\ntune: { metric: time }", /only for "cleared"/],
];

Deno.test("a mistake in what to tune is refused with its place, before any round", async () => {
  using folder = scratch();
  for (const [lines, message] of MISTAKES) {
    folder.write("bad.yaml", GAME + lines);
    await assert.rejects(tune(folder.file("bad.yaml"), { out: folder.file("out") }), (error) => {
      assert.ok(error instanceof InputError, error.stack);
      assert.match(error.message, /bad\.yaml/);
      assert.match(error.message, message);
      return true;
    }, lines);
  }
  assert.deepEqual([...Deno.readDirSync(folder.path)].map(({ name }) => name), ["bad.yaml"]);
});

Deno.test("an arena without levels cannot be tuned without an experiment", async () => {
  await assert.rejects(tune(undefined, { arena: "river" }), /"river" has no levels/);
});
