import assert from "node:assert/strict";
import { madeUpRun } from "../../../benchmarks/evidence/simulated_run.ts";
import { criticalValue } from "../../../tournaments/statistics/distributions.ts";
import { MAX_PAIRED_ENTRANTS } from "../../../tournaments/statistics/joint_means.ts";
import { summarize } from "../../../tournaments/statistics/summarize.ts";
import { assertNear, mean, sum, summaryAt } from "./helpers.ts";

/** Teams that one hero beats at these rates. */
function gauntlet(rates, more, experiment = {}) {
  const entrants = { hero: ["h"], monsters: Object.keys(rates) };
  return summaryAt({ entrants, ...experiment }, ({ monsters }) => rates[monsters], more);
}

const placesIn = ({ standings }) => standings[1].rows.map((row) => `${row.place} ${row.entrant}`);

Deno.test("each side is ordered its own way, and ties are shown as ties", () => {
  const summary = gauntlet({ easy: 0.9, a: 0.5, b: 0.5, hard: 0.1 });
  assert.deepEqual(placesIn(summary), ["1 hard", "=2 a", "=2 b", "4 easy"]);
  assert.match(
    summary.findings[0],
    /hard is best at 10\.0%.*ahead of a by 40\.0 points.*Last is easy/,
  );
});

Deno.test("overlapping ties are ranges, and no finding names a best entrant among them", () => {
  const summary = gauntlet({ a: 0.5, b: 0.51, c: 0.52 });
  assert.deepEqual(placesIn(summary), ["1–2 a", "1–3 b", "2–3 c"]);
  assert.match(summary.findings[0], /a and b are tied for first/);
});

Deno.test("a paired difference is the paired t interval, corrected for the number of pairs", () => {
  const timeOf = (team, round) =>
    (round * 37 % 101) + (team === "b" ? round % 5 : 0) + (team === "c" ? 9 : 0);
  const rank = { monsters: { metric: "time", better: "lower" } };
  const summary = gauntlet(
    { a: 0, b: 0, c: 0 },
    ({ monsters }, round) => ({ time: timeOf(monsters, round) }),
    { rank },
  );
  const gaps = Array.from({ length: 400 }, (_, round) => timeOf("a", round) - timeOf("b", round));
  const reach = criticalValue(399, 3) *
    Math.sqrt(sum(gaps.map((x) => (x - mean(gaps)) ** 2)) / 399 / 400);
  const [{ ahead, behind, low, high, decided }] = summary.standings[1].differences;
  assert.deepEqual([ahead, behind, decided], ["a", "b", true]);
  assertNear([low, high], [-2 - reach, -2 + reach]);
});

Deno.test("entrants whose rounds are the same differ by nothing, not by a rounding", () => {
  const experiment = {
    entrants: { hero: ["g", "h", "i"], monsters: ["a", "a+b"] },
    rank: { monsters: { metric: "time", better: "lower" } },
    ladders: { monsters: ["a+b", "a"] },
    rounds: 300,
  };
  const times = { g: 0.1, h: 0.7, i: 1e3 / 3 };
  const summary = summarize(
    madeUpRun(
      experiment,
      ({ entrants }, round) => ({ time: times[entrants.hero], won: round % 2 }),
    ),
  );
  const { differences: [difference], contributions: [{ change }] } = summary.standings[1];
  assert.deepEqual([difference.mean, difference.decided, change.decided, summary.flags], [
    0,
    false,
    false,
    [],
  ]);
});

Deno.test("a fault is the offender's loss in standings, and makes no level easy elsewhere", () => {
  const summary = gauntlet(
    { sound: 0.4, buggy: 0.2 },
    ({ monsters }, round) => monsters === "buggy" && round >= 200 ? { offender: 1 } : {},
  );
  const [sound, buggy] = summary.standings[1].rows;
  assert.deepEqual([sound.entrant, sound.faults, buggy.faults, buggy.forfeits], [
    "sound",
    0,
    200,
    200,
  ]);
  assertNear([buggy.score.mean, summary.matchups[1].metrics.cleared.mean], [0.6, 0.2]);
  assert.equal(summary.standings[0].rows[0].faults, 0);
  assert.match(
    summary.flags[0].text,
    /buggy had 200 in 1 matchup.*round 200 of h vs buggy, where monsters threw up/,
  );
});

