import { confirm, type Confirmation } from "./confirm.ts";
import { Evidence } from "./evidence.ts";
import { mendFreeSpeeds } from "./free_speeds.ts";
import { narrowDown } from "./narrow.ts";
import { type Answer, type Problem, spansOf } from "./problem.ts";
import type { Gauge } from "./sample.ts";
import { settle } from "./settle.ts";
import { worstMiss } from "./solve.ts";
import { traceCurves } from "./trace.ts";
import { isWithin } from "./verdict.ts";

/** How a search ended. */
export interface Outcome {
  readonly evidence: Evidence;
  readonly answer: Answer;
  readonly measured: Confirmation;
  /** How many answers were measured afresh. All but the last missed, and became evidence. */
  readonly attempts: number;
}

const MOST_ATTEMPTS = 3;

/** When an answer is predicted to miss by this many tolerances, its miss is no cause to try again. */
const HOPELESS = 1.5;

/** Fits a problem and measures the answer afresh. */
export async function search(problem: Problem, gauge: Gauge): Promise<Outcome> {
  const evidence = new Evidence(problem, gauge);
  const oneAxis = !problem.chained && spansOf(problem, 0).length === 1;
  await (oneAxis ? traceCurves(evidence) : narrowDown(evidence));
  let answer = await settle(evidence);
  for (let attempts = 1;; attempts++) {
    const last = attempts === MOST_ATTEMPTS || worstMiss(evidence, answer.fitted) > HOPELESS;
    const measured = await confirm(evidence, gauge, answer, evidence.freshRounds());
    const outcome = { evidence, answer, measured, attempts };
    const met = measured.fitted.every((sample, goal) => isWithin(problem, goal, sample));
    if (met || last) return await mendFreeSpeeds(outcome, gauge);
    // Only another answer gets another try: measuring one until it passes would prove nothing.
    const next = await settle(evidence);
    const moved = next.fitted.values.join() !== answer.fitted.values.join();
    if (!moved || worstMiss(evidence, next.fitted) > 0.95) {
      return await mendFreeSpeeds(outcome, gauge);
    }
    answer = next;
  }
}
