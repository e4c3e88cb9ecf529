import type { Evidence } from "./evidence.ts";
import { distance, FINEST, latticeOf, snap } from "./lattice.ts";
import { minimize } from "./minimize.ts";
import { type Choice, choiceAlong, type Span, speedAt } from "./problem.ts";
import { axisLattice, missOf, startsOf } from "./solve.ts";

/** Standard errors of doubt in an interval. It is above 1.96 since every goal must pass at once. */
const DOUBT = 2.2;

/** An answer this far away, as a share of some knob's bounds, is another answer. */
const FAR_AWAY = 0.2;

/** How far, in tolerances, a choice is from possibly fitting every goal as well as `answer` does. */
function shortfall(evidence: Evidence, answer: Choice, goals: readonly number[], doubt: number) {
  const allowed = goals.map((goal) => missOf(evidence, goal, answer));
  return (choice: Choice): number =>
    Math.max(...goals.map((goal, at) => missOf(evidence, goal, choice, doubt) - allowed[at]));
}

/** For each knob, the range of values that the evidence cannot show to fit worse than the answer. */
export function intervalsOf(evidence: Evidence, answer: Choice): Span[] {
  const { knobs, goals } = evidence.problem;
  const lattices = knobs.map((knob) => latticeOf(knob, FINEST / 4));
  const excess = shortfall(evidence, answer, [...goals.keys()], DOUBT);
  const open = [answer.values, ...startsOf(evidence).filter((values) => excess({ values }) <= 0)];
  return knobs.map(({ low, high }, knob) => {
    const [least, most] = [1, -1].map((sign) => {
      const costOf = (values: readonly number[]): number =>
        sign * values[knob] / (high - low) + 2 * Math.max(0, excess({ values }));
      return minimize(lattices, costOf, open).point[knob];
    });
    return [Math.min(least, answer.values[knob]), Math.max(most, answer.values[knob])];
  });
}

/** The speeds around a choice's own that might suit one goal as well, from lowest to highest. */
export function speedsAround(evidence: Evidence, choice: Choice, goal: number): number[] {
  const { problem } = evidence;
  const lattice = axisLattice(problem);
  const excess = shortfall(evidence, choice, [goal], DOUBT);
  const own = speedAt(problem.formula!, choice, goal);
  const [below, above] = [-1, 1].map((sign) => {
    const speeds = [own];
    for (;;) {
      const next = snap(lattice, speeds.at(-1)! + sign * lattice.step);
      const moves = sign * (next - speeds.at(-1)!) > 0;
      if (!moves || excess(choiceAlong(problem, choice, goal, next)) > 0) return speeds;
      speeds.push(next);
    }
  });
  return [...below.toReversed(), ...above.slice(1)];
}

/** Values far from the answer's that are predicted to fit about as well, if there are any. */
export function alternativeTo(evidence: Evidence, answer: Choice): readonly number[] | undefined {
  const { knobs, goals } = evidence.problem;
  const excess = shortfall(evidence, answer, [...goals.keys()], 0);
  const costOf = (values: readonly number[]): number =>
    Math.max(0, excess({ values })) +
    20 * Math.max(0, FAR_AWAY - distance(knobs, values, answer.values));
  const lattices = knobs.map((knob) => latticeOf(knob, FINEST / 10));
  const { point, cost } = minimize(lattices, costOf, startsOf(evidence));
  return cost < 0.25 && distance(knobs, point, answer.values) > 0 ? point : undefined;
}
