import { Ferry } from "./ferry.ts";
import {
  after,
  crossingsFrom,
  GIVE_UP,
  judge,
  keyOf,
  type RiverPosition,
  startOf,
  type Verdict,
} from "./position.ts";
import type { RiverRules } from "./rules.ts";

/** A position, with all that follows from it and the rules. */
export interface Station {
  readonly position: RiverPosition;
  readonly verdict: Verdict;
  /** Every crossing, and last `GIVE_UP`. */
  readonly legal: readonly number[];
  /** The crossings that have been made from here, by their index in `legal`. */
  readonly trips: (Trip | undefined)[];
}

export interface Trip {
  readonly to: Station;
  readonly seconds: number;
}

/**
 * The positions that play has reached. A crossing from one position always goes the same way, so
 * the runner acts it out once, and every later round and every copy of the game looks it up.
 */
export class Chart {
  readonly rules: RiverRules;
  readonly ferry: Ferry;
  readonly start: Station;
  readonly #stations = new Map<number, Station>();

  constructor(rules: RiverRules) {
    this.rules = rules;
    this.ferry = new Ferry(rules);
    this.start = this.#stationAt(startOf(rules.pairs));
  }

  /** The crossing at `index` in a station's legal actions. */
  trip({ position, legal, trips }: Station, index: number): Trip {
    return trips[index] ??= {
      to: this.#stationAt(after(position, legal[index])),
      seconds: this.ferry.cross(position, legal[index]),
    };
  }

  #stationAt(position: RiverPosition): Station {
    const { pairs, boat } = this.rules;
    const known = this.#stations.get(keyOf(position, pairs));
    if (known) return known;
    // Frozen, since they outlive the round of the agent that sees them.
    const legal = Object.freeze([...crossingsFrom(position, pairs, boat), GIVE_UP]);
    const station = {
      position: Object.freeze(position),
      verdict: judge(position, pairs),
      legal,
      trips: legal.map(() => undefined),
    };
    this.#stations.set(keyOf(position, pairs), station);
    return station;
  }
}
