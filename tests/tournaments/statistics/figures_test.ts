import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Random } from "../../../arenas/random.ts";
import { madeUpRun } from "../../../benchmarks/evidence/simulated_run.ts";
import { Cube } from "../../../tournaments/statistics/cube.ts";
import { criticalValue } from "../../../tournaments/statistics/distributions.ts";
import { summarize } from "../../../tournaments/statistics/summarize.ts";
import { assertNear, mean, sum, summaryAt } from "./helpers.ts";

const ONE = { hero: ["h"], monsters: ["m"] };
const names = (count) => Array.from({ length: count }, (_, at) => `m${at}`);

/** The textbook cluster-robust mean of weighted observations. */
function clustered(observations) {
  const weight = sum(observations.map((one) => one.weight));
  const centre = sum(observations.map((one) => one.weight * one.time)) / weight;
  const clusters = [...Map.groupBy(observations, ({ round }) => round).values()]
    .map((all) => sum(all.map((one) => one.weight * (one.time - centre))));
  const n = clusters.length;
  const error = Math.sqrt(sum(clusters.map((x) => x * x)) * n / (n - 1)) / weight;
  return [centre, centre + criticalValue(n - 1) * error];
}

Deno.test("every pool agrees with a plain clustered mean, with weights and forfeits", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 3 }), fc.boolean(), (seed, teams, faulty) => {
      const random = new Random(seed);
      const weights = { a: 0.2, b: 0.8 };
      const hero = Object.entries(weights).map(([name, weight]) => ({ name, weight }));
      const observations = [];
      const experiment = {
        entrants: { hero, monsters: names(teams) },
        vary: { level: [1, 2] },
        rounds: 30,
      };
      const summary = summarize(madeUpRun(experiment, ({ entrants, vary }, round) => {
        if (faulty && random.chance(0.2)) return { offender: random.below(2) };
        const time = round % 7 + random.next();
        const labels = [entrants.hero, entrants.monsters, String(vary.level)];
        observations.push({ labels, round, time, weight: weights[entrants.hero] });
        return { time };
      }));
      for (const { where, metrics: { time } } of [...summary.matchups, ...summary.pools]) {
        const inside = observations.filter(({ labels }) =>
          where.every((value, at) =>
            value === null || summary.dimensions[at].labels[value] === labels[at]
          )
        );
        assertNear([time.mean, time.high], clustered(inside));
      }
    }),
    { seed: 2, numRuns: 25 },
  );
});

Deno.test("matchups that share all their luck are no more certain pooled than alone", () => {
  const { pools: [all], matchups: [one] } = summaryAt(
    { entrants: { ...ONE, monsters: names(9) } },
    () => 0.3,
  );
  assertNear(Object.values(all.metrics.cleared), Object.values(one.metrics.cleared));
});

Deno.test("a matchup's figures do not change when others join it, though pieces get shorter", () => {
  const figures = (monsters) => {
    const random = new Random(1);
    const experiment = { entrants: { hero: ["h"], monsters }, rounds: 70_000 };
    const run = madeUpRun(experiment, () => ({ won: random.below(2), time: random.next() }));
    return summarize(run).matchups[0];
  };
  assert.deepEqual(figures(names(2)), figures(names(1)));
});

Deno.test("the cube finds matchups and margins, with the speed where it is shared", () => {
  const summary = summaryAt(
    { entrants: { hero: ["h"], monsters: ["a", "b"] }, vary: { level: [1, 2] } },
    ({ monsters, level }) => (monsters === "a" ? 0.8 : 0.6) / level,
  );
  const cube = new Cube(summary);
  const places = [{}, { hero: "h" }, { level: 2 }, { monsters: "b" }, { monsters: "a", level: 2 }];
  assertNear(places.map((at) => cube.at(at).metrics.cleared.mean), [0.525, 0.525, 0.35, 0.45, 0.4]);
  assert.deepEqual([cube.at({ level: 2 }).derived, cube.at({}).derived], [{ speed: 3 }, {}]);
  assert.equal(cube.at({ level: 9 }), undefined);
});

Deno.test("with many dimensions, every pool that fixes one or two is still there", () => {
  const vary = Object.fromEntries([..."abcde"].map((name) => [name, [0, 1]]));
  const cube = new Cube(summaryAt({ entrants: ONE, vary, rounds: 100 }, ({ a, e }) => (a + e) / 4));
  assertNear(cube.at({ a: 1, e: 1 }).metrics.cleared.mean, 0.5);
  assert.equal(cube.at({ a: 1, b: 1, c: 1 }), undefined);
});

Deno.test("a campaign's stage is rated among the rounds that reached it", () => {
  const passed = [0, 0, 0, 0, 0, 0, 1, 1, 1, 2];
  const run = madeUpRun(
    { entrants: ONE, stages: 4, rounds: 100 },
    (_, round) => ({ stagesPassed: passed[round % 10] }),
  );
  const { matchups: [{ stages }], findings } = summarize(run);
  assert.deepEqual(
    stages.map(({ reached, cleared }) => [reached, cleared.mean]),
    [[1, 0.4], [0.4, 0.25], [0.1, 0], [0, null]],
  );
  assert.match(findings.join(" "), /stage 3 was cleared least often.*No round reached stage 4/);
});

Deno.test("spread and survival agree with sorting the rounds and with Kaplan-Meier", () => {
  const random = new Random(4);
  const rounds = Array.from({ length: 5000 }, () => {
    const [caught, cleared] = [-40 * Math.log(random.next()), random.between(20, 150)];
    const time = Math.min(caught, cleared, 100);
    return { time, won: +(time === cleared), timedOut: +(time === 100) };
  });
  const run = madeUpRun({ entrants: ONE, rounds: rounds.length }, (_, round) => rounds[round]);
  const { spread } = summarize(run).matchups[0];
  const sorted = rounds.toSorted((a, b) => a.time - b.time);
  for (
    const [name, share] of Object.entries({ p5: 0.05, q1: 0.25, median: 0.5, q3: 0.75, p95: 0.95 })
  ) {
    assertNear(spread[name] / sorted[share * 5000].time, 1, 0.02);
  }
  assert.deepEqual([spread.min, spread.max, spread.step], [sorted[0].time, 100, 2]);
  spread.shares.forEach((share, bin) => {
    const end = (bin + 1) * spread.step;
    assertNear(
      share,
      mean(rounds.map(({ time }) => +(time >= end - spread.step && time < end))),
      1e-4,
    );
    const survival = sorted.reduce(
      (alive, { time, won, timedOut }, at) =>
        time < end && !won && !timedOut ? alive * (1 - 1 / (5000 - at)) : alive,
      1,
    );
    assertNear(spread.survival[bin], survival, 1e-3);
  });
  // Were the other endings counted as defeats or as survivals, this would not be the true curve.
  assertNear(spread.survival[39], Math.exp(-80 / 40), 0.015);
});

Deno.test("a pool of sure wins and sure losses allows for a rare round that turns them all", () => {
  const summary = summaryAt(
    { entrants: ONE, vary: { level: [0, 1, 2, 3] }, rounds: 20 },
    ({ level }) => level % 2,
  );
  const { low, high } = new Cube(summary).at({}).metrics.cleared;
  assertNear([low, high], [0.5 - 0.1611 / 2, 0.5 + 0.1611 / 2], 1e-4);
});
