import assert from "node:assert/strict";
import { alternativeTo, intervalsOf } from "../../../../tournaments/tuning/search/leeway.ts";
import { culpritsOf, obstacleTo } from "../../../../tournaments/tuning/search/obstacles.ts";
import { search } from "../../../../tournaments/tuning/search/search.ts";
import { intervalOf, judge } from "../../../../tournaments/tuning/search/verdict.ts";
import { falling, gaugeOf, knob, plainProblem, speedOf, speedProblem } from "./synthetic.ts";

const smooth = falling(2.9, 0.35);
const HIDDEN = [1.93, 0.237];

/** Searches five levels whose rate is `rateAt(speed, goal)`. By default the targets are HIDDEN's. */
async function fitSpeeds(rateAt, { hidden = HIDDEN, targets, shared, cap, ...play } = {}) {
  const layout = speedProblem(undefined, { shared, cap });
  const truth = (goal, choice) => rateAt(speedOf(layout, choice, goal), goal);
  targets ??= layout.goals.map((_, goal) => truth(goal, { values: hidden }));
  return await fitted(speedProblem(targets, { shared, cap }), truth, play);
}

async function fitted(problem, truth, play) {
  const gauge = gaugeOf(truth, play);
  const outcome = await search(problem, gauge);
  const { evidence, answer, measured } = outcome;
  const missBy = (choice) =>
    Math.max(...problem.goals.map(({ target }, goal) => Math.abs(truth(goal, choice) - target)));
  return {
    ...outcome,
    gauge,
    missBy,
    verdicts: measured.fitted.map((sample, goal) => judge(problem, goal, sample)),
    obstacle: (goal) => obstacleTo(evidence, goal, answer),
  };
}

const SHAPES = {
  "a smooth fall": [smooth],
  "a response that rises before it falls": [(x) => smooth(x) * (1 - falling(1.2, 0.15)(x))],
  "a jump between two levels": [(x) => smooth(x) * (x > 2.75 ? 0.8 : 1)],
  "a ripple of two points": [(x) => smooth(x + 0.02 * Math.sin(37 * x))],
  "a fall within a hundredth of the bounds": [falling(2.3, 0.02), { hidden: [2.25, 0.013] }],
  "a level on a narrow spike": [
    (x) => x > 4.05 ? 0 : falling(3.6, 0.3)(x) + Math.max(0, 0.3 - 8 * Math.abs(x - 4)),
    { hidden: [2.43, 0.311] },
  ],
  "a game in which every setting has the same luck": [smooth, { paired: 1 }],
  "a curve for each stage": [(x, goal) => falling(2.6 + goal / 10, 0.3)(x), { shared: false }],
};

for (const [shape, [rateAt, options]] of Object.entries(SHAPES)) {
  Deno.test(`hidden speeds are recovered to within two points of ${shape}`, async () => {
    const { answer, missBy, verdicts } = await fitSpeeds(rateAt, options);
    assert.ok(missBy(answer.fitted) <= 0.02, `${answer.fitted.values}`);
    assert.deepEqual(new Set(verdicts), new Set(["reached"]));
  });
}

Deno.test("a five-level fit takes under a tenth of a 20 x 20 grid's rounds, in few waves", async () => {
  const { gauge } = await fitSpeeds(smooth);
  assert.ok(gauge.rounds() < 20 * 20 * 5 * 2000 / 10 / 3, `${gauge.rounds()} rounds`);
  assert.ok(new Set([...gauge.played.values()].map(({ first }) => first)).size <= 8);
});

Deno.test("a spike just past the last level does not make a fit dear", async () => {
  const rateAt = (x) => x > 4 ? 0 : falling(3.6, 0.3)(x) + Math.max(0, 0.3 - 3 * (4 - x));
  let rounds = 0;
  for (let seed = 1; seed <= 8; seed++) {
    rounds += (await fitSpeeds(rateAt, { hidden: [2.75, 0.2], seed })).gauge.rounds();
  }
  assert.ok(rounds / 8 < 80_000, `${rounds / 8} rounds`);
});

Deno.test("the answer is measured as printed, on fresh rounds, to half the tolerance", async () => {
  const { gauge, answer, measured } = await fitSpeeds(smooth);
  for (const value of answer.fitted.values) assert.match(String(value), /^\d(\.\d{1,4})?$/);
  for (const [key, { first, rounds }] of gauge.played) {
    if (first === measured.first) assert.deepEqual(JSON.parse(key)[2], answer.fitted);
    else assert.ok(first + rounds <= measured.first);
  }
  for (const sample of measured.fitted) {
    const { low, high } = intervalOf(sample, true);
    assert.ok((high - low) / 2 < 0.01);
  }
});

Deno.test("the fitted values' intervals hold the hidden ones, and are narrow", async () => {
  let held = 0;
  for (let seed = 1; seed <= 10; seed++) {
    const { evidence, answer } = await fitSpeeds(smooth, { seed, paired: seed % 2 });
    const intervals = intervalsOf(evidence, answer.fitted);
    held += intervals.filter(([low, high], at) => low <= HIDDEN[at] && HIDDEN[at] <= high).length;
    assert.ok(intervals[0][1] - intervals[0][0] < 0.3, `${intervals[0]}`);
    assert.equal(alternativeTo(evidence, answer.fitted), undefined);
  }
  assert.ok(held >= 19, `${held} of 20`);
});

