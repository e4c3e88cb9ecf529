import type { Evidence } from "./evidence.ts";
import {
  decimalLattice,
  evenlySpaced,
  FINEST,
  type Lattice,
  latticeOf,
  scatter,
} from "./lattice.ts";
import { minimize, type Optimum } from "./minimize.ts";
import { type Choice, choiceAlong, type Knob, type Problem, speedAt } from "./problem.ts";
import { timeoutLimit } from "./verdict.ts";

/** How to read the evidence when choosing. */
export interface Outlook {
  /** Gives each prediction the benefit of this many standard errors. At 0, doubt counts against it. */
  readonly hope?: number;
  /** Goals to leave out. */
  readonly without?: readonly number[];
}

/** Ever finer roundings of an answer, as steps across a knob's bounds. */
const ROUNDINGS = [FINEST / 100, FINEST / 10];

/** What a rounder answer may cost for each goal: a miss of an eighth of the tolerance. */
const ROUNDING_ALLOWANCE = 1 / 64;

/**
 * What changing the rules costs, so that the least change wins among answers that fit alike. With
 * more knobs than goals it picks the answer, and keeps a calibrated player like the one it began as.
 */
const [WEAK_PULL, STRONG_PULL] = [0.1, 10];

type Values = readonly number[];
type Cost = (values: Values) => number;

/** How far a choice is predicted to be from a goal's target, in tolerances. */
export function missOf(evidence: Evidence, goal: number, choice: Choice, hope: number = 0): number {
  const { target, tolerance } = evidence.problem.goals[goal];
  const { mean, error } = evidence.predict(goal, choice);
  return Math.max(0, Math.abs(mean - target) - hope * error) / tolerance;
}

/** The greatest of a choice's misses. */
export function worstMiss(evidence: Evidence, choice: Choice, outlook: Outlook = {}): number {
  const { hope, without } = outlook;
  return Math.max(
    ...evidence.problem.goals.map((_, goal) =>
      without?.includes(goal) ? 0 : missOf(evidence, goal, choice, hope)
    ),
  );
}

/** One goal's expected squared miss, in tolerances. A place where rounds time out costs one more. */
function goalCost(evidence: Evidence, goal: number): (choice: Choice, hope?: number) => number {
  const { target, tolerance } = evidence.problem.goals[goal];
  const limit = timeoutLimit(evidence.problem, goal);
  const wary = evidence.readings(goal).some(({ sample }) => sample.timeouts > limit);
  return (choice, hope = 0) => {
    const { mean, error } = evidence.predict(goal, choice);
    const miss = Math.max(0, Math.abs(mean - target) - hope * error);
    // With hope, the plain miss still breaks ties among the many choices that might be exact.
    const rest = hope ? (mean - target) / 8 : 0.6 * error;
    const stalls = wary && evidence.nearest(goal, choice)!.timeouts > limit;
    return (miss * miss + rest * rest) / (tolerance * tolerance) + (stalls ? 1 : 0);
  };
}

/** Values from which to look for an answer: a spread over the bounds, and all that were played. */
export function startsOf(evidence: Evidence): Values[] {
  const { knobs } = evidence.problem;
  const spread = scatter(knobs.map((knob) => latticeOf(knob)), Math.min(400, 150 * knobs.length));
  return [knobs.map((knob) => knob.current), ...evidence.tried, ...spread];
}

/**
 * The values that are predicted to fit best, as round as they can be at almost no cost. That is by
 * least squares, unless only sharing the misses evenly would keep every goal within tolerance.
 */
