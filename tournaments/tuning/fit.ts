import { printable } from "../../arenas/files/nearest.ts";
import { FaultFound } from "./bench.ts";
import type { Cast } from "./casts.ts";
import { curvesOf } from "./curves.ts";
import { findingsOf } from "./findings.ts";
import { speedBy } from "./forecast.ts";
import type { Job } from "./job.ts";
import { ladderRemarks } from "./ladder.ts";
import { valuesText } from "./phrases.ts";
import { intervalsOf, speedsAround } from "./search/leeway.ts";
import {
  type Choice,
  choiceAlong,
  currentChoice,
  leadGoals,
  type Problem,
  speedAt,
} from "./search/problem.ts";
import type { Sample } from "./search/sample.ts";
import { type Outcome, search } from "./search/search.ts";
import { missOf } from "./search/solve.ts";
import { intervalOf, judge, type Judgement } from "./search/verdict.ts";
import { playSidelights, type Sidelights } from "./sidelights.ts";
import type { Figure, Fit, Forecast, FreeSpeed, LevelResult, Verdict } from "./tuning.ts";

const VERDICTS: Record<Judgement, Verdict> = {
  reached: "reached",
  missed: "missed",
  timeouts: "undecided",
  imprecise: "undecided",
};

/** Tunes one cast. Its `files` are left for the caller to write. */
export async function fit(job: Job): Promise<Fit> {
  try {
    const outcome = await search(await job.problem(), job.gauge());
    const fitted = fitOf(job, outcome, await playSidelights(job, outcome));
    if (!job.experiment.plan.campaign) return fitted;
    return { ...fitted, wholeGame: await wholeGameOf(job, outcome) };
  } catch (error) {
    if (error instanceof FaultFound) return faultedFit(job, error);
    throw error;
  }
}

function fitOf(job: Job, outcome: Outcome, sidelights: Sidelights): Fit {
  const { evidence, answer, measured } = outcome;
  const { problem } = evidence;
  const judgements = measured.fitted.map((sample, goal) => judge(problem, goal, sample));
  const verdicts = judgements.map((judgement) => VERDICTS[judgement]);
  const verdict = (["missed", "undecided"] as const).find((each) => verdicts.includes(each));
  const { byLevel, ...findings } = findingsOf(job, outcome, judgements);
  const intervals = intervalsOf(evidence, answer.fitted);

  const levels = job.wishes.targets.map((target, goal): LevelResult => {
    const figure = (samples: readonly Sample[], choice: Choice): Figure =>
      figureOf(problem, samples[goal], speedOf(job, choice, goal));
    return {
      ...target,
      ...figure(measured.fitted, answer.fitted),
      verdict: verdicts[goal],
      reason: byLevel[goal],
      timeouts: measured.fitted[goal].timeouts || 0,
      before: figure(sidelights.before, currentChoice(problem)),
      free: problem.formula && freeSpeedOf(outcome, goal),
      others: sidelights.others.map(({ samples }) => figure(samples, answer.fitted)),
    };
  });
  const otherPlayers = sidelights.others.map(({ name }) => name);
  return {
    ...castOf(job),
    verdict: verdict ?? "reached",
    reached: verdict === undefined,
    rules: job.named(answer.fitted.values),
    values: job.knobs.map(({ name, low, high, integer, current }, knob) => ({
      name,
      value: answer.fitted.values[knob],
      low: intervals[knob][0],
      high: intervals[knob][1],
      before: current,
      bounds: [low, high],
      integer,
    })),
    levels,
    ...findings,
    remarks: [...ladderRemarks(job, levels, otherPlayers), ...findings.remarks],
    otherPlayers,
    axis: problem.formula ? job.speed : { label: job.knobs[0].name },
    curves: [
      ...curvesOf(evidence, answer.fitted),
      ...sidelights.others.flatMap((other) => curvesOf(other.evidence, answer.fitted, other.name)),
    ],
    forecast: forecastOf(job, outcome),
  };
}

/** The free speed that was played; if none was, the one near the formula's that is predicted best. */
function freeSpeedOf({ evidence, answer, measured }: Outcome, goal: number): FreeSpeed {
  const { problem } = evidence;
  const at = (speed: number): Choice => choiceAlong(problem, answer.free, goal, speed);
  const played = answer.free !== answer.fitted;
  let speed = speedAt(problem.formula!, answer.free, goal);
  for (const other of played ? [] : speedsAround(evidence, answer.free, goal)) {
    if (missOf(evidence, goal, at(other)) < missOf(evidence, goal, at(speed)) - 0.02) speed = other;
  }
  const around = speedsAround(evidence, at(speed), goal);
  const figure = played ? figureOf(problem, measured.free[goal]) : undefined;
  return { speed, low: around[0], high: around.at(-1)!, measured: figure };
}

function castOf({ cast }: Job): Omit<Cast, "parts"> & Pick<Fit, "files"> {
  const { parts: _, ...named } = cast;
  return { ...named, files: {} };
}

function figureOf({ rate }: Problem, sample: Sample, speed?: number): Figure {
  const rounds = Math.round(sample.counted);
  if (sample.counted === 0) return { value: null, low: null, high: null, rounds, speed };
  const { mean, low, high } = intervalOf(sample, rate);
  return { value: mean, low, high, rounds, speed };
}

function speedOf(
  { speeds, wishes, experiment }: Job,
  choice: Choice,
  goal: number,
): number | undefined {
  if (!speeds || experiment.plan.campaign && !wishes.targets[goal].level) return undefined;
  return Number((choice.speeds?.[goal] ?? speedBy(speeds, choice.values, goal)).toPrecision(12));
}

function forecastOf(job: Job, { evidence }: Outcome): Forecast {
  const { goals, chained, formula } = evidence.problem;
  const leads = leadGoals(evidence.problem);
  return {
    chained,
    formula: formula && job.speeds,
    curves: goals.map(({ curve }) => leads.findIndex((lead) => goals[lead].curve === curve)),
    responses: leads.map((goal) => evidence.response(goal)),
  };
}

/** Read from the very games that measured the stages, so it plays nothing new. */
async function wholeGameOf(job: Job, { answer, measured }: Outcome): Promise<Fit["wholeGame"]> {
  const rounds = Math.max(...measured.fitted.map((sample) => sample.rounds));
  const request = job.requestFor({ goal: 0, choice: answer.fitted, rounds });
  const stage = job.experiment.plan.stages!.length;
  const [sample] = await job.bench.measure([{ ...request, stage, ofAll: true }], measured.first);
  return intervalOf(sample, true);
}

function faultedFit(job: Job, { matchup, fault, set }: FaultFound): Fit {
  const entrant = Object.values(matchup.entrants)[fault.side];
  const seat = matchup.seats[fault.seat].name;
  return {
    ...castOf(job),
    verdict: "undecided",
    reached: false,
    rules: {},
    values: [],
    levels: [],
    headline: "No verdict. An agent had a fault, and a forfeit says nothing of difficulty.",
    reasons: [`With ${valuesText(set)}, ${entrant} (${seat}) ${printable(fault.cause)}`],
    remarks: ['"skirmish validate" tries an agent by itself.'],
    otherPlayers: [],
    curves: [],
  };
}
