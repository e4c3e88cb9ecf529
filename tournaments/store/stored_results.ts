import { createHash } from "node:crypto";
import { BATCH_ROUNDS } from "../execution/job.ts";
import { roundsIn, type Span } from "../execution/spans.ts";
import { type Matchup, matchupsToPlay, type Plan } from "../plan.ts";
import type { Fault, Results, Rounds, Withdrawal } from "../results.ts";
import { Slab } from "../slab.ts";
import { capsFor, type TrackCaps } from "../tracks/track.ts";
import { joinPieces, packColumns, packPieces, type Piece, unpackColumns } from "./columns.ts";
import { type Discipline, disciplineOf, playedPart, roundsOf } from "./forfeits.ts";
import type { Store } from "./store.ts";

/** Cuts a span into pieces that are small enough to hold. */
export function* pagesOf({ first, count }: Span, size: number = BATCH_ROUNDS): Generator<Span> {
  for (let done = 0; done < count; done += size) {
    yield { first: first + done, count: Math.min(size, count - done) };
  }
}

/** One matchup for each key: those that differ only in name share their rounds. */
export function distinctMatchups(matchups: readonly Matchup[]): Matchup[] {
  return [...new Map(matchups.map((matchup) => [matchup.key, matchup])).values()];
}

/** The rounds of a span that a store still lacks. A withdrawal makes later ones needless. */
export function missingFrom(store: Store, matchup: Matchup, span: Span): Span[] {
  const { withdrawal } = disciplineOf(matchup, store.faults(matchup.key));
  return store.gaps(matchup.key, playedPart(span, withdrawal));
}

/** What a store holds of one plan. Stored rounds past the span at hand count for nothing. */
export class StoredResults implements Results {
  readonly plan: Plan;
  readonly #store: Store;
  readonly #span: Span;
  readonly #disciplines = new Map<string, Discipline>();
  #digest?: string;
  #caps?: TrackCaps;

  constructor(store: Store, plan: Plan, span: Span = { first: 0, count: plan.rounds }) {
    this.plan = plan;
    this.#store = store;
    this.#span = span;
  }

  digest(): string {
    return this.#digest ??= this.#hash();
  }

  read(matchup: Matchup, first: number, count: number, slab: Slab = new Slab()): Rounds {
    const { arena } = this.plan;
    const discipline = this.#discipline(matchup);
    const played = playedPart({ first, count }, discipline.withdrawal);
    const width = Object.keys(arena.metrics).length + arena.sides.length;
    const columns = joinPieces(this.#pieces(matchup, played, slab), width, count, slab);
    return roundsOf(arena, { first, count }, columns, discipline, slab);
  }

  faults(matchup: Matchup): readonly Fault[] {
    const end = this.#span.first + this.#span.count;
    return this.#discipline(matchup).faults.filter(({ round }) => round < end);
  }

  withdrawal(matchup: Matchup): Withdrawal | undefined {
    const { withdrawal } = this.#discipline(matchup);
    const end = this.#span.first + this.#span.count;
    return withdrawal && withdrawal.round < end ? withdrawal : undefined;
  }

  tracked(matchup: Matchup): readonly number[] {
    const { counted } = this.#caps ??= capsFor(this.plan.matchups);
    const { first, count } = playedPart(this.#span, this.withdrawal(matchup));
    const end = Math.min(counted, first + count);
    const firstFault = this.faults(matchup)[0]?.round;
    return this.#store.trackedRounds(matchup.key)
      .filter((round) => round < end || round === firstFault);
  }

  track(matchup: Matchup, round: number): Uint8Array {
    return this.#store.track(matchup.key, round);
  }

  #discipline(matchup: Matchup): Discipline {
    const { key } = matchup;
    let discipline = this.#disciplines.get(key);
    if (!discipline) {
      this.#disciplines.set(key, discipline = disciplineOf(matchup, this.#store.faults(key)));
    }
    return discipline;
  }

  #pieces({ key }: Matchup, { first, count }: Span, slab: Slab): Piece[] {
    const end = first + count;
    const batches = count > 0 ? this.#store.batches(key, { first, count }) : [];
    const pieces = batches.map((batch) => {
      const skip = Math.max(0, first - batch.first);
      const columns = unpackColumns(slab.absorb(batch.data), batch.count);
      return { columns, skip, count: Math.min(batch.count, end - batch.first) - skip };
    });
    if (roundsIn(pieces) === count) return pieces;
    throw new RangeError(`not all of rounds ${first} to ${end - 1} were played`);
  }

  /** Pages are cut and packed afresh, so that nothing of the batches shows in the hash. */
  #hash(): string {
    const hash = createHash("sha256");
    const slab = new Slab();
    for (const matchup of matchupsToPlay(this.plan)) {
      const isSound = this.faults(matchup).length === 0;
      for (const page of pagesOf(this.#span)) {
        slab.recycle();
        hash.update(`${page.first}+${page.count}`);
        hash.update(
          isSound
            ? packPieces(this.#pieces(matchup, page, slab), slab)
            : packRounds(this.read(matchup, page.first, page.count, slab), slab),
        );
      }
    }
    return hash.digest("hex");
  }
}

/** Rounds as bytes that are equal if, and only if, their results are. */
export function packRounds({ metrics, payoffs, forfeits }: Rounds, slab?: Slab): Uint8Array {
  return packColumns([...metrics, ...payoffs, ...forfeits ? [forfeits] : []], slab);
}