Deno.test("the bands hold the truth where a response levels off, short of the first level", async () => {
  const rateAt = (x) => smooth(x) * (1 - x / 30);
  let held = 0;
  for (let seed = 1; seed <= 10; seed++) {
    const { evidence } = await fitSpeeds(rateAt, { seed });
    for (const gap of [0.2, 0.4, 0.6, 0.8]) {
      const speed = Math.max(0.5, evidence.focusOf(0)[0] - gap);
      const { mean, error } = evidence.predict(0, { values: [speed, 0] });
      if (Math.abs(mean - rateAt(speed)) <= 1.96 * error) held++;
    }
  }
  assert.ok(held >= 35, `${held} of 40`);
});

Deno.test("a zigzag is missed by the formula and met by free speeds", async () => {
  const fit = await fitSpeeds(smooth, { targets: [0.9, 0.5, 0.8, 0.4, 0.7] });
  assert.ok(fit.verdicts.includes("missed"));
  assert.equal(fit.obstacle(1).kind, "conflict");
  assert.ok(fit.missBy(fit.answer.free) <= 0.02);
});

Deno.test("the one stage that breaks the formula is named, with a line through the rest", async () => {
  const targets = [1, 2, 3, 4, 5].map((level) => smooth(HIDDEN[0] + level * HIDDEN[1]));
  const rateAt = (x, goal) => smooth(goal === 2 ? x + 0.6 : x);
  const { evidence } = await fitSpeeds(rateAt, { targets, shared: false });
  const { goals, rest } = culpritsOf(evidence);
  assert.deepEqual(goals, [2]);
  assert.ok(Math.abs(rest.values[0] + 3 * rest.values[1] - 2.641) < 0.05);
});

Deno.test("a target above the whole response is out of range", async () => {
  const fit = await fitSpeeds((x) => 0.8 * smooth(x), { targets: [0.95, 0.7, 0.6, 0.5, 0.35] });
  assert.equal(fit.obstacle(0).kind, "range");
  assert.ok(Math.abs(fit.measured.free[0].mean - 0.8) < 0.025);
});

Deno.test("a target that the response jumps past lies in a gap", async () => {
  const problem = plainProblem([knob("x", 0, 4, 1)], [0.5]);
  const fit = await fitted(problem, (_, { values: [x] }) => x < 1.7 ? 0.8 : 0.3);
  assert.deepEqual([fit.verdicts, fit.obstacle(0).kind], [["missed"], "gap"]);
});

Deno.test("levels past the cap cannot have different targets", async () => {
  const fit = await fitSpeeds(smooth, { cap: 3, targets: [0.9, 0.8, 0.65, 0.5, 0.35] });
  assert.deepEqual(fit.obstacle(4), { kind: "twin", other: 2 });
});

Deno.test("a whole number is the nearest one, even where none is near enough", async () => {
  const problem = plainProblem([knob("attack", 0, 12, 2, true)], [0.5]);
  for (let seed = 1; seed <= 5; seed++) {
    const fit = await fitted(problem, (_, { values: [x] }) => falling(5.4, 2)(x), { seed });
    assert.deepEqual([fit.answer.fitted.values, fit.obstacle(0).kind], [[5], "gap"]);
  }
});

Deno.test("on a plateau another answer is offered", async () => {
  const { evidence, answer, verdicts } = await fitSpeeds(() => 0.5);
  assert.deepEqual(new Set(verdicts), new Set(["reached"]));
  assert.notEqual(alternativeTo(evidence, answer.fitted), undefined);
});

Deno.test("two rules that are no speed formula are fitted together", async () => {
  const truth = (goal, { values: [a, b] }) => smooth(a * b + goal * b / 2);
  const targets = [0, 1, 2].map((goal) => truth(goal, { values: [3, 0.8] }));
  const fit = await fitted(plainProblem([knob("a", 1, 5, 2), knob("b", 0, 2, 1)], targets), truth);
  assert.ok(fit.missBy(fit.answer.fitted) <= 0.02);
});

Deno.test("of two answers, the one whose rounds do not time out is taken", async () => {
  const timeouts = (_, { values: [x] }) => x < 1.5 ? 1 - x / 1.5 : 0;
  const truth = (goal, choice) => (1 - timeouts(goal, choice)) * smooth(choice.values[0]);
  const fit = await fitted(plainProblem([knob("x", 0, 5, 0.7)], [0.5]), truth, { timeouts });
  assert.ok(Math.abs(fit.answer.fitted.values[0] - 2.9) < 0.05);
});

Deno.test("a mean that is no rate is fitted in its own units", async () => {
  const problem = plainProblem([knob("x", 0.5, 8, 1)], [30], { tolerance: 0.6, rate: false });
  const outcome = (mean, luck) => mean * luck.between(0, 2);
  const fit = await fitted(problem, (_, { values: [x] }) => 100 / x, { outcome });
  assert.ok(fit.missBy(fit.answer.fitted) <= 0.6);
});
