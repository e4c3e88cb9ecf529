import type { Levels } from "./arena.ts";

/** The greatest speed of anything, in board units a second. */
export const MAX_SPEED = 1000;

/** The rules by which monsters get faster from level to level. */
export interface SpeedRules {
  readonly level: number;
  readonly baseSpeed: number;
  readonly speedPerLevel: number;
  readonly maxLevel: number;
}

/** The `levels` of an arena that has these rules, and `monsterSpeed` as its derived `speed`. */
export const SPEED_LEVELS: Levels = {
  rule: "level",
  derived: "speed",
  base: "baseSpeed",
  step: "speedPerLevel",
  cap: "maxLevel",
};

/** A monster's speed at the rules' level. `base` is a speed of its own. */
export function monsterSpeed(rules: SpeedRules, base: number = rules.baseSpeed): number {
  const speed = base + Math.min(rules.level, rules.maxLevel) * rules.speedPerLevel;
  // Rounded so that 2.1 + 3 * 0.3 is the 3 that a designer means, and ties with a hero's 3.
  return Math.round(Math.min(Math.max(speed, 0), MAX_SPEED) * 1e12) / 1e12;
}
