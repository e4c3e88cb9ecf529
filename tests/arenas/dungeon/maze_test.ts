import assert from "node:assert/strict";
import * as fc from "fast-check";
import { generateMaze } from "../../../arenas/dungeon/generator.ts";
import { blueprintOf, layoutFrom } from "../../../arenas/dungeon/layout.ts";
import { Maze } from "../../../arenas/dungeon/maze.ts";
import { BUILT_IN_STAGES, builtInLayout } from "../../../arenas/dungeon/stages.ts";
import { Random } from "../../../arenas/random.ts";
import { dungeonTable, mapOf } from "../../support/dungeon.ts";

/** Distances from one cell, by relaxing every cell until nothing changes. */
function plainDistances(rows, from) {
  const found = rows.map((row) => [...row].map(() => Infinity));
  found[from.y][from.x] = 0;
  for (let changed = true; changed;) {
    changed = false;
    for (const [y, row] of rows.entries()) {
      for (const [x, symbol] of [...row].entries()) {
        const near = [found[y - 1]?.[x], found[y + 1]?.[x], found[y][x - 1], found[y][x + 1]];
        const best = 1 + Math.min(...near.map((steps) => steps ?? Infinity));
        if (symbol !== "#" && best < found[y][x]) [found[y][x], changed] = [best, true];
      }
    }
  }
  return found;
}

Deno.test("a generated maze is connected, has no dead end, and its distances are right", async () => {
  const shapes = fc.record({
    mazeWidth: fc.integer({ min: 7, max: 25 }),
    mazeHeight: fc.integer({ min: 7, max: 25 }),
    mazeMonsters: fc.integer({ min: 1, max: 32 }),
    mazeLoops: fc.constantFrom(0, 0.1, 1),
  });
  await fc.assert(
    fc.property(shapes, fc.nat(), (shape, seed) => {
      const blueprint = generateMaze(shape, new Random(seed));
      const { rows, hero, monsters } = layoutFrom(blueprint);
      const maze = new Maze(blueprint);
      const distances = plainDistances(rows, hero);
      assert.equal(monsters.length, shape.mazeMonsters);
      for (const { x, y } of monsters) assert.ok(distances[y][x] > 1 && distances[y][x] < 1000);
      for (const [y, row] of rows.entries()) {
        for (const [x, symbol] of [...row].entries()) {
          assert.equal(maze.distance({ x, y }, hero), distances[y][x]);
          if (symbol === "#") continue;
          assert.ok(distances[y][x] < Infinity);
          const near = [rows[y - 1][x], rows[y + 1][x], row[x - 1], row[x + 1]];
          assert.ok(near.filter((other) => other !== "#").length >= 2);
        }
      }
    }),
    { seed: 3, numRuns: 100 },
  );
});

Deno.test("each round has its own generated maze, unless one is pinned", () => {
  const mapsOf = (rules) => {
    const table = dungeonTable("wanderer", "classic", { map: "generated", ...rules });
    return [0, 1, 2].map((round) => (table.start(round), JSON.stringify(table.game.briefing())));
  };
  assert.equal(new Set(mapsOf({})).size, 3);
  assert.equal(new Set(mapsOf({ mazeSeed: 5 })).size, 1);
  assert.notEqual(mapsOf({ mazeSeed: 5 })[0], mapsOf({ mazeSeed: 6 })[0]);
});

Deno.test("distances stay right when the cache overflows, and sealed floor is unreachable", () => {
  const shape = { mazeWidth: 201, mazeHeight: 201, mazeMonsters: 1, mazeLoops: 1 };
  const open = new Maze(generateMaze(shape, new Random(1)));
  for (let step = 0; step < 250; step++) {
    const to = { x: 1 + step % 199, y: step < 199 ? 1 : 199 };
    assert.equal(open.distance({ x: 1, y: 1 }, to), to.x + to.y - 2);
  }
  const sealed = new Maze(blueprintOf(mapOf("p1*x")));
  assert.equal(sealed.distance({ x: 0, y: 0 }, { x: 3, y: 0 }), Infinity);
});

Deno.test("the built-in stages rise in size, from one monster to four", () => {
  const layouts = Object.keys(BUILT_IN_STAGES).map(builtInLayout);
  const sizes = layouts.map(({ rows }) => rows.length * rows[0].length);
  assert.deepEqual(sizes, [...new Set(sizes)].sort((a, b) => a - b));
  assert.deepEqual(layouts.map(({ monsters }) => monsters.length), [1, 2, 3, 4, 4]);
});
