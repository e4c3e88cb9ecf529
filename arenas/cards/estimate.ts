import type { DuelState } from "./state.ts";
import * as units from "./units.ts";

// Bound here for speed: see units.ts.
const { boardOf, firstOf, playerUnit } = units;

// What things are worth, in points of a monster's attack or health.
const BODY = 1;
const GUARD = 1;
/** An ability that has yet to fire, or can fire again. */
const ABILITY = 1.5;
const HELD_CARD = 1;
const GAUGE = 1;
/** A player's whole starting life. It counts by its square root, so the last points are dearest. */
const LIFE = 24;
/** The lead at which the chance of winning is taken to be three in four. */
const CLEAR_LEAD = 14;

/** A guess at a player's chance of winning, from what both can see. */
export function estimateOf(state: DuelState, player: number): number {
  const lead = standingOf(state, player) - standingOf(state, 1 - player);
  return 0.5 + 0.5 * lead / (Math.abs(lead) + CLEAR_LEAD);
}

function standingOf(state: DuelState, player: number): number {
  const { marks, attack, health, triggers, setup } = state;
  let stats = 0;
  let points = HELD_CARD * state.players[player].handSize + GAUGE * state.players[player].gauge;
  for (let set = marks.present & boardOf(player); set !== 0; set &= set - 1) {
    const unit = firstOf(set);
    const bit = 1 << unit;
    stats += attack[unit] + health[unit];
    if (marks.shielded & bit) stats += attack[unit];
    if (marks.stunned & bit) stats -= attack[unit] / 2;
    points += BODY;
    if (marks.guarding & bit) points += GUARD;
    if (triggers[unit] !== 0) points += ABILITY * state.cardAt(unit).lastingAbilities;
  }
  const life = LIFE * Math.sqrt(health[playerUnit(player)] / setup.rules.life);
  return points + stats / setup.statScale + life;
}
