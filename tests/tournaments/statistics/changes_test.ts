import assert from "node:assert/strict";
import { compareRuns } from "../../../tournaments/statistics/changes.ts";
import { assertNear, runAt } from "./helpers.ts";

const before = runAt(
  { entrants: { hero: ["h"], monsters: ["a", "b", "old"] }, rules: { lives: 3, swords: true } },
  () => 0.5,
);

function later(experiment, more) {
  const entrants = { hero: ["h"], monsters: ["new", "b", "a"] };
  const rules = { lives: 2, swords: true };
  return runAt(
    { entrants, rules, ...experiment },
    ({ monsters }) => monsters === "a" ? 0.45 : 0.5,
    more,
  );
}

Deno.test("two runs are matched by name, and pairing shows a change that is otherwise noise", () => {
  const paired = compareRuns(before, later({ rounds: 1000 }));
  const shown = ({ matchups }) =>
    matchups.map(({ matchup, changes }) => [matchup, changes.cleared.difference.decided]);
  assert.deepEqual(shown(paired), [[1, false], [2, true]]);
  assertNear(paired.overall.changes.cleared.difference.mean, -0.025);
  assert.deepEqual([paired.onlyBefore, paired.onlyAfter], [["h vs old"], ["h vs new"]]);
  assert.deepEqual(paired.rules, [{ name: "lives", before: "3", after: "2" }]);
  assert.deepEqual(paired.margins.map(({ label }) => label), ["monsters b", "monsters a"]);
  assert.match(paired.findings[0], /the clear rate fell from 50\.0% to 47\.5%/);

  const unpaired = compareRuns(before, later({ seed: 2 }));
  assert.deepEqual([unpaired.paired, shown(unpaired)], [false, [[1, false], [2, false]]]);
  assert.match(unpaired.findings.join(" "), /within the noise.*different seeds/);
});

Deno.test("a matchup that was forfeited throughout has no change in its metrics, only in its wins", () => {
  const { matchups, findings } = compareRuns(
    before,
    later({}, ({ monsters }) => monsters === "b" ? { offender: 1 } : {}),
  );
  const { cleared, payoff } = matchups[0].changes;
  assert.deepEqual([cleared.after.mean, cleared.difference, payoff.difference.mean], [
    null,
    null,
    0.5,
  ]);
  assert.match(findings.join(" "), /400 faults/);
});

Deno.test("runs with nothing in common are refused", () => {
  const other = runAt({ entrants: { hero: ["g"], monsters: ["a"] } }, () => 0.5);
  assert.throws(() => compareRuns(before, other), {
    name: "InputError",
    message: /no matchup in common/,
  });
});
