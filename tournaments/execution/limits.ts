import type { Recipe } from "../plan.ts";

/** What an agent may use before it has a fault. */
export interface Limits {
  /** Seconds to load and to be created. */
  readonly start: number;
  /** Seconds for one decision. */
  readonly move: number;
  /** Megabytes of resident memory, for a worker and for each outside agent. */
  readonly memory: number;
  /** A side is withdrawn from a matchup at this many faults. */
  readonly faults: number;
}

/** The limits of an experiment that sets none. */
export const DEFAULT_LIMITS: Limits = { start: 30, move: 2, memory: 1024, faults: 3 };

/** The bytes in one of `Limits.memory`'s megabytes. */
export const MEGABYTE = 2 ** 20;

/** The limits that a matchup is played under. */
export function limitsOf(recipe: Recipe): Limits {
  return { ...DEFAULT_LIMITS, ...recipe.limits };
}
