import { capitalized, listOf } from "../statistics/wording.ts";
import { playerListOf } from "./casts.ts";
import type { Story } from "./findings.ts";
import { gapText, valuesText } from "./phrases.ts";
import { alternativeTo } from "./search/leeway.ts";
import { pointOf } from "./search/problem.ts";

/** What a reader should know of an answer, beside its verdict. */
export function remarksOf(story: Story): string[] {
  const { job, evidence, answer, attempts, judgements } = story;
  const { plan } = job.experiment;
  const reached = judgements.every((judgement) => judgement === "reached");
  const remarks = [...freeSpeedRemarks(story), ...capRemarks(story), ...cliffRemarks(story)];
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
      `The linear formula costs little: a free ${job.speed.label} for each level could gain ` +
      `${gapText(fitted, metric)} at most.`,
    ];
  }
  return [
    `With a free ${job.speed.label} for each level the worst miss is ${gapText(free, metric)}, ` +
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
    `(${capAt(past[0])}), where the ${job.speed.label} stops rising.`,
  ];
}

/** An answer on a cliff is right only as printed, and only in a game that is just like ours. */
function cliffRemarks({ job, evidence, answer }: Story): string[] {
  const { problem } = evidence;
  if (job.knobs.every(({ integer }) => integer)) return [];
  const edgy = job.wishes.targets.filter((_, goal) => {
    const [x] = pointOf(problem, answer.fitted, goal);
    return evidence.response(goal).axes[0].cliffs?.some(({ from, to }) => from <= x && x <= to);
  });
  if (edgy.length === 0) return [];
  return [
    `${capitalized(listOf(edgy.map(({ label }) => label), 6))} ${
      edgy.length > 1 ? "lie" : "lies"
    } ` +
    `at a jump in the ${job.wishes.metric.label}, where a small change makes a large difference.`,
  ];
}
