import { type Arena, defineArena } from "../arena.ts";
import { monsterSpeed, SPEED_LEVELS } from "../levels.ts";
import { DungeonGame } from "./game.ts";
import { DUNGEON_RULES, type DungeonRules } from "./rules.ts";
import { setUp } from "./setup.ts";

/** A knight collects every gem in a maze while monsters hunt him. */
export const dungeon: Arena<DungeonRules, DungeonGame> = defineArena({
  name: "dungeon",
  description: "a knight collects every gem in a maze while monsters hunt him",
  version: 1,
  rules: DUNGEON_RULES,
  sides: [
    { name: "hero", rank: { metric: "cleared", better: "higher" } },
    { name: "monsters", rank: { metric: "cleared", better: "lower" }, teams: true },
  ],
  player: "hero",
  metrics: {
    cleared: { kind: "rate", label: "clear rate", description: "the hero took every gem" },
    caught: { kind: "rate", label: "catch rate", description: "the hero lost his last life" },
    timedOut: { kind: "rate", label: "timeout rate", description: "the time limit came first" },
    time: { kind: "amount", label: "round time", unit: "s", description: "play, without freezes" },
    score: { kind: "count", label: "score", description: "points for items and attacks" },
    gems: { kind: "count", label: "gems taken", description: "gems that the hero took" },
    deaths: { kind: "count", label: "deaths", description: "lives that the hero lost" },
  },
  derived: {
    speed: { label: "monster speed", unit: "cells/s", of: (rules) => monsterSpeed(rules) },
  },
  levels: SPEED_LEVELS,
  campaign: { passed: "cleared", summed: ["time", "gems", "deaths"] },
  presentation: {
    outcomes: ["cleared", "timedOut", "caught"],
    duration: "time",
    timeout: "timedOut",
    defeat: "caught",
    heatMaps: {
      deaths: "Where heroes die",
      gemsLeft: "Which gems are left",
      time: "Where each agent spends its time",
    },
    tallies: { catches: "Catches by agent" },
  },
  create: (rules, lineups) => new DungeonGame(setUp(rules, lineups)),
});
