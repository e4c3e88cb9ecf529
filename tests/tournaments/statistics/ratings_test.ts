import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Random } from "../../../arenas/random.ts";
import { bradleyTerry } from "../../../tournaments/statistics/bradley_terry.ts";
import { matrixOf } from "../../../tournaments/statistics/linear_system.ts";
import { nashAverages } from "../../../tournaments/statistics/nash.ts";
import { assertNear, sum, summaryAt } from "./helpers.ts";

const eloOf = (rate) => 400 * Math.log10(rate / (1 - rate));
const BEATS = { rock: "scissors", scissors: "paper", paper: "rock" };

function throwOf({ first, second }) {
  const [own, other] = [first, second].map((name) => name.replace(/\d/, ""));
  return own === other ? 0.5 : BEATS[own] === other ? 0.9 : 0.1;
}

function byName({ standings }, list = 0) {
  return Object.fromEntries(standings[list].rows.map((row) => [row.entrant, row]));
}

Deno.test("Bradley-Terry with no prior matches BradleyTerry2 on Stigler's journal citations", () => {
  const wins = [[0, 730, 498, 221], [33, 0, 68, 17], [320, 813, 0, 142], [284, 276, 325, 0]];
  const { abilities, errorOf } = bradleyTerry(wins, { prior: 0 });
  assertNear(abilities.map((x) => x - abilities[0]), [0, -2.9490725, -0.4795698, 0.2689541], 1e-6);
  const errors = [1, 2, 3].map((journal) => errorOf([-1, 0, 0, 0].with(journal, 1)));
  assertNear(errors, [0.1025453, 0.0605887, 0.07083], 1e-5);
});

Deno.test("an unbeaten entrant has a finite rating, and no interval that the prior alone would set", () => {
  const rate = ({ first, second }) => first === "a" ? 1 : second === "a" ? 0 : 0.5;
  const { a, b } = byName(summaryAt({ entrants: { players: ["a", "b", "c"] } }, rate));
  assertNear(a.rating.mean - b.rating.mean, 400 * Math.log10(800.5 / 0.5), 1e-6);
  assert.equal(a.rating.high, null);
});

Deno.test("in a gauntlet, ratings differ as the log odds against the one opponent do", () => {
  const rates = { a: 0.8, b: 0.3 };
  const summary = summaryAt(
    { entrants: { hero: ["h"], monsters: ["a", "b"] } },
    ({ monsters }) => rates[monsters],
  );
  const { a, b } = byName(summary, 1);
  assertNear([b.rating.mean - a.rating.mean, a.rating.mean + b.rating.mean], [
    eloOf(0.8) - eloOf(0.3),
    3000,
  ], 1.5);
  assert.equal(byName(summary).h.rating, undefined);
});

Deno.test("a two-sided game gives back the strengths that made it, whatever a side is worth", () => {
  const strength = { a: 300, b: 500, x: 100, y: 250, z: 400 };
  const summary = summaryAt(
    { entrants: { hero: ["a", "b"], monsters: ["x", "y", "z"] } },
    ({ hero, monsters }) => 1 / (1 + 10 ** ((strength[monsters] - strength[hero]) / 400)),
  );
  const rows = { ...byName(summary, 0), ...byName(summary, 1) };
  assertNear([..."abxyz"].map((name) => rows[name].rating.mean), [1400, 1600, 1350, 1500, 1650], 5);
});

Deno.test("rock, paper and scissors get a third each, and are reported as a cycle and a tie", () => {
  const summary = summaryAt({ entrants: { players: Object.keys(BEATS) } }, throwOf);
  const { rows, cycles } = summary.standings[0];
  assertNear(
    rows.flatMap(({ nash }) => [nash.weight, nash.average]),
    rows.flatMap(() => [1 / 3, 0.5]),
    1e-6,
  );
  assert.deepEqual(rows.map(({ place }) => place), ["=1", "=1", "=1"]);
  assert.deepEqual(cycles, [["rock", "scissors", "paper"]]);
  assert.match(
    summary.findings.join(" "),
    /rock beats scissors, which beats paper, which beats rock/,
  );
});

Deno.test("with rock entered twice each rock gets a sixth, and no Nash average changes", () => {
  const rows = byName(
    summaryAt({ entrants: { players: [...Object.keys(BEATS), "rock2"] } }, throwOf),
  );
  const nash = ["rock", "rock2", "paper", "scissors"].map((name) => rows[name].nash);
  assertNear(nash.map(({ weight }) => weight), [1 / 6, 1 / 6, 1 / 3, 1 / 3], 1e-6);
  assertNear(nash.map(({ average }) => average), [0.5, 0.5, 0.5, 0.5], 1e-6);
  assert.ok(rows.paper.rating.low > rows.scissors.rating.high, "ratings are swayed");
});

Deno.test("of many equilibria, the one with the greatest entropy is chosen", () => {
  // Any mix of the first two with at most a third on the first holds the last one off.
  const weights = nashAverages([[0, 0, -0.4], [0, 0, 0.2], [0.4, -0.2, 0]]).map((one) =>
    one.weight
  );
  assertNear(weights, [1 / 3, 2 / 3, 0], 1e-5);
});

Deno.test("nobody gains against the equilibrium of a random game, with one side or two", async () => {
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 2, max: 9 }),
      fc.boolean(),
      fc.boolean(),
      (seed, size, coarse, sided) => {
        const random = new Random(seed);
        const sides = Array.from({ length: size }, (_, at) => sided ? at % 2 : 0);
        const draws = matrixOf(size, size, () => coarse ? random.below(2) / 2 : random.next() / 2);
        const game = matrixOf(
          size,
          size,
          (i, j) => sided && sides[i] === sides[j] ? 0 : draws[i][j] - draws[j][i],
        );
        const groups = [...Map.groupBy(nashAverages(game, sides), (_, at) => sides[at]).values()];
        for (const own of groups) assertNear(sum(own.map(({ weight }) => weight)), 1);
        assertNear(
          sum(groups.map((own) => Math.max(...own.map(({ average }) => average)))),
          0,
          1e-6,
        );
      },
    ),
    { seed: 3, numRuns: 80 },
  );
});
