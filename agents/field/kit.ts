import { field } from "../../arenas/field/arena.ts";
import type { Kit } from "../kit.ts";
import { scriptAgent } from "../scripted/agent.ts";
import { FIELD_HEROES } from "./heroes.ts";
import { charger, sentinel } from "./monsters.ts";
import { fieldDialect } from "./script/dialect.ts";
// Each is the twin of a YAML file, so that a worker needs no YAML parser.
import stalker from "./script/stalker.json" with { type: "json" };
import titan from "./script/titan.json" with { type: "json" };

const unscripted = { agents: [sentinel, charger], dialect: fieldDialect };

export const fieldKit: Kit = {
  arena: field,
  agents: [
    ...unscripted.agents,
    scriptAgent({ ...titan, name: "titan" }, unscripted),
    scriptAgent({ ...stalker, name: "scripted" }, unscripted),
    ...FIELD_HEROES,
  ],
  ladder: FIELD_HEROES.map((hero) => hero.name),
  dialect: fieldDialect,
  tournament: {
    arena: "field",
    rounds: 500,
    entrants: {
      hero: FIELD_HEROES.map((hero) => hero.name),
      monsters: ["sentinel", "titan", "scripted"],
    },
    vary: { level: [1, 2, 3, 4, 5] },
  },
};
