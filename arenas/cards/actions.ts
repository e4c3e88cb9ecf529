import { PLACES } from "./units.ts";

// An action is a number that means the same in every turn, so that a search or a learner can
// recognise it: 0 ends the turn, 1 to 110 are attacks, and those above play a card.

/** An attacker's choices: each enemy place, and the enemy player. */
const TARGETS = PLACES + 1;

/** The action that ends the turn. It is always legal. */
export const END_TURN = 0;

/** The first action that plays a card. */
export const FIRST_PLAY: number = 1 + PLACES * TARGETS;

/** An action in words. A `target` is an enemy place, or the enemy player. */
export type DuelMove =
  | { readonly action: number; readonly type: "end" }
  | { readonly action: number; readonly type: "play"; readonly card: string }
  | {
    readonly action: number;
    readonly type: "attack";
    readonly place: number;
    readonly target: number | "player";
  };

/** The attack from one's own place on an enemy place, where `PLACES` is the enemy player. */
export function attackAction(place: number, target: number): number {
  return 1 + place * TARGETS + target;
}

export function attackerOf(action: number): number {
  return (action - 1) / TARGETS | 0;
}

export function targetOf(action: number): number {
  return (action - 1) % TARGETS;
}
