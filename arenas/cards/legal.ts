import * as actions from "./actions.ts";
import { attackableBy, openTo } from "./reach.ts";
import type { DuelState } from "./state.ts";
import * as units from "./units.ts";

// Bound here for speed: see units.ts.
const { attackAction, attackerOf, END_TURN, FIRST_PLAY, targetOf } = actions;
const { firstOf, placeOf, sizeOf, unitAt } = units;

/** Whether the active player may do this. It needs no list, which a search may never ask for. */
export function isLegal(state: DuelState, action: unknown): boolean {
  const player = state.active;
  if (typeof action !== "number" || (action & 0xffffff) !== action) return false;
  if (action === END_TURN) return true;
  if (action >= FIRST_PLAY) {
    const { entryOf } = state.players[player].list;
    const entry = action - FIRST_PLAY < entryOf.length ? entryOf[action - FIRST_PLAY] : -1;
    return entry >= 0 && (playableOf(state, entry >> 5) & 1 << entry) !== 0;
  }
  const unit = unitAt(player, attackerOf(action));
  if ((attackersOf(state) & 1 << unit) === 0) return false;
  const targets = attackableBy(state, unit, openTo(state, player));
  return (targets & 1 << unitAt(1 - player, targetOf(action))) !== 0;
}

/** The set of entries that can be played now, among the 32 of one word. */
function playableOf(state: DuelState, word: number): number {
  if (state.freePlaces(state.active) === 0) return 0;
  const { holding, mana, list: { affordable, dearest, words } } = state.players[state.active];
  return holding[word] & affordable[Math.min(mana, dearest) * words + word];
}

function attackersOf({ marks }: DuelState): number {
  return marks.ready & marks.armed;
}

/**
 * Lists the active player's actions. Changing an array's length is slow, so they are counted
 * first, and written to the one of that length in `lists`.
 */
export function listLegal(state: DuelState, lists: number[][]): readonly number[] {
  const { words, cards } = state.players[state.active].list;
  const attackers = attackersOf(state);
  const playable = playableOf(state, 0);
  const open = openTo(state, state.active);
  let length = 1 + sizeOf(playable) + sizeOf(attackers) * sizeOf(open);
  for (let word = 1; word < words; word++) length += sizeOf(playableOf(state, word));
  for (let choosy = attackers & state.marks.choosy; choosy !== 0; choosy &= choosy - 1) {
    length += sizeOf(attackableBy(state, firstOf(choosy), open)) - sizeOf(open);
  }
  while (lists.length <= length) lists.push(Array.from(lists, () => END_TURN));

  const list = lists[length];
  // An agent may have added to it, and that must not reach a later decision.
  if (list.length !== length) list.length = length;
  let count = 0;
  list[count++] = END_TURN;
  for (let word = 0; word < words; word++) {
    for (let set = word === 0 ? playable : playableOf(state, word); set !== 0; set &= set - 1) {
      list[count++] = FIRST_PLAY + cards[32 * word + firstOf(set)].number;
    }
  }
  const firstEnemy = unitAt(1 - state.active, 0);
  for (let rest = attackers; rest !== 0; rest &= rest - 1) {
    const unit = firstOf(rest);
    const first = attackAction(placeOf(unit), 0) - firstEnemy;
    for (let set = attackableBy(state, unit, open); set !== 0; set &= set - 1) {
      list[count++] = first + firstOf(set);
    }
  }
  return list;
}
