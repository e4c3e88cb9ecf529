import { strideToward } from "../actions/glide.ts";
import type { Random } from "../random.ts";
import type { Fight } from "./fight.ts";
import type { Fighter } from "./fighter.ts";
import { distance, within } from "./geometry.ts";
import { type FieldRules, ticksOf } from "./rules.ts";

/** The states' names, by their numbers. A fighter starts in the first. */
export const SENTINEL_STATES = ["walk", "idle", "readying", "alert", "tracking", "attack"] as const;
const [WALK, IDLE, READYING, ALERT, TRACKING, ATTACK] = SENTINEL_STATES.keys();

/** Plays one tick of the sentinel's state machine. */
export function tickSentinel(self: Fighter, fight: Fight): void {
  const { rules, hero } = fight;
  if (self.state === WALK) return patrol(self, rules);
  const gap = distance(self, hero);
  if (gap > 0) self.face((hero.x - self.x) / gap, (hero.y - self.y) / gap);
  self.stateTicks++;
  if (self.state === IDLE) {
    if (self.stateTicks >= ticksOf(rules.idleTime)) enter(self, READYING);
  } else if (self.state === READYING) {
    const ticks = Math.max(1, ticksOf(rules.readyTime));
    self.size = 1 + (rules.grownSize - 1) * self.stateTicks / ticks;
    if (self.stateTicks >= ticks) enter(self, ALERT);
  } else if (self.state === ALERT) {
    if (gap <= rules.sightRange) enter(self, TRACKING);
  } else if (self.state === TRACKING) {
    if (gap <= rules.attackRange) enter(self, ATTACK);
    else strideToward(self, hero.x, hero.y, self.stride);
  } else if (fight.tick >= self.castAt + self.cooldown) {
    fight.cast(self);
    self.castAt = fight.tick;
    self.cooldown = ticksOf(fight.luck.between(rules.cooldown[0], rules.cooldown[1]));
    enter(self, TRACKING);
  }
}

/** Whether a blow would hurt a sentinel as it is now. */
export function isExposed({ state }: Fighter, rules: FieldRules): boolean {
  return state === WALK ? rules.wakingBlowHurts : state === TRACKING || state === ATTACK;
}

/** Tells a sentinel that it has been hit, hurt or not. */
export function wake(self: Fighter): void {
  if (self.state === WALK) enter(self, IDLE);
}

/** Draws the cooldown anew, from what an onlooker could believe of it. */
export function redrawCooldown(self: Fighter, fight: Fight, random: Random): void {
  if (self.cooldown === 0) return;
  const [low, high] = fight.rules.cooldown;
  // One that has stood in `attack` without casting is known to have some cooldown left.
  const waited = self.state === ATTACK && self.stateTicks > 0 ? fight.tick - self.castAt : 0;
  const least = Math.min(Math.max(waited, ticksOf(low)), ticksOf(high));
  self.cooldown = Math.round(random.between(least, ticksOf(high)));
}

function enter(self: Fighter, state: number): void {
  self.state = state;
  self.stateTicks = 0;
}

function patrol(self: Fighter, { patrolDistance, width }: FieldRules): void {
  const end = within(self.startX + self.patrolWay * patrolDistance, width);
  self.face(self.patrolWay, 0);
  strideToward(self, end, self.y, self.stride);
  if (self.x === end) self.patrolWay = -self.patrolWay;
}
