import assert from "node:assert/strict";
import * as fc from "fast-check";
import { dungeonTable, mapOf, playRound } from "../../support/dungeon.ts";

/** Plays a matchup with nothing left over from any earlier one on its map. */
function afresh(play) {
  playRound(dungeonTable("casual", "classic", { map: mapOf("pcc1") }));
  return play();
}

Deno.test("a matchup plays the same after any other on its map", async () => {
  const matchup = fc.record({
    hero: fc.constantFrom("novice", "casual", "expert"),
    monsters: fc.constantFrom("classic", ["tracer", "scripted"]),
    level: fc.integer({ min: 1, max: 5 }),
    swords: fc.boolean(),
    touchDistance: fc.constantFrom(0.8, 2),
  });
  const play = (map, { hero, monsters, ...rules }) => {
    const table = dungeonTable(hero, monsters, { map, ...rules });
    return [0, 1, 2].map((round) => playRound(table, round));
  };
  await fc.assert(
    fc.property(fc.constantFrom("keep", "citadel"), matchup, matchup, (map, first, second) => {
      const alone = afresh(() => play(map, second));
      afresh(() => play(map, first));
      assert.deepEqual(play(map, second), alone);
    }),
    { seed: 3, numRuns: 40 },
  );
});

Deno.test("an agent that changes the map that it is given does not change the next matchup's", () => {
  const tableFor = (hero) => dungeonTable(hero, "classic", { map: mapOf("1ccpcc2", "ccccccc") });
  const play = () => {
    const table = tableFor("wanderer");
    return [playRound(table), table.game.briefing(), table.game.seats];
  };
  const vandal = {
    name: "vandal",
    create({ briefing, rules }) {
      for (const { hero, monsters } of [briefing().map, rules.map]) {
        hero.x = monsters[0].number = 5;
        monsters.length = 1;
      }
      return { act: (view) => view.legal[0] };
    },
  };
  const alone = afresh(play);
  afresh(() => playRound(tableFor(vandal)));
  assert.deepEqual(play(), alone);
});
