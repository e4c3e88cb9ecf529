import type { Evidence } from "./evidence.ts";
import { distance, latticeOf, scatter, snap } from "./lattice.ts";
import { bestChoice, worstMiss } from "./solve.ts";
import { SURVEY_ROUNDS } from "./trace.ts";

/** For each wave after the survey: how many contenders it plays, and its share of precise rounds. */
const HEATS = [[16, 1 / 64], [12, 1 / 32], [8, 1 / 16]] as const;

/** Surveys the whole box, then plays ever fewer of the choices that might be best, ever longer. */
export async function narrowDown(evidence: Evidence): Promise<void> {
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
    await play(contenders(evidence, cloud, count), (goal) => share * evidence.preciseRounds(goal));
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
