import assert from "node:assert/strict";
import { scratch } from "../support/cli.ts";

const experiment = (check) =>
  `rounds: 200
entrants: { hero: [wanderer], monsters: [classic, random] }
rules: { lives: 1 }
${check}
`;

Deno.test("check exits 0 only if all passed, and plays only the matchups that it asks about", async () => {
  using folder = scratch({
    "good.yaml": experiment("check:\n  - { where: { monsters: classic }, max: 0.2 }"),
    "bad.yaml": experiment(
      "check:\n  - { max: 0.2 }\n  - { name: winnable, min: 0.5 }\n  - { max: 0.001 }",
    ),
  });
  const good = await folder.json(["check", "good.yaml"]);
  assert.deepEqual([good.passed, good.played, good.checks[0].verdict], [true, 200, "passed"]);

  const { code, stdout } = await folder.skirmish(["check", "bad.yaml"]);
  assert.equal(code, 1);
  assert.match(
    stdout,
    /^failed +winnable: clear rate is at least 50\.0% +0\.0% \(0\.0 to 1\.9\)$/m,
  );
  assert.match(stdout, /^1 passed, 1 failed, 1 undecided, at 200 rounds a matchup\.$/m);
});

Deno.test("check exits 2 for a wrong name, with its line, and for a file with nothing to check", async () => {
  using folder = scratch({
    "typo.yaml": experiment("check:\n  - { where: { monsters: clasic }, max: 0.2 }"),
    "none.yaml": experiment(""),
  });
  const typo = await folder.skirmish(["check", "typo.yaml"]);
  assert.equal(typo.code, 2);
  assert.match(typo.stderr, /typo\.yaml:5:26: .*\n.*Did you mean "classic"/);
  const none = await folder.skirmish(["check", "none.yaml"]);
  assert.deepEqual([none.code, /no "check"/.test(none.stderr)], [2, true]);
});
