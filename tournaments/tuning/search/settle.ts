import type { Evidence } from "./evidence.ts";
import { distance } from "./lattice.ts";
import { culpritsOf } from "./obstacles.ts";
import { type Answer, type Choice, pointOf } from "./problem.ts";
import type { Probe } from "./sample.ts";
import { bestChoice, freeChoice, missOf, worstMiss } from "./solve.ts";
import { probesAlong } from "./trace.ts";

/** The standard error, in tolerances, at which a prediction is sure enough to stop on. */
const SURE = 0.35;

/** The same for a goal that is predicted within `EDGE` tolerances of the limit, where luck decides. */
const SURE_AT_EDGE = 0.26;
const EDGE = 0.3;

const MOST_WAVES = 10;

/** The most rounds of one probe in one wave. */
const MOST_ROUNDS = 250_000;

/** Plays the best guess, and any rival that might yet beat it, until the evidence is sure enough. */
export async function settle(evidence: Evidence): Promise<Answer> {
  // Between whole numbers the answer is a choice of two, so a rival is measured just as well.
  const laxity = evidence.problem.knobs.every(({ integer }) => integer) ? 1 : 2;
  for (let wave = 0, doubted = false;; wave++) {
    const fitted = bestChoice(evidence);
    const free = freeChoice(evidence, fitted);
    const probes = [
      ...doubtsAbout(evidence, fitted, 1),
      ...free === fitted ? [] : doubtsAbout(evidence, free, 1),
      ...rivalsOf(evidence, { fitted, free }).flatMap((rival) =>
        doubtsAbout(evidence, rival, laxity)
      ),
    ];
    if (!doubted && worstMiss(evidence, fitted) > 1) {
      probes.push(...secondLook(evidence));
      doubted = true;
    }
    if (probes.length === 0 || wave === MOST_WAVES) return { fitted, free };
    await evidence.gather(probes);
  }
}

/** Choices that the evidence leaves room to be clearly better than an answer that misses. */
function rivalsOf(evidence: Evidence, { fitted, free }: Answer): Choice[] {
  const rivals: Choice[] = [];
  const hope = 2;
  const miss = worstMiss(evidence, fitted);
  if (miss > 0.8) {
    const hopeful = bestChoice(evidence, { hope });
    const promising = worstMiss(evidence, hopeful, { hope }) < miss - 0.4;
    const apart = distance(evidence.problem.knobs, hopeful.values, fitted.values) > 0;
    if (promising && apart) rivals.push(hopeful);
  }
  if (evidence.problem.formula && worstMiss(evidence, free) > 0.95) {
    rivals.push(freeChoice(evidence, free, hope));
  }
  return rivals;
}

/**
 * A fitted curve can pass over a narrow spike. So before one goal is blamed for a miss, it is
 * played at close intervals around where the other goals would put it.
 */
function secondLook(evidence: Evidence): Probe[] {
  const { problem } = evidence;
  const culprits = problem.formula && !problem.chained ? culpritsOf(evidence, 1) : undefined;
  if (!culprits) return [];
  const [goal] = culprits.goals;
  const [speed] = pointOf(problem, culprits.rest, goal);
  const [low, high] = evidence.focusOf(goal);
  const span = [speed - (high - low) / 30, speed + (high - low) / 30] as const;
  const rounds = 8 * evidence.roundsFor(goal, culprits.rest, problem.goals[goal].tolerance);
  return probesAlong(evidence, culprits.rest, { goal, span, points: 8, rounds });
}

/** Probes that would make a choice's predictions sure enough, or `laxity` times less sure. */
function doubtsAbout(evidence: Evidence, choice: Choice, laxity: number): Probe[] {
  const worst = worstMiss(evidence, choice);
  return evidence.problem.goals.flatMap(({ tolerance }, goal) => {
    const { error } = evidence.predict(goal, choice);
    const atEdge = worst < 1 + EDGE && missOf(evidence, goal, choice) > 1 - EDGE;
    // A choice that is far off needs no fine measurement to show it.
    const wanted = tolerance * Math.max(laxity * (atEdge ? SURE_AT_EDGE : SURE), worst / 12);
    if (error <= wanted) return [];
    // A guess will move once it is played, and its neighbours' rounds tell on it too. So a wave
    // at most doubles what is known of it.
    const aim = Math.max(0.95 * wanted, error / 1.4);
    const needed = 1 / Math.sqrt(1 / (aim * aim) - 1 / (error * error));
    const rounds = Math.min(MOST_ROUNDS, Math.max(100, evidence.roundsFor(goal, choice, needed)));
    return [{ goal, choice, rounds }];
  });
}
