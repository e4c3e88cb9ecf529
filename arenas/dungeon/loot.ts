import type { DungeonRules } from "./rules.ts";
import type { Stage } from "./stage.ts";
import type { Step } from "./step.ts";
import { SWORD } from "./tiles.ts";
import { INSTANT } from "./tolerances.ts";

const APPEARANCES = 2;

/** The items that are left, what the hero holds, and the score. */
export class Loot {
  declare readonly rules: DungeonRules;
  declare stage: Stage;
  /** What is left of `Stage.items`. */
  declare items: number[];
  gemsLeft = 0;
  /** Swords taken since one was last spent. He is armed if there are any. */
  swords = 0;
  /** The score, apart from this stage's gems. */
  bonus = NaN;

  /** How many of the treasure's appearances are used up, and how far the rest are put off. */
  #treasuresGone = 0;
  #treasureDelay = NaN;

  constructor(rules: DungeonRules, stage: Stage) {
    this.rules = rules;
    this.stage = stage;
    this.items = stage.items.slice();
  }

  get gemsTaken(): number {
    return this.stage.gems - this.gemsLeft;
  }

  get score(): number {
    return this.bonus + this.gemsTaken * this.rules.gemScore;
  }

  reset(stage: Stage, score: number): void {
    this.stage = stage;
    this.items = stage.items.slice();
    this.gemsLeft = stage.gems;
    this.bonus = score;
    this.swords = this.#treasuresGone = this.#treasureDelay = 0;
  }

  hasGem(cell: number): boolean {
    return (this.items[cell >> 5 << 1] >> cell & 1) === 1;
  }

  hasSword(cell: number): boolean {
    return (this.items[cell >> 5 << 1 | 1] >> cell & 1) === 1;
  }

  /** Takes the gems at the ends of the steps from `first` up to, but not including, `end`. */
  takeGems(steps: readonly Step[], first: number, end: number): void {
    const { items } = this;
    let taken = 0;
    for (let index = first; index < end; index++) {
      const { cell } = steps[index];
      const word = items[cell >> 5 << 1];
      items[cell >> 5 << 1] = word & ~(1 << cell);
      taken = taken + (word >> cell & 1) | 0;
    }
    this.gemsLeft = this.gemsLeft - taken | 0;
  }

  /** Takes the sword or the treasure at the end of a step, if it is there now. */
  takePrize({ prize, cell }: Step, now: number): void {
    if (prize === SWORD) this.#takeSword(cell);
    else this.#takeTreasure(now);
  }

  spendSword(): void {
    this.swords = 0;
    this.bonus += this.rules.attackScore;
  }

  treasureShows(now: number): boolean {
    const latest = this.#treasuresBegun(now) - 1;
    return latest >= this.#treasuresGone &&
      now < this.#appearance(latest) + this.rules.treasureStay - INSTANT;
  }

  /** The next time after `now` at which the treasure may come or go by itself. */
  nextTreasureChange(now: number): number {
    const begun = this.#treasuresBegun(now);
    const coming = begun < APPEARANCES ? this.#appearance(begun) : Infinity;
    if (!this.treasureShows(now)) return coming;
    return Math.min(coming, this.#appearance(begun - 1) + this.rules.treasureStay);
  }

  /** A death ends the treasure's appearance, and puts off those to come. */
  setTreasureBack(now: number): void {
    this.#treasuresGone = this.#treasuresBegun(now);
    this.#treasureDelay += this.rules.treasureSetback;
  }

  copyFrom(other: Loot): void {
    this.stage = other.stage;
    this.items = other.items.slice();
    this.gemsLeft = other.gemsLeft;
    this.swords = other.swords;
    this.bonus = other.bonus;
    this.#treasuresGone = other.#treasuresGone;
    this.#treasureDelay = other.#treasureDelay;
  }

  #takeSword(cell: number): void {
    if (!this.hasSword(cell)) return;
    this.items[cell >> 5 << 1 | 1] ^= 1 << cell;
    const { swordScore, swordScoreStep } = this.rules;
    if (this.swords > 0) this.bonus += swordScore + (this.swords - 1) * swordScoreStep;
    this.swords++;
  }

  #takeTreasure(now: number): void {
    if (!this.treasureShows(now)) return;
    this.#treasuresGone = this.#treasuresBegun(now);
    this.bonus += this.rules.treasureScore;
  }

  #appearance(index: number): number {
    return this.rules.treasureTimes[index] + this.#treasureDelay;
  }

  #treasuresBegun(now: number): number {
    let begun = this.#treasuresGone;
    while (begun < APPEARANCES && this.#appearance(begun) <= now + INSTANT) begun++;
    return begun;
  }
}
