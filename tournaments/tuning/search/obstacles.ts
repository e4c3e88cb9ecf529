import type { Evidence } from "./evidence.ts";
import { latticeOf } from "./lattice.ts";
import { minimize } from "./minimize.ts";
import { type Answer, type Choice, pointOf } from "./problem.ts";
import { bestChoice, missOf, startsOf, worstMiss } from "./solve.ts";

/** Why one goal was missed. */
export type Obstacle =
  /** The evidence put the answer within tolerance, and the last measurement did not. */
  | { readonly kind: "narrow" }
  /** It plays just as another goal does, whatever the values, and their targets differ. */
  | { readonly kind: "twin"; readonly other: number }
  /** It could be met alone, but not together with the others. */
  | { readonly kind: "conflict" }
  /** The response passes over the target, between whole numbers or in a jump. */
  | { readonly kind: "gap"; readonly nearest: Choice }
  /** The target is beyond all that the bounds allow. */
  | { readonly kind: "range"; readonly nearest: Choice };

/** Goals without which the rest could be met, and the values that would meet them. */
export interface Culprits {
  readonly goals: readonly number[];
  readonly rest: Choice;
}

/** The most sets of goals of one size that are tried as culprits. Each takes a fit of its own. */
const MOST_SETS = 30;

/** What stands between a goal and its target. */
export function obstacleTo(evidence: Evidence, goal: number, { fitted, free }: Answer): Obstacle {
  const { problem } = evidence;
  const { target, tolerance } = problem.goals[goal];
  if (worstMiss(evidence, fitted) <= 1) return { kind: "narrow" };
  const other = problem.goals.findIndex((twin, index) =>
    Math.abs(twin.target - target) > tolerance && areTwins(evidence, goal, index)
  );
  if (other >= 0) return { kind: "twin", other };
  if (missOf(evidence, goal, free) <= 1) return { kind: "conflict" };

  const lattices = problem.knobs.map((knob) => latticeOf(knob));
  const starts = startsOf(evidence);
  const alone = minimize(lattices, (values) => missOf(evidence, goal, { values }), starts);
  if (alone.cost <= 1 && problem.goals.length > 1) return { kind: "conflict" };
  const nearest = alone.cost < missOf(evidence, goal, free) - 0.5 ? { values: alone.point } : free;
  const above = evidence.predict(goal, nearest).mean > target;
  const passes = evidence.readings(goal).some(({ sample: { mean, error } }) =>
    above ? mean + 3 * error < target : mean - 3 * error > target
  );
  return { kind: passes ? "gap" : "range", nearest };
}

function areTwins({ problem }: Evidence, a: number, b: number): boolean {
  const corner = { values: problem.knobs.map(({ high }) => high) };
  return problem.goals[a].curve === problem.goals[b].curve &&
    pointOf(problem, corner, a).join() === pointOf(problem, corner, b).join();
}

/**
 * The fewest goals, up to `atMost`, that keep the others from being met. There are none if so many
 * must go that the knobs could fit any targets for those that are left.
 */
export function culpritsOf(evidence: Evidence, atMost: number = 3): Culprits | undefined {
  const { goals, knobs } = evidence.problem;
  let sets: number[][] = [[]];
  for (let size = 1; size <= Math.min(atMost, goals.length - knobs.length - 1); size++) {
    sets = sets.flatMap((set) =>
      [...goals.keys()].slice((set.at(-1) ?? -1) + 1).map((goal) => [...set, goal])
    );
    if (sets.length > MOST_SETS) break;
    const { without, rest, miss } = sets.map((without) => {
      const rest = bestChoice(evidence, { without });
      return { without, rest, miss: worstMiss(evidence, rest, { without }) };
    }).reduce((a, b) => b.miss < a.miss ? b : a);
    if (miss <= 1) return { goals: without, rest };
  }
}
