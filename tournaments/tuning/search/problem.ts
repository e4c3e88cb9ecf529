/** A numeric rule or option that is being fitted. */
export interface Knob {
  readonly name: string;
  readonly low: number;
  readonly high: number;
  readonly integer: boolean;
  /** Its value before tuning. */
  readonly current: number;
}

/** One figure that has a target: usually a level's. */
export interface Goal {
  readonly target: number;
  readonly tolerance: number;
  /** Goals that differ only in speed have the same number here, and share their evidence. */
  readonly curve: number;
}

/** How some of the knobs set each level's speed, and do nothing else. */
export interface Formula {
  /** Indexes into the knobs. */
  readonly knobs: readonly number[];
  /** The lowest and highest speed that the bounds allow. */
  readonly range: readonly [number, number];
  speedOf(values: readonly number[], goal: number): number;
}

/** What is to be fitted, with no word of arenas or experiments. */
export interface Problem {
  readonly knobs: readonly Knob[];
  readonly goals: readonly Goal[];
  /** True if the metric lies from 0 to 1. */
  readonly rate: boolean;
  /** True for a campaign: one round plays every goal, and each depends on those before it. */
  readonly chained: boolean;
  readonly formula?: Formula;
}

/** A value for each knob. */
export interface Choice {
  readonly values: readonly number[];
  /** A speed for each goal, in place of what the formula gives. */
  readonly speeds?: readonly number[];
}

/** The fitted values, and the same with a speed of its own for each level that they suit badly. */
export interface Answer {
  readonly fitted: Choice;
  readonly free: Choice;
}

/** The lowest and highest value of one coordinate. */
export type Span = readonly [low: number, high: number];

/** A goal's speed under a choice, without the error that adding decimals leaves. */
export function speedAt(formula: Formula, choice: Choice, goal: number): number {
  return Math.round((choice.speeds?.[goal] ?? formula.speedOf(choice.values, goal)) * 1e9) / 1e9;
}

/**
 * All that a goal's response depends on. The formula's knobs count only through the speed, which
 * comes first. In a campaign the earlier stages' mean speed stands for the lives that they cost.
 */
export function pointOf(
  { formula, chained }: Pick<Problem, "formula" | "chained">,
  choice: Choice,
  goal: number,
): number[] {
  if (!formula) return [...choice.values];
  const point = [speedAt(formula, choice, goal)];
  if (chained && goal > 0) {
    let earlier = 0;
    for (let stage = 0; stage < goal; stage++) earlier += speedAt(formula, choice, stage);
    point.push(earlier / goal);
  }
  choice.values.forEach((value, knob) => formula.knobs.includes(knob) || point.push(value));
  return point;
}

/** The bounds of each coordinate of `pointOf`. */
export function spansOf({ knobs, formula, chained }: Problem, goal: number): Span[] {
  const others = knobs.filter((_, knob) => !formula?.knobs.includes(knob));
  const speeds = !formula ? [] : chained && goal > 0 ? [formula.range, formula.range] : [
    formula.range,
  ];
  return [...speeds, ...others.map(({ low, high }): Span => [low, high])];
}

/** A choice that puts one goal's first coordinate at `x`, and is otherwise `from`. */
export function choiceAlong(problem: Problem, from: Choice, goal: number, x: number): Choice {
  const { formula, goals } = problem;
  if (!formula) return { values: from.values.with(0, x) };
  const speeds = goals.map((_, other) => other === goal ? x : speedAt(formula, from, other));
  return { values: from.values, speeds };
}

/** The first goal of each curve. */
export function leadGoals({ goals }: Problem): number[] {
  return [...new Set(goals.map(({ curve }) => goals.findIndex((goal) => goal.curve === curve)))];
}

/** The values before tuning. */
export function currentChoice({ knobs }: Problem): Choice {
  return { values: knobs.map((knob) => knob.current) };
}