export function bestChoice(evidence: Evidence, outlook: Outlook = {}): Choice {
  const { knobs, goals } = evidence.problem;
  const costs = goals.map((_, goal) => goalCost(evidence, goal))
    .filter((_, goal) => !outlook.without?.includes(goal));
  const solve = (costOf: Cost, starts: readonly Values[], steps: number = FINEST): Optimum =>
    minimize(knobs.map((knob) => latticeOf(knob, steps)), costOf, starts);
  const costBy = (combine: (sum: number, cost: number) => number, pull: number): Cost => (values) =>
    costs.reduce((sum, cost) => combine(sum, cost({ values }, outlook.hope)), 0) +
    pull * changeOf(knobs, values);
  const worst = ({ point }: Optimum): number => worstMiss(evidence, { values: point }, outlook);

  const starts = [...startsOf(evidence), ...formulaThroughFreeSpeeds(evidence, outlook)];
  let costOf = costBy(add, knobs.length > goals.length ? STRONG_PULL : WEAK_PULL);
  let best = solve(costOf, starts);
  let allowance = ROUNDING_ALLOWANCE * costs.length;
  if (knobs.length > goals.length && worst(best) > 0.5) {
    costOf = costBy(add, WEAK_PULL);
    best = solve(costOf, [best.point, ...starts]);
  }
  if (worst(best) > 0.6 && worst(best) < 2.5) {
    const worstCost = costBy(Math.max, WEAK_PULL);
    const even = solve(worstCost, [best.point]);
    if (worst(even) < 1) [best, costOf, allowance] = [even, worstCost, ROUNDING_ALLOWANCE];
  }
  for (const steps of outlook.hope ? [] : ROUNDINGS) {
    const round = solve(costOf, [best.point], steps);
    if (round.cost <= best.cost + allowance) return { values: round.point };
  }
  return { values: best.point };
}

function add(a: number, b: number): number {
  return a + b;
}

/** The squared distance from the values before tuning, in shares of the bounds. */
function changeOf(knobs: readonly Knob[], values: Values): number {
  return knobs.reduce((sum, { low, high, current }, knob) => {
    const change = (values[knob] - current) / (high - low);
    return sum + change * change;
  }, 0);
}

/** The straight line through each goal's own best speed: a start that a steep response needs. */
function formulaThroughFreeSpeeds(evidence: Evidence, outlook: Outlook): Values[] {
  const { formula, knobs, goals, chained } = evidence.problem;
  if (!formula || chained || formula.knobs.length < knobs.length) return [];
  const values = knobs.map((knob) => knob.current);
  const speeds = goals.map((_, goal) => bestAlong(evidence, { values }, goal, outlook.hope));
  const distance = (line: readonly number[]): number =>
    speeds.reduce((sum, speed, goal) => {
      const gap = outlook.without?.includes(goal) ? 0 : formula.speedOf(line, goal) - speed;
      return sum + gap * gap;
    }, 0);
  return [minimize(knobs.map((knob) => latticeOf(knob)), distance, [values]).point];
}

/** The values that the first axis of a response may take: speeds, or else the first knob's. */
export function axisLattice({ formula, knobs }: Problem, steps: number = FINEST): Lattice {
  return formula ? decimalLattice(formula.range, steps) : latticeOf(knobs[0], steps);
}

/** The place on a goal's first axis that suits it best, with all else as in `from`. */
export function bestAlong(evidence: Evidence, from: Choice, goal: number, hope?: number): number {
  const { problem } = evidence;
  const lattice = axisLattice(problem);
  const cost = goalCost(evidence, goal);
  const starts = [
    ...evenlySpaced(lattice, evidence.focusOf(goal), 60),
    ...evidence.readings(goal).map(({ point }) => point[0]),
  ];
  const costOf = ([x]: readonly number[]): number =>
    cost(choiceAlong(problem, from, goal, x), hope);
  return minimize([lattice], costOf, starts.map((x) => [x])).point[0];
}

/**
 * A speed of its own for each goal that it would bring nearer by half the tolerance. If the formula
 * suits every goal this is `answer` itself, so that nothing more is played.
 */
export function freeChoice(evidence: Evidence, answer: Choice, hope?: number): Choice {
  const { problem } = evidence;
  if (!problem.formula || worstMiss(evidence, answer) <= 0.95) return answer;
  let free = answer;
  for (let goal = 0; goal < problem.goals.length; goal++) {
    const kept = missOf(evidence, goal, free);
    if (kept <= 0.5) continue;
    const speed = bestAlong(evidence, free, goal, hope);
    const own = choiceAlong(problem, free, goal, speed);
    const differs = speed !== speedAt(problem.formula, free, goal);
    if (differs && missOf(evidence, goal, own, hope) < kept - 0.5) free = own;
  }
  return free;
}
