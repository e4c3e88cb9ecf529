import assert from "node:assert/strict";
import { Table } from "../../../agents/table.ts";
import { field } from "../../../arenas/field/arena.ts";
import { builtIn, metricsOf } from "../../support/field.ts";
import { lineupsOf } from "../../support/scripts.ts";

// Ticks, hit points left and damage dealt. If a change moves these, raise the arena's version, so
// that stored rounds are not reused.
const GOLDEN = {
  "version": 1,
  "rounds": {
    "novice vs sentinel": [2479, 2, 70],
    "casual vs titan": [2185, 2, 70],
    "expert vs scripted": [2977, 6, 70],
    "casual vs charger": [1542, 0, 54],
    "expert vs sentinel+titan+scripted": [7245, 0, 104],
  },
};

Deno.test("recorded rounds come out as they did, for this version of the field", () => {
  const rounds = Object.keys(GOLDEN.rounds).map((matchup) => {
    const [hero, team] = matchup.split(" vs ");
    const lineups = lineupsOf(builtIn(hero), ...team.split("+").map(builtIn));
    const table = new Table({ arena: field, rules: { level: 3 }, lineups });
    table.play(7);
    const { time, hitPoints, damage } = metricsOf(table.game);
    return [matchup, [Math.round(time * 60), hitPoints, damage]];
  });
  assert.deepEqual({ version: field.version, rounds: Object.fromEntries(rounds) }, GOLDEN);
});
