// A unit is a place on a board, or a player. There are 22, so a set of them is one small integer,
// and choosing targets is arithmetic on bits.

// V8 folds a module's own constants into compiled code, but loads an import or an export on every
// use. So the functions below use these two, and the busiest modules bind what they import.
const BOARD = 10;
const EACH = BOARD + 1;

/** The places on one player's board. */
export const PLACES: number = BOARD;

/** Stands for a unit where there is none, such as the foe outside a fight. It is in no set. */
export const NO_UNIT: number = 2 * EACH;

/** The unit at a player's place. Place `PLACES` is the player. */
export function unitAt(player: number, place: number): number {
  return player * EACH + place;
}

export function playerUnit(player: number): number {
  return player * EACH + BOARD;
}

export function ownerOf(unit: number): number {
  return Number(unit >= EACH);
}

export function placeOf(unit: number): number {
  return unit - EACH * Number(unit >= EACH);
}

/** The set of a player's first `places` places. */
export function boardOf(player: number, places: number = BOARD): number {
  return ((1 << places) - 1) << (player * EACH);
}

/** The set of a player and their places. */
export function sideOf(player: number): number {
  return ((1 << EACH) - 1) << (player * EACH);
}

export const MONSTERS: number = boardOf(0) | boardOf(1);
export const PLAYERS: number = 1 << playerUnit(0) | 1 << playerUnit(1);

/** The lowest unit of a set that is not empty. `set &= set - 1` takes it out. */
export function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** How many units a set has. It adds up bits in pairs, then fours, then bytes. */
export function sizeOf(set: number): number {
  set -= set >> 1 & 0x55555555;
  set = (set & 0x33333333) + (set >> 2 & 0x33333333);
  return Math.imul(set + (set >> 4) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The units of a set, in order. */
export function listOf(set: number): number[] {
  const units: number[] = [];
  for (; set !== 0; set &= set - 1) units.push(firstOf(set));
  return units;
}
