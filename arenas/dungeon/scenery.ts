import type { Figure, Recorder } from "../recorder.ts";
import type { Stage } from "./stage.ts";
import { GEM, SWORD, WALL } from "./tiles.ts";

/** The numbers of the figures that a replay changes. */
export interface Scenery {
  /** Gems and swords, by cell. */
  readonly items: Map<number, number>;
  readonly treasures: readonly number[];
  /** By seat. */
  readonly actors: readonly number[];
}

type Drawer = (x: number, y: number) => Figure;

const gemAt: Drawer = (x, y) => ({ shape: "circle", x, y, width: 0.22, tone: "item", glyph: "." });
const swordAt: Drawer = (x, y) => ({
  shape: "diamond",
  x,
  y,
  width: 0.4,
  height: 0.75,
  tone: "good",
  glyph: "!",
});
const chestAt: Drawer = (x, y) => ({
  shape: "box",
  x,
  y,
  width: 0.6,
  height: 0.45,
  tone: "prize",
  glyph: "$",
  hidden: true,
});

/** Draws a stage as it is at the start of a round. */
export function drawStage({ maze, tiles, starts }: Stage, recorder: Recorder): Scenery {
  const { width, height } = maze;
  recorder.board({ width, height, left: -0.5, top: -0.5 });
  const items = new Map<number, number>();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = maze.cellAt(x, y);
      if (tiles[cell] === GEM) items.set(cell, recorder.add(gemAt(x, y)));
      if (tiles[cell] === SWORD) items.set(cell, recorder.add(swordAt(x, y)));
      if (tiles[cell] !== WALL) continue;
      const left = x;
      while (x + 1 < width && tiles[maze.cellAt(x + 1, y)] === WALL) x++;
      const length = x - left + 1;
      recorder.add({
        shape: "box",
        x: (left + x) / 2,
        y,
        width: length,
        height: 1,
        tone: "wall",
        glyph: "#",
      });
    }
  }
  const treasures = maze.treasures.map(({ x, y }) => recorder.add(chestAt(x, y)));
  const actors = starts.map(({ x, y }, seat) =>
    recorder.add(
      seat === 0 ? { shape: "circle", x, y, width: 0.8, seat, steers: true, glyph: "@" } : {
        shape: "triangle",
        x,
        y,
        width: 0.9,
        seat,
        steers: true,
        glyph: seat < 10 ? `${seat}` : "M",
      },
    )
  );
  return { items, treasures, actors };
}
