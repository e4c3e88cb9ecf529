import type { Actor } from "./actor.ts";
import type { Point } from "./tiles.ts";
import * as tolerances from "./tolerances.ts";

const { HAIR, INSTANT } = tolerances;

/**
 * False if they cannot come within `reach` on their runs. Take a cell on the corridor of each: they
 * are as far apart as those two cells, at least, less the ways from them to the cells.
 */
export function mayTouch(hero: Actor, monster: Actor, now: number, reach: number): boolean {
  // Across plus down is at most 1.42 times a straight line.
  const clearance = 1.42 * reach + 1e-3;
  const heroToGo = (hero.due - now) * hero.velocity;
  const monsterToGo = (monster.due - now) * monster.velocity;
  const endApart = heroToGo + monsterToGo < acrossPlusDown(hero.last, monster.last) - clearance;

  // In a chase their runs end close together, but far from where the monster came in.
  const { entrance } = monster.last;
  const safeAlong = entrance.along + acrossPlusDown(hero.last, entrance) - clearance;
  const aheadNow = monster.along(now) + heroToGo < safeAlong;
  const aheadOnArriving = monster.along(hero.due) < safeAlong;
  // Each test alone would be a branch that is as good as random.
  return (+endApart | +aheadNow & +aheadOnArriving) === 0;
}

function acrossPlusDown(from: Point, to: Point): number {
  return Math.abs(from.x - to.x | 0) + Math.abs(from.y - to.y | 0) | 0;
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
