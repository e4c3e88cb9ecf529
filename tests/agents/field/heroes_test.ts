import assert from "node:assert/strict";
import { fieldKit } from "../../../agents/field/kit.ts";
import { Table } from "../../../agents/table.ts";
import { builtIn, metricsOf } from "../../support/field.ts";
import { lineupsOf } from "../../support/scripts.ts";

const ROUNDS = 150;

function winRate(hero, monster, rules, options) {
  const lineups = lineupsOf({ agent: builtIn(hero), options }, builtIn(monster));
  const table = new Table({ arena: fieldKit.arena, rules, lineups });
  let won = 0;
  for (let round = 0; round < ROUNDS; round++) {
    table.play(round);
    const metrics = metricsOf(table.game);
    assert.equal(metrics.timedOut, 0);
    won += metrics.won;
  }
  return won / ROUNDS;
}

for (const monster of fieldKit.tournament.entrants.monsters) {
  Deno.test(`against ${monster} the heroes are in order, fights are close, and levels matter`, () => {
    const [novice, casual, expert] = fieldKit.ladder.map((hero) =>
      winRate(hero, monster, { level: 3 })
    );
    assert.ok(novice + 0.1 < casual && casual + 0.1 < expert, `${[novice, casual, expert]}`);
    assert.ok(casual > 0.3 && casual < 0.85);
    assert.ok(
      winRate("casual", monster, { level: 1 }) > winRate("casual", monster, { level: 5 }) + 0.3,
    );
  });
}

Deno.test("the heroes keep their order in a lane", () => {
  const rates = fieldKit.ladder.map((hero) => winRate(hero, "sentinel", { depth: 0 }));
  assert.ok(rates[0] < rates[1] && rates[1] < rates[2], `${rates}`);
});

Deno.test("a hero who notices everything at once dodges every spell, and a blind one none", () => {
  assert.equal(winRate("novice", "sentinel", { heroHitPoints: 4 }, { reaction: 0, slips: 0 }), 1);
  assert.equal(winRate("expert", "sentinel", {}, { slips: 1 }), 0);
});
