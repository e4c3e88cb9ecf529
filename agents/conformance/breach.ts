/** What the suite checks, in the order in which it does. */
export const CHECKS = {
  plays: "every round is played to its end",
  results: "payoffs and metrics are in range",
  seeded: "the same seed gives the same round",
  forgets: "nothing survives from one round to the next",
  views: "views and actions are plain data, and agents leave views alone",
  refuses: "an illegal action is refused and changes nothing",
  copies: "a copy plays on as its original does and does not disturb it",
  imagines: "an imagined game stands at the same decision and can be played out",
  records: "recording does not change a round",
} as const;

/** The name of one of the suite's checks. */
export type Check = keyof typeof CHECKS;

/** A way in which an arena or an agent breaks the contract. */
export interface Breach {
  readonly check: Check;
  readonly problem: string;
  /** Counted from 0. */
  readonly round?: number;
  /** The agent at fault. Left out where it is the arena. */
  readonly agent?: string;
}

/** Ends a check at its first breach. */
export class Breached extends Error {
  constructor(readonly breach: Breach) {
    super(breach.problem);
  }
}

/** Throws unless `holds`. */
export function demand(holds: boolean, check: Check, problem: string): asserts holds {
  if (!holds) throw new Breached({ check, problem });
}
