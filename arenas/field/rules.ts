import { MAX_SPEED, type SpeedRules } from "../levels.ts";
import type { NumberSetting, Settings } from "../settings.ts";

export const TICKS_PER_SECOND = 60;
/** One tick, in seconds. */
export const TICK = 1 / TICKS_PER_SECOND;
/** The longest side of a field, and the greatest of its other lengths. */
export const MAX_FIELD_SIDE = 1000;
/** The longest round in the field, in seconds. */
export const MAX_FIELD_TIME = 3600;
/** The most monsters in the field. */
export const MAX_FIELD_MONSTERS = 64;

/** The field's rules, which `FIELD_RULES` describes. */
export interface FieldRules extends SpeedRules {
  readonly width: number;
  readonly depth: number;
  readonly startSpread: number;
  readonly timeLimit: number;
  readonly stepTime: number;

  readonly heroSpeed: number;
  readonly heroHitPoints: number;
  readonly heroRadius: number;
  readonly blowDamage: number;
  readonly blowReach: number;
  readonly blowForce: number;
  readonly blowTime: number;

  readonly monsterHitPoints: number;
  readonly monsterRadius: number;
  readonly recoil: number;
  readonly turnRate: number;
  readonly trampleDamage: number;
  readonly trampleInterval: number;
  readonly dyingLimit: number;

  readonly throwInterval: number;
  readonly ballWarning: number;
  readonly ballSpeed: number;
  readonly ballRange: number;
  readonly ballRadius: number;
  readonly ballDamage: number;

  readonly patrolDistance: number;
  readonly wakingBlowHurts: boolean;
  readonly idleTime: number;
  readonly readyTime: number;
  readonly grownSize: number;
  readonly sightRange: number;
  readonly attackRange: number;
  readonly cooldown: readonly [number, number];
  readonly spell: "meteor" | "lightning" | "either";
  readonly spellWarning: number;
  readonly spellDamage: number;
  readonly meteorRadius: number;
  readonly lightningLength: number;
  readonly lightningWidth: number;
}

/** The whole number of ticks nearest to a time. */
export function ticksOf(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Most of the field's numbers are ours; `original` unmarks those that its source gives. */
function amount(value: number, max: number, description: string): NumberSetting {
  const search = [value / 4, Math.min(value * 2.5, max)] as const;
  return { type: "number", default: value, min: 0, max, search, added: true, description };
}

function original(setting: NumberSetting): NumberSetting {
  return { ...setting, added: false };
}

function length(value: number, description: string): NumberSetting {
  return amount(value, MAX_FIELD_SIDE, description);
}

function seconds(value: number, description: string): NumberSetting {
  return { ...amount(value, MAX_FIELD_TIME, description), unit: "s" };
}

function speed(value: number, description: string): NumberSetting {
  return { ...amount(value, MAX_SPEED, description), unit: "units/s" };
}

function whole(value: number, min: number, max: number, description: string): NumberSetting {
  const search = [Math.max(min, 1), Math.min(value * 3, max)] as const;
  return { ...amount(value, max, description), min, integer: true, search };
}

function points(value: number, min: number, description: string): NumberSetting {
  return whole(value, min, 1_000_000, description);
}

export const FIELD_RULES: Settings<FieldRules> = {
  width: { ...length(24, "the field runs from x = 0 to this"), min: 1 },
  depth: length(16, "the field runs from y = 0 to this; 0 makes it a lane"),
  startSpread: length(2, "how far each start is shifted at random, either way along each axis"),
  timeLimit: { ...seconds(180, "when a round ends as timed out"), min: 0.02 },
  stepTime: { ...seconds(0.1, "how long a numbered action lasts"), min: 0.02 },

  level: whole(1, 0, 1000, "the level, which sets the monsters' speed"),
  baseSpeed: { ...speed(2.7, "the monsters' speed before the level adds to it"), search: [1, 6] },
  speedPerLevel: {
    ...speed(0.3, "what each level adds to the monsters' speed"),
    min: -MAX_SPEED,
    search: [0, 1],
  },
  maxLevel: whole(5, 0, 1000, "the level past which monsters get no faster"),

  heroSpeed: speed(5, "the hero's speed"),
  heroHitPoints: points(10, 1, "the hero's hit points"),
  heroRadius: length(0.4, "the hero's radius"),
  blowDamage: points(1, 0, "the hit points that a blow takes"),
  blowReach: length(1.5, "how far a blow reaches, from the hero's centre to a monster's edge"),
  blowForce: length(2, "a blow knocks a monster back by this times its recoil"),
  blowTime: { ...seconds(0.3, "how long the hero stands after a blow"), min: 0.02 },

  monsterHitPoints: points(70, 1, "each monster's hit points"),
  monsterRadius: length(0.5, "a monster's radius, at size 1"),
  recoil: amount(0.5, 100, "the share of a blow's force by which a monster is knocked back"),
  turnRate: { ...amount(8, 1000, "the turn rate of a monster that declares none"), min: 0.01 },
  trampleDamage: points(1, 0, "the hit points that a moving monster takes by touching the hero"),
  trampleInterval: seconds(1, "the least time between two tramplings by one monster"),
  dyingLimit: seconds(5, "the longest that a script's death action may run"),

  throwInterval: { ...seconds(0.5, "the least time between two balls from one monster"), min: 0.1 },
  ballWarning: length(3, "a ball hangs for as long as its thrower takes to walk this far"),
  ballSpeed: { ...amount(3, 100, "a ball's speed, as a multiple of its thrower's"), min: 0.1 },
  ballRange: length(12, "how far a ball flies"),
  ballRadius: length(0.4, "a ball's radius"),
  ballDamage: points(2, 0, "the hit points that a ball takes"),

  patrolDistance: length(4, "how far a sentinel patrols, either side of its start"),
  wakingBlowHurts: {
    type: "boolean",
    default: true,
    description: "whether the blow that ends a sentinel's patrol hurts it",
  },
  idleTime: original(seconds(10, "how long a sentinel stands idle")),
  readyTime: original(seconds(2, "how long a sentinel takes to grow")),
  grownSize: original(amount(2, 100, "the size that a sentinel grows to")),
  sightRange: length(7, "how near the hero must be for an alert sentinel to track him"),
  attackRange: original(length(2, "how near he must be for it to attack")),
  cooldown: {
    type: "range",
    default: [5, 10],
    min: 0.1,
    max: MAX_FIELD_TIME,
    unit: "s",
    description: "the time from one cast to the next, drawn anew each time",
  },
  spell: {
    type: "choice",
    default: "either",
    choices: ["meteor", "lightning", "either"],
    description: "what a sentinel casts; `either` is drawn evenly for each cast",
  },
  spellWarning: length(3.4, "a spell strikes after as long as its caster takes to walk this far"),
  spellDamage: points(4, 0, "the hit points that a spell takes"),
  meteorRadius: length(1.5, "the radius of a meteor, which falls where the hero stood"),
  lightningLength: length(10, "how far lightning reaches, from its caster toward the hero"),
  lightningWidth: length(2.4, "the width of the strip that lightning strikes"),
};
