import { capitalized, formatValue, listOf } from "../statistics/wording.ts";
import type { Story } from "./findings.ts";
import { speedText, valuesText } from "./phrases.ts";
import { culpritsOf } from "./search/obstacles.ts";
import { type Choice, speedAt } from "./search/problem.ts";
import { isWithin } from "./search/verdict.ts";
import type { Fit } from "./tuning.ts";

/** Why targets that could each be met cannot all be, and which levels are to blame. */
export interface Conflict {
  readonly reasons: readonly string[];
  readonly culprits?: Fit["culprits"];
}

/** Explains a conflict. `clashing` are the missed goals that could be met alone. */
export function conflictOf(story: Story, clashing: readonly number[]): Conflict {
  const { job, evidence, measured, answer: { fitted, free } } = story;
  const { formula, goals } = evidence.problem;
  const all = [...goals.keys()];
  const names = (some: readonly number[]): string =>
    listOf(some.map((goal) => job.wishes.targets[goal].label));
  const speeds = (choice: Choice, some: readonly number[]): string =>
    listOf(some.map((goal) => speedText(speedAt(formula!, choice, goal))));
  // A level needs a speed only if that speed met its target when it was measured.
  const need = (some: readonly number[]): string => {
    const met = some.filter((goal) => isWithin(evidence.problem, goal, measured.free[goal]));
    const subject = met.length < some.length ? names(met) : met.length > 1 ? "they" : "it";
    const needs = `${subject} ${met.length > 1 ? "need" : "needs"} a ${job.speed.label} of`;
    return [
      ...met.length > 0 ? [`${needs} ${speeds(free, met)}`] : [],
      ...some.filter((goal) => !met.includes(goal)).map((goal) =>
        `${names([goal])} missed even at a ${job.speed.label} of ${speeds(free, [goal])} ` +
        `(${formatValue(measured.free[goal].mean, job.wishes.metric)})`
      ),
    ].join(", and ");
  };

  const culprits = culpritsOf(evidence);
  if (culprits) {
    const { goals: levels, rest } = culprits;
    const rules = job.named(rest.values);
    const hopeless = (goal: number): boolean =>
      story.judgements[goal] === "missed" && !clashing.includes(goal);
    const breakers = formula ? levels.filter((goal) => !hopeless(goal)) : [];
    const broken = breakers.length === 0 ? [] : [
      `${capitalized(names(breakers))} ${breakers.length > 1 ? "break" : "breaks"} the linear ` +
      `formula: ${need(breakers)}, where the line through the others gives ${
        speeds(rest, breakers)
      }.`,
    ];
    const without = `Without ${names(levels)}, the other targets are predicted to be met by ` +
      `${valuesText(rules)}.`;
    const line = formula && all.map((goal) => speedAt(formula, rest, goal));
    return { reasons: [...broken, without], culprits: { levels, rules, speeds: line } };
  }
  if (!formula || free === fitted) {
    return { reasons: ["No values within the bounds meet all the targets at once."] };
  }
  const gaps = clashing.map((goal) =>
    Math.abs(speedAt(formula, free, goal) - speedAt(formula, fitted, goal))
  );
  const misses = clashing.map((goal) => Math.abs(measured.fitted[goal].mean - goals[goal].target));
  const levels = clashing.filter((_, at) =>
    gaps[at] >= 0.6 * Math.max(...gaps) || misses[at] === Math.max(...misses)
  );
  return {
    reasons: [
      `The targets do not fit the linear formula within its bounds: level by level, ${need(all)}.`,
      `${capitalized(names(levels))} ${levels.length > 1 ? "break" : "breaks"} it most: ` +
      `${need(levels)}, where the formula gives ${speeds(fitted, levels)}.`,
    ],
    culprits: { levels },
  };
}
