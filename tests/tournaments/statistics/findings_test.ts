import assert from "node:assert/strict";
import { summaryAt } from "./helpers.ts";

const entrants = { hero: ["h"], monsters: ["m"] };

function curve(rates, more) {
  const vary = { level: rates.map((_, at) => at + 1) };
  return summaryAt({ entrants, vary }, ({ level }) => rates[level - 1], more);
}

Deno.test("a falling curve is told with its speeds and its largest step", () => {
  assert.equal(
    curve([0.9, 0.8, 0.4]).findings[0].replace(/ \(.*?\)/g, ""),
    "The clear rate falls from 90.0% at level 1 to 40.0% at level 3, as speed goes from 2.50 to " +
      "3.50. It falls at every step; the largest measured is from 2 to 3, 40.0 points.",
  );
});

Deno.test("a step that goes the other way, or is not shown, is not passed over", () => {
  assert.match(curve([0.9, 0.3, 0.5]).findings[0], /But it rises from 2 to 3\.$/);
  assert.match(
    curve([0.9, 0.89, 0.5]).findings[0],
    /The change from 1 to 2 is within the noise\.$/,
  );
  assert.match(
    curve([0.5, 0.49]).findings[0],
    /^Any effect of level on the clear rate is within the noise/,
  );
  assert.match(curve([0.5, 0.1, 0.5]).findings[0], /ranges from 10\.0%.*with level 2 to 50\.0%/);
});

Deno.test("a team that crashes at one level is left out of the trend", () => {
  const { findings } = summaryAt(
    { entrants: { hero: ["h"], monsters: ["sound", "buggy"] }, vary: { level: [1, 2] } },
    ({ level }) => 0.8 / level,
    ({ monsters, level }) => monsters === "buggy" && level === 2 ? { offender: 1 } : {},
  );
  assert.match(
    findings[1],
    /^Over the matchups without faults, the clear rate falls from 80\.0%.* to 40\.0%/,
  );
});

Deno.test("timeouts are flagged above 5% and not at it", () => {
  const { flags } = curve([0, 0], ({ level }, round) => ({ timedOut: +(round % 100 < 4 + level) }));
  assert.deepEqual(flags.map(({ kind, matchups }) => [kind, matchups]), [["timeouts", [1]]]);
  assert.match(flags[0].text, /^6\.0% of rounds timed out in h vs m, level 2\./);
});

Deno.test("only a matchup that is identical in every metric is flagged and loses its intervals", () => {
  const { flags, matchups } = curve([0, 0], ({ level }) => level === 1 ? { time: 0.1 } : {});
  assert.deepEqual(flags.map(({ kind, matchups }) => [kind, matchups]), [["identical", [0]]]);
  assert.deepEqual(matchups[0].metrics.time, { mean: 0.1, low: null, high: null });
  assert.equal(matchups[0].metrics.cleared.high, null);
  assert.ok(matchups[1].metrics.cleared.high > 0);
});

Deno.test("a ladder is flagged where it is shown to be out of order, though it holds overall", () => {
  const flagsAt = (upset) =>
    summaryAt(
      {
        entrants: { hero: ["novice", "expert"], monsters: ["m"] },
        vary: { map: ["maze", "open"] },
        ladders: { hero: ["novice", "expert"] },
      },
      ({ hero, map }) => hero === "novice" ? 0.4 : map === "maze" ? 0.95 : 0.4 - upset,
    ).flags;
  assert.deepEqual(flagsAt(0.01), []);
  const [flag] = flagsAt(0.2);
  assert.deepEqual([flag.kind, flag.matchups], ["ladder", [1, 3]]);
  assert.match(flag.text, /novice is meant to be weaker than expert.*map open, by 20\.0 points/);
});

Deno.test("one round decides nothing and gives no interval", () => {
  const summary = summaryAt(
    { entrants: { hero: ["a", "b"], monsters: ["m"] }, vary: { level: [1, 2] }, rounds: 1 },
    ({ hero }) => +(hero === "a"),
  );
  assert.match(summary.findings[0], /tied for first/);
  assert.doesNotMatch(JSON.stringify(summary), /"(low|high)":[^n]|NaN/);
});
