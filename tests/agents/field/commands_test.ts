import assert from "node:assert/strict";
import { root, scratch } from "../../support/cli.ts";

Deno.test("a copy of a built-in script plays the same rounds, and vary reaches its options", async () => {
  using folder = scratch({
    "mine.yaml": Deno.readTextFileSync(`${root}/agents/field/script/stalker.yaml`),
    "e.yaml": {
      arena: "field",
      rounds: 10,
      entrants: { hero: ["casual"], monsters: ["scripted", "./mine.yaml"] },
      vary: { "mine.rest": [1.5, 0.2] },
    },
  });
  const { matchups } = await folder.json(["run", "e.yaml", "--workers", 1]);
  const metrics = (monsters, rest) =>
    matchups.find((each) => each.entrants.monsters === monsters && each.vary["mine.rest"] === rest)
      .metrics;
  assert.deepEqual(metrics("mine", 1.5), metrics("scripted", 1.5));
  assert.notDeepEqual(metrics("mine", 0.2), metrics("scripted", 0.2));
});

Deno.test("a destination that a varied rule puts off the field is refused, with its line", async () => {
  using folder = scratch({
    "post.yaml": "actions:\n  - look\n  - glide: [20, 3]\n",
    "e.yaml": {
      arena: "field",
      entrants: { monsters: ["./post.yaml"] },
      vary: { width: [24, 12] },
    },
  });
  const { code, stderr } = await folder.skirmish(["run", "e.yaml"]);
  assert.equal(code, 2);
  assert.match(stderr, /post.yaml:3:12: .*\[20, 3\] is off the field/);
});
