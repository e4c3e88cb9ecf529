import { TARGETING } from "./data.ts";
import type { Ability } from "./setup.ts";
import type { DuelState } from "./state.ts";
import * as units from "./units.ts";

// Bound here for speed: see units.ts.
const { firstOf, NO_UNIT, ownerOf, sideOf } = units;

/**
 * The set of units that an ability of the monster at `unit` would change. A random target has yet
 * to be drawn from it. The dying are out of every ability's reach.
 */
export function reachOf(
  state: DuelState,
  ability: Ability,
  unit: number,
  self: number,
  foe: number,
): number {
  const { pick, changes } = ability;
  let set = ability.among[ownerOf(unit)] & state.marks.present & ~state.marks.dying;
  if (pick === "self") set &= 1 << self;
  else if (pick === "foe") set &= 1 << foe;
  else if (ability.others) set &= ~(1 << self);
  if (changes) {
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      if (!changes(state, firstOf(rest))) set &= ~(rest & -rest);
    }
  }
  if (pick === "strongest") return extremeOf(set, state.attack, 1);
  return pick === "weakest" ? extremeOf(set, state.health, -1) : set;
}

/** The set of the first unit with the highest `sign * values[unit]`. */
function extremeOf(set: number, values: Int32Array, sign: number): number {
  if (set === 0) return 0;
  let best = firstOf(set);
  for (set &= set - 1; set !== 0; set &= set - 1) {
    if (sign * (values[firstOf(set)] - values[best]) > 0) best = firstOf(set);
  }
  return 1 << best;
}

/** The set of units that a player's monsters may attack, unless their own abilities say otherwise. */
export function openTo({ marks }: DuelState, player: number): number {
  const visible = marks.present & ~marks.veiled & sideOf(1 - player);
  return (visible & marks.guarding) || visible;
}

/** The set of units that the monster at `unit` may attack. `open` is what `openTo` gives. */
export function attackableBy(state: DuelState, unit: number, open: number): number {
  return state.marks.choosy & ~state.marks.silenced & 1 << unit
    ? chosenBy(state, unit, open)
    : open;
}

function chosenBy(state: DuelState, unit: number, open: number): number {
  let forbidden = 0;
  for (const ability of state.cardAt(unit).on[TARGETING]) {
    const set = reachOf(state, ability, unit, unit, NO_UNIT);
    if (ability.data.effect === "forbid") forbidden |= set;
    else open |= set & ~state.marks.veiled;
  }
  return open & ~forbidden;
}
