import type { Arena } from "../arena.ts";
import { Chart } from "./chart.ts";
import { River } from "./river.ts";
import { RIVER_RULES, type RiverRules } from "./rules.ts";

/** Priests and Devils. `River.measure` follows the order of its metrics. */
export const riverArena: Arena<RiverRules, River> = {
  name: "river",
  description: "Priests and Devils: ferry everyone across, and never leave priests outnumbered",
  version: 1,
  rules: RIVER_RULES,
  sides: [{ name: "ferryman", rank: { metric: "solved", better: "higher" } }],
  player: "ferryman",
  metrics: {
    solved: { kind: "rate", label: "solve rate", description: "everyone reached the far bank" },
    lost: { kind: "rate", label: "loss rate", description: "devils outnumbered priests on a bank" },
    gaveUp: { kind: "rate", label: "give-up rate", description: "the ferryman gave up" },
    timedOut: { kind: "rate", label: "timeout rate", description: "the move limit was reached" },
    crossings: {
      kind: "count",
      label: "crossings",
      description: "crossings made, in either direction",
    },
    time: {
      kind: "amount",
      label: "time",
      description: "time spent boarding, crossing and landing",
      unit: "s",
    },
  },
  presentation: {
    outcomes: ["solved", "timedOut", "gaveUp", "lost"],
    duration: "crossings",
    timeout: "timedOut",
    defeat: "lost",
  },
  create: (rules) => new River(new Chart(rules)),
};
