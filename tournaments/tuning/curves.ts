import { criticalValue } from "../statistics/distributions.ts";
import type { Evidence } from "./search/evidence.ts";
import { decimalLattice, evenlySpaced, snap } from "./search/lattice.ts";
import { type Choice, choiceAlong, currentChoice, leadGoals, pointOf } from "./search/problem.ts";
import { axisLattice } from "./search/solve.ts";
import type { Curve } from "./tuning.ts";

const POINTS = 70;

/** Each curve's response along its first axis, through the answer and within what was measured. */
export function curvesOf(evidence: Evidence, answer: Choice, player?: string): Curve[] {
  const { problem } = evidence;
  const bounded = (value: number): number => problem.rate ? Math.min(1, Math.max(0, value)) : value;
  return leadGoals(problem).flatMap((goal) => {
    const levels = [...problem.goals.keys()]
      .filter((level) => problem.goals[level].curve === problem.goals[goal].curve);
    const measured = evidence.readings(goal).map(({ point }) => point[0]);
    const shown = [
      ...evidence.focusOf(goal),
      ...levels.flatMap((level) =>
        [answer, currentChoice(problem)].map((choice) => pointOf(problem, choice, level)[0])
      ),
    ];
    const [least, most] = [Math.min(...shown), Math.max(...shown)];
    // Round ends give the chart round ticks.
    const round = { ...decimalLattice([least, most], 4), low: -Infinity, high: Infinity };
    const low = Math.max(snap(round, least - round.step / 2), Math.min(...measured));
    const high = Math.min(snap(round, most + round.step / 2), Math.max(...measured));
    if (!(low < high)) return [];
    const points = evenlySpaced(axisLattice(problem), [low, high], POINTS).map((x) => {
      const { mean, error } = evidence.predict(goal, choiceAlong(problem, answer, goal, x));
      const margin = criticalValue() * error;
      return { x, mean, low: bounded(mean - margin), high: bounded(mean + margin) };
    });
    return [{ levels, player, points }];
  });
}
