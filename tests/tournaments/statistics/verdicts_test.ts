import assert from "node:assert/strict";
import { claimsOf } from "../../../tournaments/statistics/claims.ts";
import { judge } from "../../../tournaments/statistics/verdicts.ts";
import { runAt } from "./helpers.ts";

const EXPERIMENT = {
  entrants: { hero: ["weak", "strong"], monsters: ["soft", "hard"] },
  vary: { level: [3, 1, 2] },
};

function rateOf({ hero, monsters, level }) {
  return (hero === "weak" ? [0.6, 0.4, 0.5] : [0.9, 0.7, 0.7])[level - 1] -
    (monsters === "hard" ? 0.2 : 0);
}

function checks(check, more, experiment = EXPERIMENT, rates = rateOf) {
  const run = runAt({ ...experiment, check }, rates, more);
  const error = (path, problem, hint) => new Error(`${path.join(".")}: ${problem} ${hint}`);
  return judge(run, claimsOf(run.plan, error));
}

const verdicts = (...given) => checks(...given).map(({ verdict }) => verdict);

Deno.test("a range passes or fails only if the whole interval does", () => {
  const where = { hero: "weak", monsters: "soft", level: 1 };
  const ranges = [{ min: 0.5, max: 0.7 }, { min: 0.58 }, { min: 0.7 }, { max: 0.5 }, { max: 0.62 }];
  assert.deepEqual(
    verdicts(ranges.map((range) => ({ where, ...range }))),
    ["passed", "undecided", "failed", "failed", "undecided"],
  );
});

Deno.test("harder judges each step in the order of the values, for each entrant if asked", () => {
  assert.deepEqual(
    checks([{ harder: "level", each: "hero" }]).map(({ verdict, claim }) => `${verdict}: ${claim}`),
    [
      "passed: level 2 is harder than level 1 (hero weak)",
      "failed: level 3 is harder than level 2 (hero weak)",
      "passed: level 2 is harder than level 1 (hero strong)",
      "undecided: level 3 is harder than level 2 (hero strong)",
    ],
  );
});

Deno.test("above follows the side's own ranking, and may ask for a least gap", () => {
  const claims = [
    { entrant: "hard", above: "soft" },
    { entrant: "weak", above: "strong" },
    { entrant: "hard", above: "soft", by: 0.1 },
    { entrant: "hard", above: "soft", by: 0.3 },
    { entrant: "hard", above: "soft", metric: "caught", better: "higher" },
  ];
  assert.deepEqual(verdicts(claims), ["passed", "failed", "passed", "failed", "passed"]);
});

Deno.test("one fault takes the verdict from the claims about its matchup, and from no others", () => {
  const crash = ({ monsters }, round) => monsters === "hard" && round === 3 ? { offender: 1 } : {};
  const [soft, hard] = checks([{ min: 0.1, each: "monsters" }], crash);
  assert.deepEqual([soft.verdict, hard.verdict, hard.faults, hard.measured.mean], [
    "passed",
    "undecided",
    6,
    null,
  ]);
});

Deno.test("a matchup with no luck is judged by its value, once enough rounds have shown that", () => {
  const at = (rounds, more) => verdicts([{ min: 1 }], more, { ...EXPERIMENT, rounds }, () => 1);
  const fixed = () => ({ time: 5 });
  assert.deepEqual([at(100, fixed), at(20, fixed), at(100)].flat(), [
    "passed",
    "undecided",
    "undecided",
  ]);
});

Deno.test("in a round robin a range is a named entrant's in both seats, or else the first seat's", () => {
  const claims = [{ min: 0 }, { min: 0, where: { players: "b" } }, { entrant: "a", above: "b" }];
  const found = checks(
    claims,
    undefined,
    { entrants: { players: ["a", "b"] } },
    ({ first }) => first === "a" ? 0.8 : 0.6,
  );
  assert.deepEqual(found.map(({ measured }) => measured.mean.toFixed(2)), ["0.70", "0.40", "0.20"]);
});

Deno.test("a wrong expectation is refused with its path, its cause and the nearest name", () => {
  const wrong = [
    [{}, /check\.0: this expects nothing/],
    [{ min: 0, harder: "level" }, /more than one thing/],
    [{ min: 80 }, /0\.min: "cleared" is a rate from 0 to 1/],
    [{ min: 0.6, max: 0.4 }, /min 0\.6 is above max 0\.4/],
    [{ min: 0, by: 0.1 }, /0\.by/],
    [{ min: 0, metric: "claered" }, /0\.metric.*Did you mean "cleared"/],
    [{ min: 0, where: { levle: 1 } }, /where\.levle.*Did you mean "level"/],
    [{ min: 0, where: { level: 9 } }, /"level" has no "9"/],
    [{ harder: "hero" }, /has to be a varied rule/],
    [{ harder: "level", metric: "time" }, /higher or a lower "time"/],
    [{ entrant: "strong" }, /two different entrants/],
    [{ entrant: "storng", above: "weak" }, /Did you mean "strong"/],
    [{ entrant: "strong", above: "soft" }, /0\.above: "hero" has no "soft"/],
    [{ entrant: "strong", above: "weak", each: "hero" }, /already fixed/],
  ];
  for (const [expectation, message] of wrong) {
    assert.throws(() => checks([expectation]), { message });
  }
});
