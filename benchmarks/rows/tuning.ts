import type { JsonObject } from "../../arenas/json.ts";
import type { Row } from "../row.ts";

const TARGETS = { 1: 0.9, 2: 0.8, 3: 0.65, 4: 0.5, 5: 0.35 };
const CASUAL = { hero: "casual", monsters: "classic" };

function tuning(input: string, experiment: JsonObject): Row {
  return {
    feature: "tune",
    via: "command",
    input,
    async measure(bench) {
      const file = bench.write("tune.json", experiment);
      const { stdout, seconds } = await bench.skirmish(["tune", file, "--json"]);
      const { reached, rounds } = JSON.parse(stdout);
      return { count: 1, seconds, note: `${rounds} rounds, ${reached ? "" : "not "}reached` };
    },
  };
}

export const rows: Row[] = [
  tuning("one level, to 5 points", {
    entrants: CASUAL,
    tune: { rules: ["baseSpeed"], targets: { 3: 0.65 }, tolerance: 0.05 },
  }),
  tuning("five levels, casual on keep", { entrants: CASUAL, tune: { targets: TARGETS } }),
];
