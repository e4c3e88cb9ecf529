/** The marks that abilities give and take. Events call each by its position here. */
export const MARKS = [
  "ready",
  "readied",
  "guarding",
  "shielded",
  "stunned",
  "veiled",
  "silenced",
] as const;

export type Mark = typeof MARKS[number];

/** Sets of units, each the bits of one number. */
export class Marks {
  /** The players, and the places that hold a monster. */
  present = 0;
  /** Their health has run out, and deaths have yet to be settled. */
  dying = 0;
  /** They have an attack to spend in this turn. */
  ready = 0;
  /** An ability has readied them in this turn, which can happen once. */
  readied = 0;
  /** Attackers must pick one of them, if they can. */
  guarding = 0;
  /** They ignore the next damage. */
  shielded = 0;
  /** They cannot attack in their owner's next turn. */
  stunned = 0;
  /** They cannot be attacked until they attack. */
  veiled = 0;
  /** They have lost their abilities. */
  silenced = 0;

  // These follow from the monsters, and save looking at each of them for every action.
  /** Their attack is above 0. */
  armed = 0;
  /** Their card has an ability for the start or the end of a turn. */
  timed = 0;
  /** Their card has an ability for picking a target. */
  choosy = 0;

  has(unit: number, mark: Mark): boolean {
    return (this[mark] & 1 << unit) !== 0;
  }

  /** Becomes `other`, with only the units of `kept`. */
  copyFrom(other: Marks, kept: number = -1): void {
    this.present = other.present & kept;
    this.dying = other.dying & kept;
    this.ready = other.ready & kept;
    this.readied = other.readied & kept;
    this.guarding = other.guarding & kept;
    this.shielded = other.shielded & kept;
    this.stunned = other.stunned & kept;
    this.veiled = other.veiled & kept;
    this.silenced = other.silenced & kept;
    this.armed = other.armed & kept;
    this.timed = other.timed & kept;
    this.choosy = other.choosy & kept;
  }
}
