import assert from "node:assert/strict";
import { dungeon } from "../../../arenas/dungeon/arena.ts";
import { dungeonTable, playRound } from "../../support/dungeon.ts";

// Time, score and deaths. If a change moves these, raise the arena's version, so that stored rounds
// are not reused.
const GOLDEN = {
  version: 1,
  rounds: {
    "wanderer classic keep": [30.530278, 990, 3],
    "novice tracer+ambush crypt": [44, 1120, 0],
    "casual tracer+pincer citadel": [127.25, 4610, 0],
    "casual tracer+scripted keep": [122.274233, 2610, 2],
    "expert random cloister": [53.25, 1760, 0],
    "expert classic generated": [92.75, 3470, 0],
  },
};

Deno.test("recorded rounds come out as they did, for this version of the dungeon", () => {
  const rounds = Object.keys(GOLDEN.rounds).map((matchup) => {
    const [hero, team, map] = matchup.split(" ");
    const table = dungeonTable(hero, team === "classic" ? team : team.split("+"), {
      map,
      level: 4,
    });
    const { time, score, deaths } = playRound(table, 7);
    return [matchup, [time, score, deaths]];
  });
  assert.deepEqual({ version: dungeon.version, rounds: Object.fromEntries(rounds) }, GOLDEN);
});
