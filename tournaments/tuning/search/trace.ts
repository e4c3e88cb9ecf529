import type { Evidence } from "./evidence.ts";
import type { Reading } from "./fit_response.ts";
import { evenlySpaced } from "./lattice.ts";
import {
  type Choice,
  choiceAlong,
  currentChoice,
  leadGoals,
  pointOf,
  type Span,
} from "./problem.ts";
import type { Prediction } from "./response.ts";
import type { Probe, Sample } from "./sample.ts";
import { axisLattice, bestAlong, bestChoice } from "./solve.ts";

/** Rounds at each point of a first look, which has only to tell high from low. */
export const SURVEY_ROUNDS = 64;

const POINTS = 18;
const DETAIL_POINTS = 12;

/** The rounds of each tracing of a curve, as shares of `Evidence.preciseRounds`. */
const SKETCH_SHARE = 0.4;
const DETAIL_SHARE = { curve: 0.2, goal: 0.24 };

/** An even row of probes along one goal's first axis. */
export interface Row {
  readonly goal: number;
  readonly span: Span;
  readonly points: number;
  /** For all its points together. */
  readonly rounds: number;
}

/** The probes of a row, with all but its axis as in `from`. */
export function probesAlong({ problem }: Evidence, from: Choice, row: Row): Probe[] {
  const { goal, span, points } = row;
  const places = evenlySpaced(axisLattice(problem), span, points);
  const rounds = Math.ceil(row.rounds / Math.max(places.length, points / 2));
  return places.map((x) => ({ goal, choice: choiceAlong(problem, from, goal, x), rounds }));
}

/**
 * Learns responses that have one axis. It surveys each from end to end, closes in on the part that
 * changes, sketches that, and then adds detail around the targets and at any cliff.
 */
export async function traceCurves(evidence: Evidence): Promise<void> {
  const { problem } = evidence;
  const leads = leadGoals(problem);
  const play = (rows: readonly Row[]): Promise<void> =>
    evidence.gather(rows.flatMap((row) => probesAlong(evidence, currentChoice(problem), row)));
  const across = (goal: number, rounds: number): Row => (
    { goal, span: evidence.focusOf(goal), points: POINTS, rounds }
  );

  for (let coarse = leads; coarse.length > 0;) {
    await play(coarse.map((goal) => across(goal, POINTS * SURVEY_ROUNDS)));
    coarse = coarse.filter((goal) => {
      const [low, high] = evidence.focusOf(goal);
      const [from, to] = changingPart(evidence, goal);
      evidence.focusOn(goal, [from, to]);
      return to - from < (high - low) / 5 && high - low > POINTS * axisLattice(problem).step;
    });
  }
  await play(leads.map((goal) => across(goal, SKETCH_SHARE * evidence.preciseRounds(goal))));
  const guess = bestChoice(evidence);
  await play(leads.flatMap((goal) => detailsOf(evidence, goal, guess)));
}

/** A row over the places that a curve's goals are likely to take, and one over each cliff there. */
function detailsOf(evidence: Evidence, goal: number, guess: Choice): Row[] {
  const { problem } = evidence;
  const sharers = [...problem.goals.keys()]
    .filter((other) => problem.goals[other].curve === problem.goals[goal].curve);
  const places = sharers.flatMap((sharer) => [
    pointOf(problem, guess, sharer)[0],
    bestAlong(evidence, guess, sharer),
  ]);
  const [low, high] = evidence.focusOf(goal);
  const step = (high - low) / POINTS;
  const precise = evidence.preciseRounds(goal);
  const share = DETAIL_SHARE.curve + DETAIL_SHARE.goal * Math.min(sharers.length, 10);
  const span: Span = [Math.min(...places) - step, Math.max(...places) + step];
  const [{ cliffs = [] }] = evidence.response(goal).axes;
  const near = cliffs.filter(({ from, to }) => from < span[1] && to > span[0]);
  return [
    { goal, span, points: DETAIL_POINTS, rounds: share * precise },
    ...near.slice(0, 3).map(({ from, to }): Row => (
      { goal, span: [from - step, to], points: 8, rounds: precise / 6 }
    )),
  ];
}

/** The stretch outside which a curve stays at the value of its end, and crosses no target. */
function changingPart(evidence: Evidence, goal: number): Span {
  const { goals } = evidence.problem;
  const readings = evidence.readings(goal).sort((a, b) => a.point[0] - b.point[0]);
  const means = readings.map(({ sample }) => sample.mean);
  const slack = (Math.max(...means) - Math.min(...means)) / 25;
  const targets = goals.filter(({ curve }) => curve === goals[goal].curve);
  const flatUntil = (side: readonly Reading[]): number => {
    let [sum, variance] = [0, 0];
    const leaves = side.findIndex(({ sample }, passed) => {
      const end = { mean: sum / passed, error: Math.sqrt(variance) / passed };
      sum += sample.mean;
      variance += sample.error * sample.error;
      return Math.abs(sample.mean - end.mean) > slack + 1.5 * (sample.error + end.error) ||
        targets.some(({ target }) => nears(end, sample, target));
    });
    return side[Math.max(0, leaves - 1)].point[0];
  };
  const [from, to] = [flatUntil(readings), flatUntil(readings.toReversed())];
  const [low, high] = evidence.focusOf(goal);
  // Rough samples place the ends of the stretch only roughly.
  const margin = (to - from) / 10;
  return from < to ? [Math.max(low, from - margin), Math.min(high, to + margin)] : [low, high];
}

/** True if the response may reach a target between a curve's flat end and the next sample. */
function nears(end: Prediction, sample: Sample, target: number): boolean {
  const side = Math.sign(end.mean - target);
  return Math.abs(end.mean - target) > end.error && side * (sample.mean - target) < sample.error;
}
