import type { Metric } from "../../arenas/arena.ts";
import type { AnyArena } from "../kit.ts";
import { type Check, demand } from "./breach.ts";
import type { Outcome } from "./transcript.ts";

const KINDS: Record<Metric["kind"], { fits(value: number): boolean; expected: string }> = {
  rate: { fits: (value) => value === 0 || value === 1, expected: "0 or 1" },
  count: { fits: Number.isInteger, expected: "a whole number" },
  amount: { fits: Number.isFinite, expected: "a finite number" },
};

/** Checks that a payoff, or an estimate of one, is a number from 0 to 1. */
export function demandShare(value: number, check: Check, what: string): void {
  const fits = typeof value === "number" && value >= 0 && value <= 1;
  demand(fits, check, `${what} is ${Deno.inspect(value)}, not a number from 0 to 1`);
}

/** Checks an ended round against what its arena declares. */
export function demandSoundResult(arena: AnyArena, outcome: Outcome, check: Check): void {
  arena.sides.forEach(({ name }, side) =>
    demandShare(outcome.payoffs[side], check, `the payoff of "${name}"`)
  );
  const names = Object.keys(arena.metrics);
  names.forEach((name, index) => {
    const { fits, expected } = KINDS[arena.metrics[name].kind];
    const value = outcome.metrics[index];
    demand(fits(value), check, `the metric "${name}" is ${value}, not ${expected}`);
  });
  const outcomes = arena.presentation?.outcomes;
  if (!outcomes) return;
  const held = outcomes.filter((name) => outcome.metrics[names.indexOf(name)] === 1).length;
  demand(held === 1, check, `${held} of the outcomes ${outcomes.join(", ")} are 1, not just one`);
}
