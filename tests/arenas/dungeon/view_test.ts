import assert from "node:assert/strict";
import { dungeonTable, playRound } from "../../support/dungeon.ts";

Deno.test("the items in a view's JSON are those on its cells, whatever it has shown before", () => {
  const symbols = { gem: ".", sword: "s" };
  const texts = new Set();
  const watcher = {
    name: "watcher",
    create: ({ random }) => ({
      act(view) {
        const { width, height } = view.maze;
        const { items } = view.toJSON();
        const symbolOf = (_, cell) =>
          symbols[view.itemAt(cell % width, Math.floor(cell / width))] ?? " ";
        assert.equal(items, Array.from({ length: width * height }, symbolOf).join(""));
        texts.add(items);
        return random.pick(view.legal);
      },
    }),
  };
  const table = dungeonTable("casual", [watcher], {
    map: "generated",
    mazeWidth: 11,
    mazeHeight: 9,
  });
  for (let round = 0; round < 10; round++) playRound(table, round);
  assert.ok(texts.size > 100);
});

Deno.test("the hero's view shows the gems that he has passed, on a monster's turn too", () => {
  const table = dungeonTable("wanderer", "classic");
  const { game } = table;
  table.start(0);
  for (let seat; (seat = game.advance()) >= 0;) {
    // Each looks at a copy of its own, so that neither does the other's gathering.
    assert.equal(game.copy().view(0).gemsLeft, game.copy().view(1).gemsLeft);
    game.play(game.view(seat).legal[0]);
  }
});
