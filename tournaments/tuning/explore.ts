import type { Evidence } from "./evidence.ts";
import type { Reading } from "./fit_response.ts";
import { distance, evenlySpaced, latticeOf, scatter, snap } from "./lattice.ts";
import {
  type Choice,
  choiceAlong,
  currentChoice,
  leadGoals,
  type Span,
  spansOf,
} from "./problem.ts";
import type { Probe } from "./sample.ts";
import { axisLattice, bestChoice, worstMiss } from "./solve.ts";

const SURVEY_POINTS = 20;
const SURVEY_ROUNDS = 64;
const TRACE_POINTS = 26;

/** Learns the responses well enough to see where the answer lies, assuming nothing of their shape. */
export async function explore(evidence: Evidence): Promise<void> {
  const { problem } = evidence;
  const oneAxis = !problem.chained && spansOf(problem, 0).length === 1;
  await (oneAxis ? traceCurves(evidence) : narrowDown(evidence));
}

/** Probes of a goal at even steps along its first axis. */
export function probesAlong(
  evidence: Evidence,
  from: Choice,
  { goal, span, points, rounds }: { goal: number; span: Span; points: number; rounds: number },
): Probe[] {
  const { problem } = evidence;
  return evenlySpaced(axisLattice(problem), span, points)
    .map((x) => ({ goal, choice: choiceAlong(problem, from, goal, x), rounds }));
}

/** Surveys each curve from end to end, closes in on the part that changes, and traces that. */
async function traceCurves(evidence: Evidence): Promise<void> {
  const { problem } = evidence;
  const from = currentChoice(problem);
  const along = (goal: number, points: number, rounds: number): Probe[] =>
    probesAlong(evidence, from, { goal, span: evidence.focusOf(goal), points, rounds });

  for (let coarse = leadGoals(problem); coarse.length > 0;) {
    await evidence.gather(coarse.flatMap((goal) => along(goal, SURVEY_POINTS, SURVEY_ROUNDS)));
    coarse = coarse.filter((goal) => {
      const [low, high] = evidence.focusOf(goal);
      const focus = changingPart(evidence, goal);
      evidence.focusOn(goal, focus);
      const width = focus[1] - focus[0];
      return width < (high - low) / 4 && high - low > SURVEY_POINTS * axisLattice(problem).step;
    });
  }
  await evidence.gather(
    leadGoals(problem).flatMap((goal) => {
      const sharers = problem.goals.filter(({ curve }) => curve === problem.goals[goal].curve);
      const budget = preciseRounds(evidence, goal) * (0.75 + sharers.length / 4);
      return along(goal, TRACE_POINTS, Math.ceil(budget / TRACE_POINTS));
    }),
  );
}

/** The rounds that measure a goal to a quarter of its tolerance, where it is noisiest on target. */
function preciseRounds(evidence: Evidence, goal: number): number {
  const { rate, goals } = evidence.problem;
  const { target, tolerance } = goals[goal];
  const gap = ({ sample }: Reading): number => Math.abs(sample.mean - target);
  const near = evidence.readings(goal).sort((a, b) => gap(a) - gap(b)).slice(0, 3);
  const variances = near.map(({ sample: { error, rounds, worth } }) =>
    rate ? 0.25 * rounds / worth : error * error * rounds
  );
  const variance = variances.reduce((sum, one) => sum + one, 0) / Math.max(1, near.length);
  return Math.max(500, 16 * variance / (tolerance * tolerance));
}

/** The stretch outside which a curve stays at the value of its end, and crosses no target. */
function changingPart(evidence: Evidence, goal: number): Span {
  const { goals } = evidence.problem;
  const readings = evidence.readings(goal).sort((a, b) => a.point[0] - b.point[0]);
  const means = readings.map(({ sample }) => sample.mean);
  const slack = (Math.max(...means) - Math.min(...means)) / 25;
  const targets = goals.filter(({ curve }) => curve === goals[goal].curve);
  const flatUntil = (side: readonly Reading[]): number => {
    const end = side[0].sample;
    const leaves = side.findIndex(({ sample }) =>
      Math.abs(sample.mean - end.mean) > slack + 1.5 * (sample.error + end.error) ||
      targets.some(({ target }) => (sample.mean - target) * (end.mean - target) < 0)
    );
    return side[Math.max(0, leaves - 1)].point[0];
  };
  const [from, to] = [flatUntil(readings), flatUntil(readings.toReversed())];
  return from < to ? [from, to] : evidence.focusOf(goal);
}

/** For each wave after the survey: how many contenders it plays, and its share of precise rounds. */
const HEATS = [[16, 1 / 64], [12, 1 / 32], [8, 1 / 16]] as const;

/** Surveys the whole box, then plays ever fewer of the choices that might be best, ever longer. */
async function narrowDown(evidence: Evidence): Promise<void> {
  const { knobs, goals } = evidence.problem;
  const lattices = knobs.map((knob) => latticeOf(knob));
  const play = (field: readonly (readonly number[])[], roundsOf: (goal: number) => number) => {
    const rounds = goals.map((_, goal) => Math.ceil(roundsOf(goal)));
    return evidence.gather(field.flatMap((values) => {
      const choice = { values };
      return goals.map((_, goal) => ({ goal, choice, rounds: rounds[goal] }));
    }));
  };
  await play(scatter(lattices, 12 + 10 * knobs.length), () => SURVEY_ROUNDS);
  const cloud = scatter(lattices, 1000);
  for (const [count, share] of HEATS) {
    await play(contenders(evidence, cloud, count), (goal) => share * preciseRounds(evidence, goal));
  }
}

/** The best guess, and a spread of other values that the evidence cannot yet rule out. */
function contenders(
  evidence: Evidence,
  cloud: readonly (readonly number[])[],
  count: number,
): (readonly number[])[] {
  const { knobs } = evidence.problem;
  const best = bestChoice(evidence).values;
  // The cloud is also drawn in toward the best guess, where the contenders may be close together.
  const nearby = cloud.map((values, index) =>
    values.map((value, knob) => {
      const { low, high } = knobs[knob];
      return best[knob] + (value - (low + high) / 2) / [1, 2, 4, 10][index % 4];
    })
  ).map((values) => values.map((value, knob) => snap(latticeOf(knobs[knob]), value)));
  const pool = [...cloud.slice(0, cloud.length / 2), ...nearby]
    .map((values) => ({ values, miss: worstMiss(evidence, { values }, { hope: 1 }) }))
    .sort((a, b) => a.miss - b.miss);
  const enough = Math.max(1, pool[4 * count].miss);
  const open = pool.filter(({ miss }) => miss <= enough).map(({ values }) => values);

  const chosen = [best];
  const apart = (values: readonly number[]): number =>
    Math.min(...chosen.map((other) => distance(knobs, values, other)));
  while (chosen.length < count) {
    chosen.push(open.reduce((far, values) => apart(values) > apart(far) ? values : far));
  }
  return chosen;
}
