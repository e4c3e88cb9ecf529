// The marks that a unit can bear.
/** It is a player, or a place that holds a monster. */
export const PRESENT = 0;
/** Its health has run out, and deaths have yet to be settled. */
export const DYING = 1;
/** It may attack now. */
export const READY = 2;
/** An ability has readied it in this turn, which can happen once. */
export const READIED = 3;
/** Attackers must pick it before any unit that does not guard. */
export const GUARDING = 4;
/** It ignores the next damage. */
export const SHIELDED = 5;
/** It cannot attack in its owner's next turn. */
export const STUNNED = 6;
/** It cannot be attacked until it attacks. */
export const VEILED = 7;
/** It has lost its abilities. */
export const SILENCED = 8;
export const MARKS = 9;
