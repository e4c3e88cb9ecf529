import type { Lineup } from "../arena.ts";
import { InputError } from "../errors.ts";
import type { Seat } from "../game.ts";
import { MAX_SPEED, monsterSpeed } from "../levels.ts";
import { Random } from "../random.ts";
import type { Build } from "./actor.ts";
import { generateMaze } from "./generator.ts";
import { blueprintOf } from "./layout.ts";
import { type DungeonRules, GENERATED } from "./rules.ts";
import { Stage } from "./stage.ts";
import { builtInLayout } from "./stages.ts";
import type { MonsterStart } from "./tiles.ts";

export const HERO_SIDE = 0;
export const MONSTER_SIDE = 1;

/** All that a matchup's rounds have in common. */
export interface Setup {
  readonly rules: DungeonRules;
  readonly seats: readonly Seat[];
  /** By seat. */
  readonly builds: readonly Build[];
  readonly agents: readonly string[];
  readonly remarks: readonly string[];
  /** The stage, or, if each round has its own, one like them. */
  readonly stage: Stage;
  readonly freshMazes: boolean;
}

/** Matchups in a row mostly share a map, and so its stage and what agents have cached about it. */
let latest: { readonly key: string; readonly stage: Stage } | undefined;

/** Finds the stage and deals the teams to its starts. */
export function setUp(rules: DungeonRules, [heroes, team]: readonly Lineup[]): Setup {
  const stage = stageFor(rules);
  const { monsterStarts } = stage.maze;
  const dealt = monsterStarts.map((start, turn) => memberFor(team, start, turn));
  const members = [heroes.members[0], ...dealt.map((member) => team.members[member])];
  const builds = members.map(({ agent, body }, seat) => {
    if (body.speed !== undefined && !(body.speed >= 0 && body.speed <= MAX_SPEED)) {
      throw new InputError(`"${agent}" has speed ${body.speed}; expected 0 to ${MAX_SPEED}`);
    }
    return seat === 0
      ? { speed: body.speed ?? rules.heroSpeed, freeMoves: body.freeMoves ?? true }
      : { speed: monsterSpeed(rules, body.speed), freeMoves: body.freeMoves ?? false };
  });
  const seats = Array.from(members, ({ body }, seat): Seat => ({
    side: seat === 0 ? HERO_SIDE : MONSTER_SIDE,
    member: seat === 0 ? 0 : dealt[seat - 1],
    name: seat === 0 ? "hero" : `monster ${monsterStarts[seat - 1].number}`,
    marks: [
      ...(seat > 0 && body.freeMoves ? ["free moves"] : []),
      ...(body.speed === undefined ? [] : ["own speed"]),
    ],
  }));
  return {
    rules,
    seats,
    builds,
    agents: members.map((member) => member.agent),
    remarks: benchRemarks(team, dealt),
    stage,
    freshMazes: rules.map === GENERATED && rules.mazeSeed === 0,
  };
}

function stageFor(rules: DungeonRules): Stage {
  const { map, swords } = rules;
  if (map === GENERATED) return new Stage(generateMaze(rules, new Random(rules.mazeSeed)), rules);
  const key = JSON.stringify([map, swords]);
  if (latest?.key !== key) {
    const layout = typeof map === "string" ? builtInLayout(map) : map;
    latest = { key, stage: new Stage(blueprintOf(layout), rules) };
  }
  return latest.stage;
}

function memberFor({ members, byNumber }: Lineup, start: MonsterStart, turn: number): number {
  return (byNumber ? start.number - 1 + members.length : turn) % members.length;
}

function benchRemarks({ members }: Lineup, dealt: readonly number[]): string[] {
  const benched = members.filter((_, member) => !dealt.includes(member));
  if (benched.length === 0) return [];
  const starts = dealt.length === 1 ? "1 monster start" : `${dealt.length} monster starts`;
  const names = new Intl.ListFormat("en-GB").format(benched.map((member) => member.agent));
  return [`The map has ${starts}, so ${names} ${benched.length === 1 ? "does" : "do"} not play.`];
}
