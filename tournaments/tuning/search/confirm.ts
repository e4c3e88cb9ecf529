import type { Evidence } from "./evidence.ts";
import { type Answer, type Choice, pointOf, type Problem } from "./problem.ts";
import type { Gauge, Probe, Sample } from "./sample.ts";
import { marginOf } from "./verdict.ts";

/** The most rounds that the last measurement plays of one level. */
export const MAX_CONFIRMING_ROUNDS = 2_000_000;

const LEAST_ROUNDS = 500;

/** Each goal's sample under the two halves of an answer, from rounds that the search never used. */
export interface Confirmation {
  /** The number of the first of those rounds. */
  readonly first: number;
  readonly fitted: readonly Sample[];
  readonly free: readonly Sample[];
}

/** Measures an answer afresh, to within half of each tolerance, and adds that to the evidence. */
export async function confirm(
  evidence: Evidence,
  gauge: Gauge,
  answer: Answer,
  first: number,
): Promise<Confirmation> {
  const { problem } = evidence;
  const probes: Pick<Probe, "goal" | "choice">[] = [];
  const indexes = new Map<string, number>();
  const enter = (choice: Choice): number[] =>
    problem.goals.map((_, goal) => {
      // A campaign's stage depends on every earlier speed, and not only on their mean.
      const key = `${goal}:${problem.chained ? choice.speeds : pointOf(problem, choice, goal)}`;
      if (!indexes.has(key)) indexes.set(key, probes.push({ goal, choice }) - 1);
      return indexes.get(key)!;
    });
  const [fitted, free] = [enter(answer.fitted), enter(answer.free)];
  const samples = await measureAfresh(evidence, gauge, probes, first, fitted);
  return { first, fitted: fitted.map((at) => samples[at]), free: free.map((at) => samples[at]) };
}

/**
 * Measures goals to within half of their tolerances, and adds that to the evidence. `deciding` are
 * the indexes of those on which the verdict rests.
 */
export async function measureAfresh(
  evidence: Evidence,
  gauge: Gauge,
  asked: readonly Pick<Probe, "goal" | "choice">[],
  first: number,
  deciding: readonly number[] = [],
): Promise<Sample[]> {
  const { problem } = evidence;
  const probes = asked.map(({ goal, choice }): Probe => {
    const rounds = evidence.roundsFor(goal, choice, problem.goals[goal].tolerance / 3.93);
    return { goal, choice, rounds: bounded(rounds) };
  });
  const play = (rounds: readonly number[]): Promise<Sample[]> =>
    gauge(
      probes.map((probe, at) => {
        // The games that a campaign's last stage needs measure its earlier ones for nothing.
        const sharers = rounds.filter((_, other) =>
          problem.chained ? probes[other].choice === probe.choice : other === at
        );
        return { ...probe, rounds: Math.max(...sharers) };
      }),
      first,
    );
  let samples = await play(probes.map(({ rounds }) => rounds));
  const beyond = (at: number): number => marginsBeyond(problem, probes[at].goal, samples[at]);
  // A mean plays on if it has barely passed or not clearly failed, unless another has clearly failed.
  const lost = deciding.some((at) => beyond(at) >= 1);
  for (let closeCalls = deciding.filter((at) => !lost && beyond(at) > -1 / 3);; closeCalls = []) {
    const wanted = probes.map(({ goal }, at) =>
      closeCalls.includes(at)
        ? bounded(3 * samples[at].rounds)
        : roundsWanted(problem, goal, samples[at])
    );
    if (wanted.every((rounds, at) => rounds <= samples[at].rounds)) break;
    samples = await play(wanted);
  }
  evidence.add(probes, samples);
  return samples;
}

/** How far a mean lies outside its tolerance, in half-widths of its interval. */
function marginsBeyond(problem: Problem, goal: number, sample: Sample): number {
  const { target, tolerance } = problem.goals[goal];
  return (Math.abs(sample.mean - target) - tolerance) / marginOf(problem, sample);
}

/** The rounds that would narrow a sample's interval to half the tolerance on either side. */
function roundsWanted(problem: Problem, goal: number, sample: Sample): number {
  if (sample.counted === 0) return sample.rounds < 100_000 ? 100_000 : sample.rounds;
  const excess = 2 * marginOf(problem, sample) / problem.goals[goal].tolerance;
  return excess < 1 ? sample.rounds : bounded(1.02 * sample.rounds * excess * excess);
}

function bounded(rounds: number): number {
  return Math.min(MAX_CONFIRMING_ROUNDS, Math.max(LEAST_ROUNDS, Math.ceil(rounds / 50) * 50));
}
