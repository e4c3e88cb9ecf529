import type { Lineup, Member } from "../arena.ts";
import { InputError } from "../errors.ts";
import type { Seat } from "../game.ts";
import { MAX_SPEED, monsterSpeed } from "../levels.ts";
import { legalActions } from "./actions.ts";
import type { Build } from "./fighter.ts";
import { type FieldRules, MAX_FIELD_MONSTERS, ticksOf } from "./rules.ts";

export const HERO_SIDE = 0;
export const MONSTER_SIDE = 1;

/** The `Body.kind` of a monster that the game's state machine steers. */
export const SENTINEL_KIND = "sentinel";
/** The `Body.kind` of a monster that plays a death action. */
export const LINGERING_KIND = "lingering";

/** All that a matchup's rounds have in common. */
export interface Setup {
  readonly rules: FieldRules;
  readonly seats: readonly Seat[];
  /** By seat. */
  readonly builds: readonly Build[];
  readonly agents: readonly string[];
  /** The numbered actions of one who stands, and of one who is dying. */
  readonly legal: readonly number[];
  readonly legalWhenDying: readonly number[];
  /** `legal`, with bit `1 << action` for each. */
  readonly legalBits: number;
  readonly stepTicks: number;
  readonly blowTicks: number;
  readonly lastTick: number;
}

/** Gives each member of the team a seat. */
export function setUp(rules: FieldRules, [heroes, team]: readonly Lineup[]): Setup {
  if (team.members.length > MAX_FIELD_MONSTERS) {
    throw new InputError(
      `the team has ${team.members.length} monsters, and the limit is ${MAX_FIELD_MONSTERS}`,
    );
  }
  const members = [heroes.members[0], ...team.members];
  members.forEach(checkBody);
  const legal = legalActions(rules.depth, false);
  return {
    rules,
    seats: members.map(({ body }, seat) => ({
      side: seat === 0 ? HERO_SIDE : MONSTER_SIDE,
      member: Math.max(0, seat - 1),
      name: seat === 0 ? "hero" : `monster ${seat}`,
      marks: body.speed === undefined ? [] : ["own speed"],
    })),
    builds: members.map((member, seat) => (seat === 0 ? heroBuild : monsterBuild)(member, rules)),
    agents: members.map((member) => member.agent),
    legal,
    legalWhenDying: legalActions(rules.depth, true),
    legalBits: legal.reduce((bits, action) => bits | 1 << action, 0),
    stepTicks: ticksOf(rules.stepTime),
    blowTicks: ticksOf(rules.blowTime),
    lastTick: ticksOf(rules.timeLimit),
  };
}

function checkBody({ agent, body: { speed = 0, turnRate = 1 } }: Member): void {
  if (!(speed >= 0 && speed <= MAX_SPEED)) {
    throw new InputError(`"${agent}" has speed ${speed}; expected 0 to ${MAX_SPEED}`);
  }
  if (!(turnRate > 0)) {
    throw new InputError(`"${agent}" has turn rate ${turnRate}; expected more than 0`);
  }
}

function heroBuild({ body }: Member, rules: FieldRules): Build {
  return {
    speed: body.speed ?? rules.heroSpeed,
    // One whole turn in a tick: the hero turns at once.
    turnRate: body.turnRate ?? ticksOf(1),
    radius: rules.heroRadius,
    hitPoints: rules.heroHitPoints,
    sentinel: false,
    lingers: false,
  };
}

function monsterBuild({ body }: Member, rules: FieldRules): Build {
  return {
    speed: monsterSpeed(rules, body.speed),
    turnRate: body.turnRate ?? rules.turnRate,
    radius: rules.monsterRadius,
    hitPoints: rules.monsterHitPoints,
    sentinel: body.kind === SENTINEL_KIND,
    lingers: body.kind === LINGERING_KIND,
  };
}
