import { measureAfresh } from "./confirm.ts";
import { choiceAlong, speedAt } from "./problem.ts";
import type { Gauge, Sample } from "./sample.ts";
import type { Outcome } from "./search.ts";
import { bestAlong, missOf } from "./solve.ts";
import { judge } from "./verdict.ts";

/** The most other speeds that are measured for one goal. */
const MOST_TRIES = 3;

/**
 * A free speed that missed when measured has become evidence, so its goal is fitted again and
 * another speed measured on fresh rounds. The formula's answer and its measurement stay as they are.
 */
export async function mendFreeSpeeds(outcome: Outcome, gauge: Gauge): Promise<Outcome> {
  const { evidence, answer, measured } = outcome;
  const { problem } = evidence;
  const { formula, goals, chained } = problem;
  if (!formula) return outcome;
  let { free } = answer;
  const samples = [...measured.free];
  for (const [goal, { target }] of goals.entries()) {
    const gap = ({ mean }: Sample): number => Math.abs(mean - target);
    const tried = [speedAt(formula, free, goal)];
    while (tried.length <= MOST_TRIES && judge(problem, goal, samples[goal]) === "missed") {
      const speed = bestAlong(evidence, free, goal);
      const choice = choiceAlong(problem, free, goal, speed);
      if (tried.includes(speed) || missOf(evidence, goal, choice, 1) > 1) break;
      tried.push(speed);
      // In a campaign, a stage's speed changes every later stage too.
      const changed = chained ? [...goals.keys()].slice(goal) : [goal];
      const probes = changed.map((goal) => ({ goal, choice }));
      const fresh = await measureAfresh(evidence, gauge, probes, evidence.freshRounds());
      if (!(gap(fresh[0]) < gap(samples[goal]))) continue;
      free = choice;
      samples.splice(goal, fresh.length, ...fresh);
    }
  }
  return { ...outcome, answer: { ...answer, free }, measured: { ...measured, free: samples } };
}
