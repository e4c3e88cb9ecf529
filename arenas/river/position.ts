/** Who is on the near bank. The boat's passengers count with the bank where it lies. */
export interface RiverPosition {
  readonly priests: number;
  readonly devils: number;
  readonly boat: "near" | "far";
}

export type Verdict = "won" | "lost" | "unfinished";

/** The action that ends the round unsolved. Every other is a crossing. */
export const GIVE_UP = 0;

/** The most passengers that a boat can have, so that each count is one digit of an action. */
export const MAX_BOAT = 9;

/** The action that ferries these passengers: 20 is two priests, and 11 is one of each. */
export function crossing(priests: number, devils: number): number {
  return 10 * priests + devils;
}

export function priestsIn(crossing: number): number {
  return crossing / 10 | 0;
}

export function devilsIn(crossing: number): number {
  return crossing % 10;
}

/** A crossing's passengers in words, such as "1 priest and 2 devils". */
export function describeCrossing(crossing: number): string {
  const counts = [[priestsIn(crossing), "priest"], [devilsIn(crossing), "devil"]] as const;
  return counts.filter(([count]) => count > 0).map(([count, kind]) =>
    `${count} ${kind}${count > 1 ? "s" : ""}`
  ).join(" and ");
}

export function startOf(pairs: number): RiverPosition {
  return { priests: pairs, devils: pairs, boat: "near" };
}

/** A number that is different for each position. */
export function keyOf({ priests, devils, boat }: RiverPosition, pairs: number): number {
  return 2 * (priests * (pairs + 1) + devils) + Number(boat === "far");
}

/** How a position stands. It knows nothing of how it came about. */
export function judge({ priests, devils }: RiverPosition, pairs: number): Verdict {
  if (outnumbered(priests, devils) || outnumbered(pairs - priests, pairs - devils)) return "lost";
  return priests + devils === 0 ? "won" : "unfinished";
}

function outnumbered(priests: number, devils: number): boolean {
  return priests > 0 && devils > priests;
}

/** Every crossing that the boat can make, safe or not. */
export function crossingsFrom(position: RiverPosition, pairs: number, seats: number): number[] {
  const near = position.boat === "near";
  const priestsHere = near ? position.priests : pairs - position.priests;
  const devilsHere = near ? position.devils : pairs - position.devils;
  const crossings: number[] = [];
  for (let priests = 0; priests <= Math.min(priestsHere, seats); priests++) {
    for (let devils = 0; devils <= Math.min(devilsHere, seats - priests); devils++) {
      if (priests + devils > 0) crossings.push(crossing(priests, devils));
    }
  }
  return crossings;
}

/** The position that a crossing leads to. */
export function after({ priests, devils, boat }: RiverPosition, crossing: number): RiverPosition {
  const sign = boat === "near" ? -1 : 1;
  return {
    priests: priests + sign * priestsIn(crossing),
    devils: devils + sign * devilsIn(crossing),
    boat: boat === "near" ? "far" : "near",
  };
}
