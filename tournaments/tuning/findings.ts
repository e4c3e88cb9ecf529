import { capitalized, formatValue, listOf } from "../statistics/wording.ts";
import { playerListOf } from "./casts.ts";
import type { Job } from "./job.ts";
import { alternativeTo } from "./leeway.ts";
import { type Culprits, culpritsOf, type Obstacle, obstacleTo } from "./obstacles.ts";
import { gapText, speedText, targetText, valuesText } from "./phrases.ts";
import { type Choice, speedAt } from "./problem.ts";
import type { Outcome } from "./search.ts";
import type { Fit } from "./tuning.ts";
import type { Judgement } from "./verdict.ts";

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
interface Story extends Outcome {
  readonly job: Job;
  readonly judgements: readonly Judgement[];
}

/** Says whether the targets were reached and, if not, which level fails and why. */
export function findingsOf(job: Job, outcome: Outcome, judgements: readonly Judgement[]): Findings {
  const story = { ...outcome, job, judgements };
  const { formula } = outcome.evidence.problem;
  const obstacles = judgements.map((judgement, goal) =>
    judgement === "missed" ? obstacleTo(outcome.evidence, goal, outcome.answer) : undefined
  );
  const byLevel = judgements.map((judgement, goal) => {
    const obstacle = obstacles[goal];
    if (obstacle) return obstacleText(story, goal, obstacle);
    return judgement === "reached" ? undefined : doubtText(story, goal);
  });
  const conflicts = obstacles.some((obstacle) => obstacle?.kind === "conflict");
  const culprits = conflicts ? culpritsOf(outcome.evidence) : undefined;
  const own = byLevel.filter((_, goal) => obstacles[goal]?.kind !== "conflict");
  return {
    headline: headlineOf(story),
    reasons: [
      ...new Set(own.filter((reason) => reason !== undefined)),
      ...conflicts ? conflictText(story, obstacles, culprits) : [],
    ],
    remarks: remarksOf(story),
    byLevel,
    culprits: culprits && {
      levels: culprits.goals,
      rules: job.named(culprits.rest.values),
      speeds: formula && judgements.map((_, goal) => speedAt(formula, culprits.rest, goal)),
    },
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
      ? `misses ${missed.length} of ${targets.length} targets and `
      : "";
    return `Not reached. The nearest fit, ${values}, ${count}leaves ${targets[worst].label} ` +
      `${gap} its target.`;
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
      "enough to decide the result. Raise the time limit, or replay a round to see what stalls.";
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
  const speed = speedLabel(job);
  switch (obstacle.kind) {
    case "narrow":
      return `${label} was predicted to be within tolerance, and measured just outside it.`;
    case "twin": {
      const [one, other] = [goal, obstacle.other].sort((a, b) => a - b);
      return `${capitalized(targets[one].label)} and ${targets[other].label} have different ` +
        `targets but the same ${speed}, which stops rising at ${job.experiment.plan.arena.levels?.cap}.`;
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

/** Why targets that could each be met cannot all be. */
function conflictText(
  story: Story,
  obstacles: readonly (Obstacle | undefined)[],
  culprits?: Culprits,
): string[] {
  const { job, evidence: { problem: { formula } }, answer } = story;
  const { targets } = job.wishes;
  const speedsOf = (choice: Choice, goals: readonly number[]): string =>
    listOf(goals.map((goal) => speedText(speedAt(formula!, choice, goal))));
  if (!culprits) {
    const needed = formula &&
      `Level by level they need a ${speedLabel(job)} of ${
        speedsOf(answer.free, [...targets.keys()])
      }`;
    return [
      needed
        ? `The targets do not fit the linear formula within its bounds. ${needed}.`
        : "No values within the bounds meet all the targets at once.",
    ];
  }
  const { goals, rest } = culprits;
  const names = listOf(goals.map((goal) => targets[goal].label));
  const breakers = goals.filter((goal) => (obstacles[goal]?.kind ?? "conflict") === "conflict");
  const [verb, needs] = breakers.length > 1 ? ["break", "they need"] : ["breaks", "it needs"];
  const broken = formula && breakers.length > 0 &&
    `${capitalized(listOf(breakers.map((goal) => targets[goal].label)))} ${verb} the linear ` +
      `formula: ${needs} a ${speedLabel(job)} of ${speedsOf(answer.free, breakers)}, where the ` +
      `line through the others gives ${speedsOf(rest, breakers)}.`;
  return [
    ...broken ? [broken] : [],
    `Without ${names}, the other targets are predicted to be met by ` +
    `${valuesText(job.named(rest.values))}.`,
  ];
}

function remarksOf(story: Story): string[] {
  const { job, evidence, answer, attempts, judgements } = story;
  const { plan } = job.experiment;
  const reached = judgements.every((judgement) => judgement === "reached");
  const remarks = [...freeSpeedRemarks(story), ...capRemarks(story)];
  job.knobs.forEach(({ name, low, high }, knob) => {
    const value = answer.fitted.values[knob];
    if (reached || value !== low && value !== high) return;
    const side = value === low ? "lower" : "upper";
    remarks.push(`${name} is at its ${side} bound, ${value}. Wider bounds might fit better.`);
  });
  const other = alternativeTo(evidence, answer.fitted);
  if (other) {
    remarks.push(
      `Many answers fit about equally well, such as ${valuesText(job.named(other))}. ` +
        "More targets, fewer fitted rules or tighter bounds would pin one down.",
    );
  }
  if (attempts > 1) {
    remarks.push(
      `This is answer ${attempts}: each earlier one missed when measured, and was fitted again.`,
    );
  }
  const players = plan.entrants.filter(({ list }) => list === playerListOf(plan));
  if (!plan.arena.roundRobin && players.length > 1 && players[0].weight === undefined) {
    remarks.push(
      `${listOf(players.map(({ name }) => name))} have no weights, so they count alike.`,
    );
  }
  return [...remarks, ...plan.remarks];
}

/** What the linear formula costs. */
function freeSpeedRemarks({ job, evidence, answer, measured }: Story): string[] {
  const { targets, metric } = job.wishes;
  if (!evidence.problem.formula || targets.length < 3) return [];
  const [fitted, free] = [measured.fitted, measured.free].map((samples) =>
    Math.max(...samples.map(({ mean }, goal) => Math.abs(mean - targets[goal].target) || 0))
  );
  if (answer.free === answer.fitted) {
    return fitted > targets[0].tolerance ? [] : [
      `The linear formula costs nothing: a free ${speedLabel(job)} for each level would fit ` +
      "no better.",
    ];
  }
  return [
    `With a free ${speedLabel(job)} for each level the worst miss is ${gapText(free, metric)}, ` +
    `against ${gapText(fitted, metric)} under the linear formula.`,
  ];
}

function capRemarks({ job, answer }: Story): string[] {
  const { cap, levels = [] } = job.speeds ?? {};
  if (!cap) return [];
  const capAt = (goal: number): number =>
    "knob" in cap ? answer.fitted.values[cap.knob] : cap.fixed[goal];
  const past = [...levels.keys()].filter((goal) => levels[goal] > capAt(goal));
  if (past.length === 0) return [];
  const names = capitalized(listOf(past.map((goal) => job.wishes.targets[goal].label), 6));
  return [
    `${names} ${past.length > 1 ? "lie" : "lies"} past ${job.experiment.plan.arena.levels!.cap} ` +
    `(${capAt(past[0])}), where the ${speedLabel(job)} stops rising.`,
  ];
}

function speedLabel({ experiment: { plan: { arena } } }: Job): string {
  return arena.derived[arena.levels?.derived ?? ""]?.label ?? "speed";
}

function choiceText({ job, evidence: { problem } }: Story, choice: Choice, goal: number): string {
  const { formula } = problem;
  const others = Object.entries(job.named(choice.values))
    .filter((_, knob) => !formula?.knobs.includes(knob));
  const speed = formula ? [[speedLabel(job), speedText(speedAt(formula, choice, goal))]] : [];
  return valuesText(Object.fromEntries([...speed, ...others]));
}

function boundsText({ job, evidence: { problem: { formula } } }: Story): string {
  const others = job.knobs.filter((_, knob) => !formula?.knobs.includes(knob))
    .map(({ name, low, high }) => `${name} from ${low} to ${high}`);
  const speed = formula
    ? [`${speedLabel(job)} from ${formula.range.map(speedText).join(" to ")}`]
    : [];
  return `any ${listOf([...speed, ...others])}`;
}
