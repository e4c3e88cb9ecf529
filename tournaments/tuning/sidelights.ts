import { playerSide } from "../statistics/wording.ts";
import { playerListOf } from "./casts.ts";
import type { Job } from "./job.ts";
import { Evidence } from "./search/evidence.ts";
import { type Choice, currentChoice, leadGoals } from "./search/problem.ts";
import type { Probe, Sample } from "./search/sample.ts";
import type { Outcome } from "./search/search.ts";
import { probesAlong } from "./search/trace.ts";

/** These figures set the answer in context and decide nothing, so they get few rounds. */
const ROUNDS = 400;
const CURVE = { points: 12, rounds: 1200 };

/** What the game gave before tuning, and what the answer gives under other players. */
export interface Sidelights {
  readonly before: readonly Sample[];
  readonly others: readonly { name: string; samples: readonly Sample[]; evidence: Evidence }[];
}

/** True if a knob is an option of the player, so that no other player can stand in. */
export async function isTrait(job: Job, knob: number): Promise<boolean> {
  const { name, low, high } = job.knobs[knob];
  const [{ matchup }] = job.cast.parts[0];
  const lineupAt = async (value: number): Promise<string> => {
    const { recipe } = await job.experiment.derive(matchup, { set: { [name]: value } });
    return JSON.stringify(recipe.lineups[playerSide(job.experiment.plan.arena)]);
  };
  return await lineupAt(low) !== await lineupAt(high);
}

/** Plays the sidelights on the same rounds as the answer's last measurement. */
export async function playSidelights(job: Job, outcome: Outcome): Promise<Sidelights> {
  const { evidence, answer: { fitted: answer }, measured: { first } } = outcome;
  const { problem } = evidence;
  const everyGoal = (choice: Choice): Probe[] =>
    problem.goals.map((_, goal) => ({ goal, choice, rounds: ROUNDS }));
  const foci = leadGoals(problem).map((goal) => ({ goal, span: evidence.focusOf(goal) }));
  const probes = [
    ...everyGoal(answer),
    ...foci.flatMap((focus) => probesAlong(evidence, answer, { ...focus, ...CURVE })),
  ];
  const under = async (name: string): Promise<Sidelights["others"][number]> => {
    const gauge = job.gauge(name);
    const theirs = new Evidence(problem, gauge, evidence);
    const samples = await gauge(probes, first);
    theirs.add(probes, samples);
    return { name, samples: samples.slice(0, problem.goals.length), evidence: theirs };
  };
  const [before, ...others] = await Promise.all([
    job.gauge()(everyGoal(currentChoice(problem)), first),
    ...(await otherPlayers(job)).map(under),
  ]);
  return { before, others };
}

/** The members of a mix, and the rungs of the arena's ladder of players. */
async function otherPlayers(job: Job): Promise<string[]> {
  const { plan, kit } = job.experiment;
  if (plan.arena.roundRobin) return [];
  for (const knob of job.knobs.keys()) if (await isTrait(job, knob)) return [];
  const list = playerListOf(plan);
  const mix = job.cast.entrants[list].map(({ name }) => name);
  const rungs = (kit.ladder ?? [])
    .filter((rung) => kit.agents.some(({ name, side }) => name === rung && side === list));
  return [...new Set([...rungs, ...mix])].filter((name) => mix.length > 1 || name !== mix[0]);
}
