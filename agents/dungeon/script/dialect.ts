import { GENERATED } from "../../../arenas/dungeon/rules.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import type { Game } from "../../../arenas/game.ts";
import type { Seating } from "../../agent.ts";
import type { Dialect, Sense } from "../../scripted/verb.ts";
import guardText from "./guard.yaml" with { type: "text" };
import { heroCell, LANDMARK_NAMES, startOf } from "./landmarks.ts";
import { type DungeonActor, DungeonPuppet } from "./puppet.ts";
import { DUNGEON_VERBS } from "./verbs.ts";

const SENSES: Readonly<Record<string, Sense<DungeonActor>>> = {
  distance: {
    type: "number",
    description: "cells to the hero, in a straight line",
    read({ view }): number {
      const dx = view.hero.x - view.x;
      const dy = view.hero.y - view.y;
      return Math.sqrt(dx * dx + dy * dy);
    },
  },
  steps: {
    type: "number",
    description: "cells to the hero, through the maze",
    read: ({ view }) => view.maze.distanceBetween(heroCell(view), view.cell),
  },
  armed: { type: "boolean", description: "the hero holds a sword", read: ({ view }) => view.armed },
  treasure: {
    type: "boolean",
    description: "the treasure shows",
    read: ({ view }) => view.treasureShows,
  },
  gems: { type: "number", description: "gems left", read: ({ view }) => view.gemsLeft },
  lives: { type: "number", description: "the hero's lives", read: ({ view }) => view.lives },
  time: { type: "number", description: "seconds of play", read: ({ view }) => view.time },
};

function refuse(x: number, y: number, { seat, rules }: Seating, game: Game): string | undefined {
  const view = game.view(seat) as DungeonView;
  const { maze } = view;
  const place = `the destination [${x}, ${y}]`;
  if (x < 0 || y < 0 || x > maze.width - 1 || y > maze.height - 1) {
    return `${place} is off the map, which runs from [0, 0] to [${maze.width - 1}, ${
      maze.height - 1
    }]`;
  }
  // A generated maze has its walls elsewhere in each round, so there the nearest floor will do.
  if (rules.map === GENERATED) return undefined;
  if (maze.isWall(x, y)) return `${place} is a wall`;
  const cell = maze.cellAt(Math.round(x), Math.round(y));
  return maze.distanceBetween(cell, startOf(view)) === Infinity
    ? `${place} cannot be reached from the start of ${game.seats[seat].name}`
    : undefined;
}

/** What scripts can say in the dungeon. */
export const dungeonDialect: Dialect<DungeonPuppet> = {
  arena: "dungeon",
  side: "monsters",
  verbs: DUNGEON_VERBS,
  senses: SENSES,
  landmarks: LANDMARK_NAMES,
  starter: guardText,
  createPuppet: (context) => new DungeonPuppet(context),
  refuse,
};
