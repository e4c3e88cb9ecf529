import { capitalized, formatValue, listOf } from "../statistics/wording.ts";
import { conflictOf } from "./conflicts.ts";
import type { Job } from "./job.ts";
import { gapText, speedText, targetText, valuesText } from "./phrases.ts";
import { remarksOf } from "./remarks.ts";
import { type Obstacle, obstacleTo } from "./search/obstacles.ts";
import { type Choice, speedAt } from "./search/problem.ts";
import type { Outcome } from "./search/search.ts";
import type { Judgement } from "./search/verdict.ts";
import type { Fit } from "./tuning.ts";

/** What a fit's figures mean, in sentences. */
export interface Findings {
  readonly headline: string;
  readonly reasons: readonly string[];
  readonly remarks: readonly string[];
  /** For each level, why it was not reached. */
  readonly byLevel: readonly (string | undefined)[];
  readonly culprits?: Fit["culprits"];
}

/** A finished search, with what is needed to put it into words. */
export interface Story extends Outcome {
  readonly job: Job;
  readonly judgements: readonly Judgement[];
}

/** Says whether the targets were reached and, if not, which level fails and why. */
export function findingsOf(job: Job, outcome: Outcome, judgements: readonly Judgement[]): Findings {
  const story = { ...outcome, job, judgements };
  const obstacles = judgements.map((judgement, goal) =>
    judgement === "missed" ? obstacleTo(outcome.evidence, goal, outcome.answer) : undefined
  );
  const byLevel = judgements.map((judgement, goal) => {
    const obstacle = obstacles[goal];
    if (obstacle) return obstacleText(story, goal, obstacle);
    return judgement === "reached" ? undefined : doubtText(story, goal);
  });
  const clashing = [...judgements.keys()].filter((goal) => obstacles[goal]?.kind === "conflict");
  const conflict = clashing.length > 0 ? conflictOf(story, clashing) : undefined;
  const own = byLevel.flatMap((reason, goal) => reason && !clashing.includes(goal) ? [reason] : []);
  return {
    headline: headlineOf(story),
    reasons: [...new Set(own), ...conflict?.reasons ?? []],
    remarks: remarksOf(story),
    byLevel,
    culprits: conflict?.culprits,
  };
}

function headlineOf({ job, answer, measured, judgements }: Story): string {
  const { targets, metric, calibration } = job.wishes;
  const values = valuesText(job.named(answer.fitted.values));
  const missed = [...targets.keys()].filter((goal) => judgements[goal] === "missed");
  const missOf = (goal: number): number => measured.fitted[goal].mean - targets[goal].target;
  if (missed.length > 0) {
    const worst = missed.reduce((a, b) => Math.abs(missOf(b)) > Math.abs(missOf(a)) ? b : a);
    const gap = `${gapText(missOf(worst), metric)} ${missOf(worst) > 0 ? "above" : "below"}`;
    const count = missed.length > 1
      ? `${missed.length} of ${targets.length} targets, and most on `
      : "on ";
    return `Not reached. The nearest fit, ${values}, misses ${count}${targets[worst].label}: ` +
      `the ${metric.label} is ${gap} its target.`;
  }
  if (judgements.some((judgement) => judgement !== "reached")) {
    return `No verdict. The nearest fit is ${values}.`;
  }
  const tolerance = gapText(Math.max(...targets.map((target) => target.tolerance)), metric);
  const where = targets.length > 1 ? " on every level" : "";
  return `Reached. With ${values}, the ${metric.label} is within ${tolerance} of ` +
    `${calibration ? "what the players did" : "its target"}${where}.`;
}

function doubtText({ job, measured, judgements }: Story, goal: number): string {
  const { label } = job.wishes.targets[goal];
  const { timeouts, counted, rounds } = measured.fitted[goal];
  if (judgements[goal] === "timeouts") {
    return `On ${label}, ${formatValue(timeouts, { kind: "rate" })} of rounds time out, which is ` +
      "enough to decide the result. Raise the time limit, or run the tuned experiment to watch them.";
  }
  return counted < rounds / 2
    ? `Too few games get as far as ${label} to measure it.`
    : `${capitalized(label)} varies too much to be measured to half its tolerance. Widen that.`;
}

function obstacleText(story: Story, goal: number, obstacle: Obstacle): string {
  const { job, evidence, answer, measured } = story;
  const { targets, metric } = job.wishes;
  const label = capitalized(targets[goal].label);
  const wanted = `a ${metric.label} of ${targetText(targets[goal].target, metric)}`;
  switch (obstacle.kind) {
    case "narrow":
      return `${label} was predicted to be within tolerance, and measured just outside it.`;
    case "twin": {
      const [one, other] = [goal, obstacle.other].sort((a, b) => a - b);
      return `${capitalized(targets[one].label)} and ${targets[other].label} have different ` +
        `targets but the same ${job.speed.label}, whatever the values.`;
    }
    case "conflict":
      return `${label} could have ${wanted} alone, but not together with the other targets.`;
  }
  const { nearest } = obstacle;
  const value = nearest === answer.free
    ? formatValue(measured.free[goal].mean, metric)
    : `about ${formatValue(evidence.predict(goal, nearest).mean, metric)}`;
  const best = `The nearest is ${value}, at ${choiceText(story, nearest, goal)}.`;
  if (obstacle.kind === "range") {
    return `${label} cannot have ${wanted} with ${boundsText(story)}. ${best}`;
  }
  return job.knobs.every(({ integer }) => integer)
    ? `${label} cannot have ${wanted}, which falls between whole numbers. ${best}`
    : `${label} cannot have ${wanted}: the response jumps past it. ${best}`;
}

function choiceText({ job, evidence: { problem } }: Story, choice: Choice, goal: number): string {
  const { formula } = problem;
  const others = Object.entries(job.named(choice.values))
    .filter((_, knob) => !formula?.knobs.includes(knob));
  const speed = formula ? [[job.speed.label, speedText(speedAt(formula, choice, goal))]] : [];
  return valuesText(Object.fromEntries([...speed, ...others]));
}

function boundsText({ job, evidence: { problem: { formula } } }: Story): string {
  const others = job.knobs.filter((_, knob) => !formula?.knobs.includes(knob))
    .map(({ name, low, high }) => `${name} from ${low} to ${high}`);
  const speed = formula
    ? [`${job.speed.label} from ${formula.range.map(speedText).join(" to ")}`]
    : [];
  return `any ${listOf([...speed, ...others])}`;
}
