import type { Maze } from "../../../arenas/dungeon/maze.ts";
import type { Point } from "../../../arenas/dungeon/tiles.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import type { Destination } from "../../scripted/verb.ts";

/** The cell of a landmark that the map does not have. */
export const NOWHERE = -1;

/** Finds a destination's cell when an action starts. */
export type Locator = (view: DungeonView) => number;

const LANDMARKS: Readonly<Record<string, () => Locator>> = {
  "hero": () => heroCell,
  "start": () => startOf,
  "treasure": () => (view) => nearestOf(view, view.maze.treasures, false),
  "sword": () => (view) => nearestOf(view, view.maze.swords, true),
  "centre": () => fixed((maze) => [maze.width - 1 >> 1, maze.height - 1 >> 1]),
  "top-left": () => fixed(() => [0, 0]),
  "top-right": () => fixed((maze) => [maze.width - 1, 0]),
  "bottom-left": () => fixed((maze) => [0, maze.height - 1]),
  "bottom-right": () => fixed((maze) => [maze.width - 1, maze.height - 1]),
};

/** The names that a script may use for a place in the dungeon. */
export const LANDMARK_NAMES: readonly string[] = Object.keys(LANDMARKS);

/** A locator for one use of a destination by one monster. */
export function locatorOf(destination: Destination): Locator {
  return typeof destination === "string" ? LANDMARKS[destination]() : fixed(() => destination);
}

/** The cell that the hero is nearest to. */
export function heroCell({ maze, hero }: DungeonView): number {
  return maze.cellAt(Math.round(hero.x), Math.round(hero.y));
}

/** The cell at which the monster that has this view starts each life. */
export function startOf({ maze, self }: DungeonView): number {
  const { x, y } = maze.monsterStarts[self.seat - 1];
  return maze.cellAt(x, y);
}

/** Locates the reachable cell nearest to a point, once for each map. */
function fixed(pointOn: (maze: Maze) => readonly [number, number]): Locator {
  let maze: Maze | undefined;
  let cell = NOWHERE;
  return (view) => {
    if (view.maze !== maze) {
      maze = view.maze;
      const [x, y] = pointOn(maze);
      cell = nearestReachable(maze, Math.round(x), Math.round(y), startOf(view));
    }
    return cell;
  };
}

/** Searches ever wider squares, until none could hold a nearer cell. */
function nearestReachable(maze: Maze, x: number, y: number, start: number): number {
  let nearest = NOWHERE;
  let least = Infinity;
  for (let radius = 0; radius * radius < least; radius++) {
    for (let dy = -radius; dy <= radius; dy++) {
      const stride = Math.abs(dy) === radius ? 1 : 2 * radius;
      for (let dx = -radius; dx <= radius; dx += stride) {
        if (dx * dx + dy * dy >= least || maze.isWall(x + dx, y + dy)) continue;
        const cell = maze.cellAt(x + dx, y + dy);
        if (maze.distanceBetween(cell, start) === Infinity) continue;
        nearest = cell;
        least = dx * dx + dy * dy;
      }
    }
  }
  return nearest;
}

function nearestOf(view: DungeonView, points: readonly Point[], needsSword: boolean): number {
  let nearest = NOWHERE;
  let least = Infinity;
  for (const { x, y } of points) {
    const cell = view.maze.cellAt(x, y);
    if (needsSword && !view.hasSword(cell)) continue;
    const steps = view.maze.distanceBetween(view.cell, cell);
    if (steps >= least) continue;
    nearest = cell;
    least = steps;
  }
  return nearest;
}
