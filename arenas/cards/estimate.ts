import type { DuelState } from "./state.ts";
import * as units from "./units.ts";

// Bound here for speed: see units.ts.
const { boardOf, firstOf, playerUnit, sizeOf } = units;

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
  const { marks, attack, health, card, setup } = state;
  const { handSize, gauge } = state.players[player];
  const board = marks.present & boardOf(player);
  let stats = 0;
  let abilities = 0;
  for (let set = board; set !== 0; set &= set - 1) {
    const unit = firstOf(set);
    // Each mark is a factor of 0 or 1, since a branch on it would be mispredicted.
    const halves = 2 + 2 * (marks.shielded >> unit & 1) - (marks.stunned >> unit & 1);
    stats += attack[unit] * halves / 2 + health[unit];
    abilities += setup.cards[card[unit]].lastingAbilities * (~marks.silenced >> unit & 1);
  }
  const points = HELD_CARD * handSize + GAUGE * gauge + BODY * sizeOf(board) +
    GUARD * sizeOf(board & marks.guarding) + ABILITY * abilities;
  const life = LIFE * Math.sqrt(health[playerUnit(player)] / setup.rules.life);
  return points + stats / setup.statScale + life;
}
