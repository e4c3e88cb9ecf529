import assert from "node:assert/strict";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import * as monsters from "../../../agents/dungeon/monsters.ts";
import { dxOf, dyOf, onwardFrom } from "../../../arenas/dungeon/directions.ts";
import { defaultsOf } from "../../../arenas/settings.ts";
import { reference } from "../../support/needs.ts";

const WAYS = ["up", "right", "down", "left"];

/** The chance of each direction, over all the draws that the agent could make. */
function chancesFor(row) {
  const heroHeading = WAYS.indexOf(row.hero_heading);
  const hero = { x: +row.hero_x, y: +row.hero_y, dx: dxOf(heroHeading), dy: dyOf(heroHeading) };
  const actors = [hero, {}, { x: +row.tracer_x, y: +row.tracer_y }];
  const exits = row.open.split(" ").reduce((set, way) => set | 1 << WAYS.indexOf(way), 0);
  const onward = onwardFrom(exits, WAYS.indexOf(row.heading));
  const view = { x: +row.x, y: +row.y, onward, hero, actor: (seat) => actors[seat] };
  const agent = monsters[row.agent];
  const seats = ["hero", row.agent, ...row.tracer_x ? ["tracer"] : []].map((agent) => ({ agent }));
  const chances = [0, 0, 0, 0];
  for (let draw = 0; draw < 64; draw++) {
    const random = { below: (count) => Math.floor(draw / 64 * count) };
    const player = agent.create({ options: defaultsOf(agent.options ?? {}), seats, random });
    chances[player.act(view)] += 1 / 64;
  }
  return chances;
}

Deno.test("the monsters make all 2,000 of the original game's decisions", {
  ignore: !reference,
}, () => {
  const rows = parse(Deno.readTextFileSync(join(reference, "decisions.csv")), { columns: true });
  assert.equal(rows.length, 2000);
  for (const row of rows) {
    assert.deepEqual(chancesFor(row), WAYS.map((way) => +row[way]), JSON.stringify(row));
  }
});

Deno.test("a pincer says so when it has no partner", () => {
  const seating = (...agents) => ({ seats: agents.map((agent) => ({ agent })) });
  assert.match(monsters.pincer.inspect(seating("casual", "pincer")), /no tracer/);
  assert.equal(monsters.pincer.inspect(seating("casual", "pincer", "tracer")), undefined);
});
