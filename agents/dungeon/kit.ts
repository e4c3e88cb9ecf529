import { dungeon } from "../../arenas/dungeon/arena.ts";
import type { Kit } from "../kit.ts";
import { ambush, pincer, random, tracer } from "./monsters.ts";
import { wanderer } from "./wanderer.ts";

export const dungeonKit: Kit = {
  arena: dungeon,
  agents: [tracer, ambush, random, pincer, wanderer],
  teams: [{
    name: "classic",
    side: "monsters",
    description: "by each start's number: 1 tracer, 2 ambush, 3 pincer, 4 random",
    members: ["tracer", "ambush", "pincer", "random"],
    byNumber: true,
  }],
  tournament: {
    arena: "dungeon",
    rounds: 1000,
    entrants: {
      hero: ["wanderer"],
      monsters: ["tracer", "tracer+ambush", "tracer+random", "tracer+pincer", "classic"],
    },
    rules: { map: "keep" },
    vary: { level: [1, 2, 3, 4, 5] },
  },
};
