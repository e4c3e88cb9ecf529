import { type Arena, defineArena } from "../arena.ts";
import { monsterSpeed, SPEED_LEVELS } from "../levels.ts";
import { FieldGame } from "./game.ts";
import { FIELD_RULES, type FieldRules } from "./rules.ts";
import { setUp } from "./setup.ts";

/** A hero with a melee blow fights monsters in the open, in real time. */
export const field: Arena<FieldRules, FieldGame> = defineArena({
  name: "field",
  description: "a hero with a melee blow fights monsters in the open, in real time",
  version: 1,
  rules: FIELD_RULES,
  sides: [
    { name: "hero", rank: { metric: "won", better: "higher" } },
    { name: "monsters", rank: { metric: "won", better: "lower" }, teams: true },
  ],
  player: "hero",
  metrics: {
    won: { kind: "rate", label: "hero's win rate", description: "every monster was struck down" },
    defeated: { kind: "rate", label: "defeat rate", description: "the hero was struck down" },
    timedOut: { kind: "rate", label: "timeout rate", description: "the time limit came first" },
    time: { kind: "amount", label: "round time", unit: "s", description: "ticks played, over 60" },
    hitPoints: { kind: "count", label: "hit points left", description: "the hero's, at the end" },
    hits: { kind: "count", label: "hits taken", description: "times that the hero was hurt" },
    damage: { kind: "count", label: "damage dealt", description: "hit points that monsters lost" },
  },
  derived: {
    speed: { label: "monster speed", unit: "units/s", of: (rules) => monsterSpeed(rules) },
  },
  levels: SPEED_LEVELS,
  campaign: { passed: "won", summed: ["time", "hits", "damage"] },
  presentation: {
    outcomes: ["won", "timedOut", "defeated"],
    duration: "time",
    timeout: "timedOut",
    defeat: "defeated",
    heatMaps: {
      hits: "Where heroes are hurt",
      deaths: "Where heroes die",
      time: "Where each agent spends its time",
    },
    tallies: { hits: "Hits on the hero, by cause", defeats: "Final hits, by agent" },
  },
  create: (rules, lineups) => new FieldGame(setUp(rules, lineups)),
});
