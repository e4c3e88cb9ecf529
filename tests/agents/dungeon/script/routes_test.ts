import assert from "node:assert/strict";
import * as fc from "fast-check";
import { findRoute } from "../../../../agents/dungeon/script/routes.ts";
import { Maze } from "../../../../arenas/dungeon/maze.ts";
import { FLOOR, WALL } from "../../../../arenas/dungeon/tiles.ts";

const SIDE = 7;
const VECTORS = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/** The `[cell, heading]` pairs that one step can lead to, for a monster that cannot turn round. */
function stepsFrom(open, [cell, heading]) {
  const ways = VECTORS.flatMap(([dx, dy], way) => {
    const [x, y] = [cell % SIDE + dx, Math.floor(cell / SIDE) + dy];
    return x >= 0 && x < SIDE && open[y * SIDE + x] ? [[y * SIDE + x, way]] : [];
  });
  return ways.length > 1 ? ways.filter(([, way]) => way !== (heading + 2) % 4) : ways;
}

function fewestSteps(open, start, goal) {
  const seen = new Set();
  for (let front = [start], steps = 0; front.length > 0; steps++) {
    if (front.some(([cell]) => cell === goal)) return steps;
    front = front.flatMap((state) => stepsFrom(open, state))
      .filter((state) => !seen.has(`${state}`) && seen.add(`${state}`));
  }
  return 0;
}

Deno.test("a route is legal, and as short as a plain search finds, on any grid", async () => {
  const cells = fc.array(fc.nat(9).map((draw) => draw < 7), { minLength: 49, maxLength: 49 });
  const property = fc.property(
    cells,
    fc.nat(48),
    fc.nat(3),
    fc.nat(48),
    (open, from, heading, to) => {
      open[from] = open[to] = true;
      const tiles = Uint8Array.from(open, (isOpen) => isOpen ? FLOOR : WALL);
      const maze = new Maze({
        width: SIDE,
        height: SIDE,
        tiles,
        hero: { x: 0, y: 0 },
        monsters: [],
      });
      let state = [from, heading];
      const firstMoves = stepsFrom(open, state).reduce((moves, [, way]) => moves | 1 << way, 0);
      const route = findRoute(maze, from, firstMoves, to);
      assert.equal(route.length, fewestSteps(open, state, to));
      for (const step of route) {
        state = stepsFrom(open, state).find(([cell, way]) => cell * 4 + way === step);
        assert.ok(state, "an illegal step");
      }
      if (route.length > 0) assert.equal(state[0], to);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
