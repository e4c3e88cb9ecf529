import type { Actor } from "./actor.ts";
import * as tolerances from "./tolerances.ts";

const { HAIR, INSTANT } = tolerances;

/** False if the ends of their runs are too far apart for them to come within `reach` on the way. */
export function mayTouch(hero: Actor, monster: Actor, now: number, reach: number): boolean {
  const apart = Math.abs(hero.last.x - monster.last.x | 0) +
    Math.abs(hero.last.y - monster.last.y | 0);
  const toGo = (hero.due - now) * hero.velocity + (monster.due - now) * monster.velocity;
  // Across plus down is at most 1.42 times a straight line.
  return !(apart - toGo > 1.42 * reach + 1e-3);
}

/**
 * When two actors first come within `reach`, from `from` until one of their runs ends, or
 * `Infinity`. Between bends both move evenly, so each stretch is one quadratic.
 */
export function firstTouch(hero: Actor, monster: Actor, from: number, reach: number): number {
  const until = Math.min(hero.due, monster.due);
  for (let time = from;;) {
    const heroAlong = hero.along(time);
    const monsterAlong = monster.along(time);
    const heroStep = hero.stepAt(heroAlong);
    const monsterStep = monster.stepAt(monsterAlong);
    const x = monsterStep.xAt(monsterAlong) - heroStep.xAt(heroAlong);
    const y = monsterStep.yAt(monsterAlong) - heroStep.yAt(heroAlong);
    const excess = x * x + y * y - reach * reach;
    if (excess < -HAIR) return time;

    const vx = monsterStep.dx * monster.velocity - heroStep.dx * hero.velocity;
    const vy = monsterStep.dy * monster.velocity - heroStep.dy * hero.velocity;
    const closing = -(x * vx + y * vy);
    const discriminant = closing * closing - (vx * vx + vy * vy) * excess;
    const bend = Math.min(
      hero.timeAfter(heroStep.toBend),
      monster.timeAfter(monsterStep.toBend),
    );
    if (discriminant > HAIR && closing > 0) {
      const touch = time + Math.max(0, excess) / (closing + Math.sqrt(discriminant));
      if (touch <= Math.min(bend, until) + INSTANT) return touch;
    }
    if (bend >= until - INSTANT) return Infinity;
    time = bend;
  }
}
