import type { Span } from "../execution/spans.ts";
import { limitsOf } from "../execution/limits.ts";
import type { ArenaInfo, Matchup } from "../plan.ts";
import type { Column, Fault, Rounds, Withdrawal } from "../results.ts";
import { Slab } from "../slab.ts";

/** The faults of a matchup that count, and what they led to. */
export interface Discipline {
  readonly faults: readonly Fault[];
  readonly withdrawal?: Withdrawal;
}

/** Counts faults in round order, so that the order in which they were found does not matter. */
export function disciplineOf(matchup: Matchup, seen: readonly Fault[]): Discipline {
  const allowed = limitsOf(matchup.recipe).faults;
  const counts: number[] = [];
  const last = seen.findIndex(({ side }) => (counts[side] = (counts[side] ?? 0) + 1) >= allowed);
  if (last < 0) return { faults: seen };
  const { side, round } = seen[last];
  return { faults: seen.slice(0, last + 1), withdrawal: { side, round } };
}

/** The start of a span that has to be played: all of it, unless there was a withdrawal. */
export function playedPart({ first, count }: Span, withdrawal?: Withdrawal): Span {
  const untilWithdrawal = withdrawal ? Math.max(0, withdrawal.round + 1 - first) : count;
  return { first, count: Math.min(count, untilWithdrawal) };
}

/** Stored columns as `Rounds`, with every forfeited round made the offender's loss. */
export function roundsOf(
  arena: ArenaInfo,
  span: Span,
  columns: readonly Column[],
  discipline: Discipline,
  slab: Slab = new Slab(),
): Rounds {
  const { first, count } = span;
  const forfeits = forfeitsIn(span, discipline, slab);
  if (forfeits) {
    const losses = arena.sides.map((_, side) => lossOf(arena, side));
    columns = columns.map((column, index) => {
      const settled = slab.doubles(column);
      for (let round = 0; round < count; round++) {
        if (forfeits[round]) settled[round] = losses[forfeits[round] - 1][index];
      }
      return settled;
    });
  }
  const sides = arena.sides.length;
  const rounds = {
    first,
    count,
    metrics: columns.slice(0, -sides),
    payoffs: columns.slice(-sides),
  };
  return forfeits ? { ...rounds, forfeits } : rounds;
}

function forfeitsIn(
  span: Span,
  { faults, withdrawal }: Discipline,
  slab: Slab,
): Uint8Array | undefined {
  const { first, count } = span;
  const played = playedPart(span, withdrawal).count;
  const within = faults.filter(({ round }) => round >= first && round < first + count);
  if (played === count && within.length === 0) return undefined;
  const forfeits = slab.cut(Uint8Array, count);
  if (withdrawal) forfeits.fill(1 + withdrawal.side, played);
  for (const { round, side } of within) forfeits[round - first] = 1 + side;
  return forfeits;
}

/** The metrics and payoffs of a round that `offender` forfeits. */
function lossOf({ metrics, sides, player, presentation }: ArenaInfo, offender: number): number[] {
  const { outcomes = [], defeat = outcomes.at(-1) } = presentation;
  const outcome = sides[offender] === (player ?? sides[0]) ? defeat : outcomes[0];
  return [
    ...Object.keys(metrics).map((name) => outcomes.includes(name) ? Number(name === outcome) : NaN),
    ...sides.map((_, side) => Number(side !== offender)),
  ];
}
