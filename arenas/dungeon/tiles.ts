export const WALL = 0;
export const FLOOR = 1;
export const GEM = 2;
export const SWORD = 3;
export const TREASURE = 4;

export const TILE_NAMES: readonly string[] = ["wall", "floor", "gem", "sword", "treasure"];

/** Each tile's character in a `Layout`. */
export const TILE_SYMBOLS = "# .st";

/** A cell. x runs right and y runs down, from 0 at the top left. */
export type Point = { readonly x: number; readonly y: number };

export type MonsterStart = Point & { readonly number: number };

/** A map as the engine takes it. The cell at (x, y) is `tiles[y * width + x]`. */
export interface Blueprint {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
  readonly hero: Point;
  /** In number order. */
  readonly monsters: readonly MonsterStart[];
}