Deno.test("ranked by an amount, a forfeit scores the worst that the run saw", () => {
  const summary = gauntlet(
    { sound: 0, buggy: 0 },
    ({ monsters }, round) => monsters === "buggy" ? { offender: 1 } : { time: 10 + round % 11 },
    { rank: { monsters: { metric: "time", better: "lower" } } },
  );
  const { entrant, score } = summary.standings[1].rows[1];
  assert.deepEqual([entrant, score.mean], ["buggy", 20]);
  assert.deepEqual(summary.matchups[1].metrics.time, { mean: null, low: null, high: null });
});

Deno.test("outcomes and forfeits are shares of the same rounds, in an audience too", () => {
  const hero = [{ name: "many", weight: 0.9 }, { name: "few", weight: 0.1 }];
  const { standings } = summaryAt(
    { entrants: { hero, monsters: ["sound", "buggy"] } },
    ({ hero }) => hero === "many" ? 0.2 : 0.7,
    ({ hero, monsters }, round) =>
      hero === "many" && monsters === "buggy" && round >= 200 ? { offender: 1 } : {},
  );
  const rows = standings.flatMap(({ rows }) => rows);
  const [many, buggy] = ["many", "buggy"].map((name) => rows.find((row) => row.entrant === name));
  assertNear([many.forfeited, buggy.forfeited], [0.25, 0.45]);
  assertNear([many.outcomes.cleared, buggy.outcomes.cleared], [0.15, 0.16]);
  for (const row of rows) assertNear(row.outcomes.cleared + row.forfeited, row.score.mean);
});

Deno.test("an entrant that plays no round out has no place, however few the rounds", () => {
  const ofThree = (rates) =>
    gauntlet(rates, ({ monsters }) => monsters.startsWith("bug") ? { offender: 1 } : {}, {
      rounds: 3,
    });
  const summary = ofThree({ buggy: 0, a: 0.02, b: 1 });
  assert.deepEqual(placesIn(summary), ["=1 a", "=1 b", "– buggy"]);
  assert.match(summary.findings[0], /: a and b are tied for first.* buggy played no round out/);
  assert.deepEqual(placesIn(ofThree({ buggy: 0, a: 1 })), ["1 a", "– buggy"]);
  assert.match(ofThree({ buggy: 0, bugged: 0 }).findings[0], /: buggy and bugged played no round/);
});

