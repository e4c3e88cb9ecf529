import { dungeon } from "../../arenas/dungeon/arena.ts";
import type { Kit } from "../kit.ts";
import { casual, expert, novice } from "./heroes/mod.ts";
import { ambush, pincer, random, tracer } from "./monsters.ts";
import { dungeonDialect } from "./script/dialect.ts";
import { scripted } from "./script/guard.ts";
import { wanderer } from "./wanderer.ts";

export const dungeonKit: Kit = {
  arena: dungeon,
  agents: [tracer, ambush, random, pincer, scripted, wanderer, novice, casual, expert],
  teams: [{
    name: "classic",
    side: "monsters",
    description: "by each start's number: 1 tracer, 2 ambush, 3 pincer, 4 random",
    members: ["tracer", "ambush", "pincer", "random"],
    byNumber: true,
  }],
  dialect: dungeonDialect,
  ladder: ["novice", "casual", "expert"],
  tournament: {
    arena: "dungeon",
    rounds: 1000,
    entrants: {
      hero: ["novice", "casual", "expert"],
      monsters: [
        "tracer",
        "tracer+ambush",
        "tracer+random",
        "tracer+pincer",
        "tracer+scripted",
        "classic",
      ],
    },
    rules: { map: "keep" },
    vary: { level: [1, 2, 3, 4, 5] },
  },
};
