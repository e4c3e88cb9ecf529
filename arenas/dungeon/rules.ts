import { MAX_SPEED, type SpeedRules } from "../levels.ts";
import type { NumberSetting, Settings } from "../settings.ts";
import { type Layout, MAX_MAP_SIDE, MAX_MONSTERS } from "./layout.ts";
import { BUILT_IN_STAGES } from "./stages.ts";

/** The value of `map` that asks for generated mazes. */
export const GENERATED = "generated";
const DAY = 86_400;

/** The dungeon's rules, which `DUNGEON_RULES` describes. */
export interface DungeonRules extends SpeedRules {
  readonly map: string | Layout;
  readonly heroSpeed: number;
  readonly wakeDelay: readonly [number, number];
  readonly waitTime: number;
  readonly lives: number;
  readonly swords: boolean;
  readonly timeLimit: number;
  readonly touchDistance: number;
  readonly downTime: number;
  readonly gemScore: number;
  readonly attackScore: number;
  readonly swordScore: number;
  readonly swordScoreStep: number;
  readonly treasureScore: number;
  readonly treasureTimes: readonly [number, number];
  readonly treasureStay: number;
  readonly treasureSetback: number;
  readonly attackFreeze: number;
  readonly deathFreeze: number;
  readonly lifeFreeze: number;
  readonly mazeWidth: number;
  readonly mazeHeight: number;
  readonly mazeMonsters: number;
  readonly mazeLoops: number;
  readonly mazeSeed: number;
}

function seconds(value: number, description: string): NumberSetting {
  return { type: "number", default: value, min: 0, max: DAY, unit: "s", description };
}

function speed(value: number, description: string): NumberSetting {
  return { type: "number", default: value, min: 0, max: MAX_SPEED, unit: "cells/s", description };
}

function whole(value: number, min: number, max: number, description: string): NumberSetting {
  return { type: "number", default: value, min, max, integer: true, description };
}

function points(value: number, description: string): NumberSetting {
  return whole(value, 0, 1_000_000, description);
}

export const DUNGEON_RULES: Settings<DungeonRules> = {
  map: {
    type: "file",
    default: "keep",
    builtIn: [...Object.keys(BUILT_IN_STAGES), GENERATED],
    description: "a built-in stage, generated mazes, or a DungeonEater or .lay file",
    read: async (source) => (await import("./map_file.ts")).readMap(source),
  },
  level: whole(1, 0, 1000, "the level, which sets the monsters' speed"),
  heroSpeed: { ...speed(4, "the hero's speed"), min: 0.01, search: [2, 8] },
  baseSpeed: { ...speed(2.1, "the monsters' speed before the level adds to it"), search: [0.5, 5] },
  speedPerLevel: {
    ...speed(0.3, "what each level adds to the monsters' speed"),
    min: -MAX_SPEED,
    search: [0, 1],
  },
  maxLevel: whole(5, 0, 1000, "the level past which monsters get no faster"),
  wakeDelay: {
    type: "range",
    default: [0, 2],
    min: 0,
    max: DAY,
    unit: "s",
    added: true,
    description: "how long each monster stands at its start, drawn anew for each life",
  },
  waitTime: { ...seconds(0.1, "how long a wait lasts"), min: 0.001, added: true },
  lives: { ...whole(3, 1, 1000, "the hero's lives"), search: [1, 9] },
  swords: { type: "boolean", default: true, description: "false leaves swords off the map" },
  timeLimit: { ...seconds(600, "when a round ends as timed out"), min: 0.001, added: true },
  touchDistance: {
    type: "number",
    default: 0.8,
    min: 0.01,
    max: 10,
    unit: "cells",
    search: [0.3, 1.5],
    description: "hero and monster touch when their centres are closer than this",
  },
  downTime: { ...seconds(3, "how long a struck monster is down"), min: 0.001, search: [0.5, 10] },
  gemScore: points(10, "the score for a gem"),
  attackScore: points(100, "the score for striking a monster down"),
  swordScore: points(500, "the score for the first sword taken while armed"),
  swordScoreStep: points(200, "how much more each further one scores"),
  treasureScore: points(500, "the score for the treasure"),
  treasureTimes: {
    type: "range",
    default: [20, 50],
    min: 0,
    max: DAY,
    unit: "s",
    description: "the two times at which the treasure appears",
  },
  treasureStay: seconds(10, "how long the treasure stays"),
  treasureSetback: seconds(5, "how far a death puts off the treasure"),
  attackFreeze: seconds(0.5, "the pause in a replay at each attack"),
  deathFreeze: seconds(3, "the pause in a replay at each death"),
  lifeFreeze: seconds(1, "the pause in a replay before each life"),
  mazeWidth: whole(21, 7, MAX_MAP_SIDE, "a generated maze's width; even values round down"),
  mazeHeight: whole(21, 7, MAX_MAP_SIDE, "a generated maze's height; even values round down"),
  mazeMonsters: whole(4, 1, MAX_MONSTERS, "how many monsters a generated maze has"),
  mazeLoops: {
    type: "number",
    default: 0.1,
    min: 0,
    max: 1,
    description: "the share of a generated maze's inner walls that are opened as shortcuts",
  },
  mazeSeed: whole(0, 0, 2 ** 31 - 1, "pins one generated maze; 0 gives a new one each round"),
};