Deno.test("an audience is pooled by its weights", () => {
  const hero = [{ name: "many", weight: 0.9 }, { name: "few", weight: 0.1 }];
  const summary = summaryAt(
    { entrants: { hero, monsters: ["m"] } },
    ({ hero }) => hero === "many" ? 0.2 : 0.7,
  );
  assertNear(summary.standings[1].rows[0].score.mean, 0.25);
  assertNear(summary.standings[0].rows.map(({ score }) => score.mean), [0.7, 0.2]);
  assert.match(summary.findings[1], /weighted by the audience's shares, the clear rate is 25\.0%/);
});

Deno.test("an agent's contribution compares the teams that differ in it alone", () => {
  const of = (rates) =>
    gauntlet(rates).standings[1].contributions
      .map(({ agent, basis, pairs, change }) =>
        `${agent} ${basis} ${pairs} ${change.mean.toFixed(2)}`
      );
  assert.deepEqual(
    of({ "a": 0.8, "a+b": 0.5, "a+c": 0.9, "a+b+c": 0.4, "w+x+y+z": 0 }),
    ["b added 2 -0.40", "c added 2 0.00"],
  );
  assert.deepEqual(of({ "a+b": 0.5, "a+c": 0.9 }), ["b swapped 1 -0.40", "c swapped 1 0.40"]);
  assert.deepEqual(of({ a: 0.5, b: 0.9 }), []);
});

Deno.test("a list too long to pair is still ranked, with ties that err on the wide side", () => {
  const rates = Object.fromEntries(
    Array.from({ length: MAX_PAIRED_ENTRANTS + 1 }, (_, at) => [`m${at}`, at === 7 ? 0 : 0.9]),
  );
  const { rows, differences } = gauntlet(rates, undefined, { rounds: 100 }).standings[1];
  assert.deepEqual([rows[0].entrant, rows[0].place, rows[1].place, rows[0].rating], [
    "m7",
    "1",
    "=2",
    undefined,
  ]);
  assert.equal(differences.length, MAX_PAIRED_ENTRANTS);
});

Deno.test("a round robin's seatings cancel in the standings and show as the first seat's advantage", () => {
  const summary = summaryAt(
    { entrants: { players: ["a", "b"] } },
    ({ first }) => first === "a" ? 0.8 : 0.6,
  );
  assertNear(summary.standings[0].rows.map(({ score }) => score.mean), [0.6, 0.4]);
  assertNear(summary.roundRobin.firstSeat.mean, 0.7);
  assert.match(summary.findings.join(" "), /"first" has an advantage/);
});

Deno.test("deck against deck counts only games between equal agents", () => {
  const players = ["good", "bad"].flatMap((agent) =>
    ["red", "blue"].map((deck) => ({ name: `${agent}/${deck}`, agent, equipment: { deck } }))
  );
  const { roundRobin: { equipment: [table] } } = summaryAt(
    { entrants: { players } },
    ({ first, second }) => {
      const [[agent, deck], [otherAgent]] = [first.split("/"), second.split("/")];
      return agent === otherAgent ? (deck === "red" ? 0.8 : 0.2) : +(agent === "good");
    },
  );
  assert.deepEqual([table.labels, table.sameAgent, table.matrix[0][0].mean], [
    ["red", "blue"],
    true,
    null,
  ]);
  assertNear([table.matrix[0][1].mean, table.overall[1].mean], [0.8, 0.2]);
});

Deno.test("a variant's worth is the payoff lost without it, and it stays out of the standings", () => {
  const summary = summaryAt(
    { entrants: { players: ["a", "b"] }, variants: ["dragon", "dud"] },
    ({ first }, { label }) => label === "dragon" && first === "a" ? 0.3 : 0.5,
  );
  assertNear(summary.standings[0].rows.map(({ score }) => score.mean), [0.5, 0.5]);
  const shown = summary.worths.filter(({ decided }) => decided);
  assert.deepEqual(shown.map(({ entrant, label, mean }) => [entrant, label, mean]), [[
    "a",
    "dragon",
    0.2,
  ]]);
  assert.deepEqual([summary.worths.length, summary.totalRounds], [4, 6 * 400]);
});

Deno.test("names such as __proto__ are names like any other", () => {
  const summary = summaryAt(
    { entrants: { hero: ["__proto__", "constructor"], monsters: ["__proto__"] } },
    ({ hero }) => hero === "constructor" ? 0.9 : 0.1,
  );
  assert.deepEqual(summary.standings[0].rows.map(({ entrant }) => entrant), [
    "constructor",
    "__proto__",
  ]);
  assert.deepEqual(JSON.parse(JSON.stringify(summary)), summary);
});

Deno.test("a variant with a fault gets no worth, and is flagged", () => {
  const experiment = { entrants: { players: ["a", "b"] }, variants: ["bomb", "dud"], rounds: 10 };
  const { worths, flags } = summarize(
    madeUpRun(
      experiment,
      ({ label }, round) => label === "bomb" ? { offender: 0 } : { won: round % 2 },
    ),
  );
  assert.deepEqual(worths.map(({ label }) => label), ["dud", "dud"]);
  assert.match(flags[0].text, /faults in 2 variant matchups, first without bomb/);
});
