import assert from "node:assert/strict";
import { dungeonTable, metricsOf, playRound, referenceMap } from "../../support/dungeon.ts";
import { reference } from "../../support/needs.ts";

const HEROES = ["novice", "casual", "expert"];

function clearRate(hero, rules, rounds) {
  const table = dungeonTable(hero, "classic", { level: 3, ...rules });
  let cleared = 0;
  for (let round = 0; round < rounds; round++) cleared += playRound(table, round).cleared;
  return cleared / rounds;
}

/** Each is stronger than the last, or both all but always clear. */
function inOrder(rates) {
  return rates.every((rate, at) => at === 0 || rate > rates[at - 1] || rate >= 0.995);
}

Deno.test("on stage 3 the heroes are well apart, and levels matter", { ignore: !reference }, () => {
  const map = referenceMap("stage3.txt");
  const [novice, casual, expert] = HEROES.map((hero) => clearRate(hero, { map }, 1000));
  assert.ok(expert >= 0.8 && expert - casual >= 0.1 && casual - novice >= 0.1);
  const [first, fifth] = [1, 5].map((level) => clearRate("casual", { map, level }, 1000));
  assert.ok(first - fifth >= 0.2);
});

Deno.test("the heroes keep their order on the reference maps", { ignore: !reference }, () => {
  for (const name of ["stage2.txt", "stage4.txt", "stage5.txt", "originalClassic.lay"]) {
    const rates = HEROES.map((hero) => clearRate(hero, { map: referenceMap(name) }, 500));
    assert.ok(inOrder(rates), `${name}: ${rates}`);
  }
});

Deno.test("the heroes keep their order on nine in ten generated mazes", () => {
  const ordered = Array.from({ length: 20 }, (_, index) => {
    const rules = { map: "generated", mazeSeed: 9001 + index };
    return inOrder(HEROES.map((hero) => clearRate(hero, rules, 200)));
  });
  assert.ok(ordered.filter(Boolean).length >= 18, `${ordered}`);
});

Deno.test("a hero plays a large maze the same whatever he has charted before", () => {
  const rules = {
    map: "generated",
    mazeSeed: 1,
    mazeWidth: 101,
    mazeHeight: 101,
    mazeMonsters: 32,
  };
  const used = dungeonTable("expert", "classic", { ...rules, lives: 9 });
  for (let round = 0; round < 10; round++) playRound(used, round);
  const fresh = dungeonTable("expert", "classic", { ...rules, lives: 9 });
  assert.deepEqual(playRound(used, 10), playRound(fresh, 10));
});

Deno.test("heroes who take turns in one process play as each does alone", () => {
  const tablesOf = () => [
    dungeonTable("expert", "classic", { map: "keep" }),
    dungeonTable("casual", "classic", { map: "keep", level: 4 }),
    dungeonTable("casual", "classic", { map: "generated", mazeWidth: 41 }),
  ];
  const alone = tablesOf().map((table) => [0, 1, 2].map((round) => playRound(table, round).time));

  const seated = tablesOf().map((table) => ({
    table,
    players: table.agents.map((agent, seat) => agent.create(table.contexts[seat])),
    times: [],
  }));
  for (const round of [0, 1, 2]) {
    for (const { table, players } of seated) {
      table.start(round);
      players.forEach((player) => player.reset());
    }
    const playing = new Set(seated);
    while (playing.size > 0) {
      for (const each of playing) {
        const { table: { game }, players, times } = each;
        const seat = game.advance();
        if (seat >= 0) game.play(players[seat].act(game.view(seat)));
        else if (playing.delete(each)) times.push(metricsOf(game).time);
      }
    }
  }
  assert.deepEqual(seated.map(({ times }) => times), alone);
});
