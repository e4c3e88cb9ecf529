import * as directions from "../../arenas/dungeon/directions.ts";
import { nothingToForget } from "../agent.ts";
import type { DungeonAgent } from "./agent.ts";

const { pickFrom } = directions;

export const wanderer: DungeonAgent = {
  name: "wanderer",
  arena: "dungeon",
  side: "hero",
  description: "turns at random, and back only in a dead end: the baseline",
  body: { freeMoves: false },
  create: ({ random }) => ({
    act: (view) => pickFrom(view.onward, random),
    reset: nothingToForget,
  }),
};
