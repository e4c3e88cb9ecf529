// A unit is a place on a board, or a player. There are 22, so a set of them is one small integer,
// and choosing targets is arithmetic on bits.

/** The places on one player's board. */
export const PLACES = 10;

/** The units of one player: the places, then the player. */
export const UNITS_EACH = PLACES + 1;

/** Stands for a unit where there is none, such as the foe outside a fight. It is in no set. */
export const NO_UNIT = 2 * UNITS_EACH;

/** The unit at a player's place. Place `PLACES` is the player. */
export function unitAt(player: number, place: number): number {
  return player * UNITS_EACH + place;
}

export function playerUnit(player: number): number {
  return unitAt(player, PLACES);
}

export function ownerOf(unit: number): number {
  return unit < UNITS_EACH ? 0 : 1;
}

export function placeOf(unit: number): number {
  return unit < UNITS_EACH ? unit : unit - UNITS_EACH;
}

/** The set of a player's first `places` places. */
export function boardOf(player: number, places: number = PLACES): number {
  return ((1 << places) - 1) << (player * UNITS_EACH);
}

/** The set of a player and their places. */
export function sideOf(player: number): number {
  return boardOf(player, UNITS_EACH);
}

export const MONSTERS: number = boardOf(0) | boardOf(1);
export const PLAYERS: number = 1 << playerUnit(0) | 1 << playerUnit(1);

/** The lowest unit of a set that is not empty. `set &= set - 1` takes it out. */
export function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** The units of a set, in order. */
export function listOf(set: number): number[] {
  const units: number[] = [];
  for (; set !== 0; set &= set - 1) units.push(firstOf(set));
  return units;
}
