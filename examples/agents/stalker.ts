import { defineAgent, type DungeonView, steerToward } from "skirmish";

/** Aims ahead of the hero while he is far away, and straight at him once he is near. */
export default defineAgent<DungeonView, { lead: number; near: number }>({
  name: "stalker",
  arena: "dungeon",
  side: "monsters",
  options: {
    lead: { type: "number", default: 4, min: 0, description: "cells that it aims ahead" },
    near: { type: "number", default: 5, min: 0, description: "cells within which it charges" },
  },
  // `create` runs for each monster in each round, so keep any memory in here. For luck, take
  // `random` beside `options`; never use Math.random.
  create({ options }) {
    let aim: [number, number] = [0, 0];
    return {
      act(view) {
        const { hero } = view;
        const far = view.maze.distanceBetween(view.cell, hero.cell) > options.near;
        const lead = far ? options.lead : 0;
        aim = [hero.x + hero.dx * lead, hero.y + hero.dy * lead];
        return steerToward(view, aim[0], aim[1]);
      },
      // Replays draw the point that it aims at.
      note: () => ({ aim }),
    };
  },
});
