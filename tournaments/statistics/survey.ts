import type { Column } from "../results.ts";
import { Slab } from "../slab.ts";
import { ROUNDING } from "./intervals.ts";
import { Moments } from "./moments.ts";

/**
 * Takes one number for each round from a piece of a source. NaN means that the round has none. Any
 * column that it has to make is cut from `slab`.
 */
export type Reading<Piece> = (piece: Piece, slab: Slab) => Column;

/** Looks at a piece of a source. `slab` is for its readings. */
type Visitor<Piece> = (piece: Piece, slab: Slab) => void;

/** One source's part in a pool. A negative weight subtracts it, which gives a paired difference. */
export interface Part<Source, Piece> {
  readonly source: Source;
  readonly weight: number;
  /** One for each of the pool's values. */
  readonly readings: readonly Reading<Piece>[];
}

/** Takes a pool's value for each round, in order. It must not keep the arrays. */
export interface Sink {
  /** `weights`, if given, is the share of the pool that each round has a value from. */
  add(values: Column, weights?: Float64Array): void;
}

/** The longest piece that is read at once, and the shortest that memory may force. */
const LONGEST_PIECE = 65_536;
const SHORTEST_PIECE = 256;
/** What the sums of all unfinished pools may take together. */
const SCRATCH_BYTES = 64 * 2 ** 20;

interface Pool {
  readonly sinks: readonly Sink[];
  readonly parts: number;
  readonly weight: number;
  /** True for a difference. Its parts have a value in every round. */
  readonly subtracts: boolean;
  /** How many parts of the piece at hand are in `sums`. */
  added: number;
  sums: Float64Array[];
  /** For each value, the weight of the parts that had none in each round. */
  gaps: (Float64Array | undefined)[];
}

interface Uses<Source, Piece> {
  readonly parts: [Pool, Part<Source, Piece>][];
  readonly visitors: Visitor<Piece>[];
}

/**
 * Works out any number of pooled means in one pass over a run, in flat memory.
 *
 * Matchups share their luck, so a pool first averages its parts within each numbered round, and
 * those averages are its sample. Ask for every pool, call `run`, then read them.
 */
export class Survey<Source, Piece> {
  readonly #sources = new Map<Source, Uses<Source, Piece>>();
  /** Holds the latest reading. */
  readonly #slab = new Slab();
  #reserved = 0;
  #pieceLength = 0;
  #spare: Float64Array[] = [];

  /** The weighted mean of the parts, for each of their readings. */
  pool(parts: readonly Part<Source, Piece>[]): Moments[] {
    const grain = grainOf(parts);
    const moments = parts[0].readings.map(() => new Moments(grain));
    this.feed(parts, moments);
    return moments;
  }

  /** Hands each round's weighted mean of the parts to a sink for each of their readings. */
  feed(parts: readonly Part<Source, Piece>[], sinks: readonly Sink[]): void {
    const pool: Pool = {
      sinks,
      parts: parts.length,
      weight: weightOf(parts),
      subtracts: parts.some(({ weight }) => weight < 0),
      added: 0,
      sums: [],
      gaps: [],
    };
    for (const part of parts) this.#usesOf(part.source).parts.push([pool, part]);
  }

  /** Shows each piece of a source to `visitor`, in order. */
  visit(source: Source, visitor: Visitor<Piece>): void {
    this.#usesOf(source).visitors.push(visitor);
  }

  /** Allows for sinks that hold so many columns as long as a piece. */
  reserve(columns: number): void {
    this.#reserved += columns;
  }

  /** Adds the rounds from `first` up to `end` to every pool. */
  run(
    read: (source: Source, first: number, count: number, slab: Slab) => Piece,
    first: number,
    end: number,
  ): void {
    const affordable = Math.floor(SCRATCH_BYTES / 8 / (this.#mostOpenSums() + this.#reserved + 1));
    const longest = Math.max(SHORTEST_PIECE, Math.min(LONGEST_PIECE, affordable));
    this.#pieceLength = Math.min(longest, end - first);
    const slab = new Slab();
    for (let start = first; start < end; start += longest) {
      const count = Math.min(longest, end - start);
      for (const [source, uses] of this.#sources) {
        this.#take(read(source, start, count, slab.recycle()), uses);
      }
    }
    this.#spare = [];
  }

  #usesOf(source: Source): Uses<Source, Piece> {
    let uses = this.#sources.get(source);
    if (!uses) this.#sources.set(source, uses = { parts: [], visitors: [] });
    return uses;
  }

  /** A pool holds its sums only from its first part to its last. */
  #mostOpenSums(): number {
    let open = 0;
    let most = 0;
    for (const { parts } of this.#sources.values()) {
      for (const [pool] of parts) {
        if (pool.added++ === 0) most = Math.max(most, open += pool.sinks.length);
        if (pool.added < pool.parts) continue;
        open -= pool.sinks.length;
        pool.added = 0;
      }
    }
    return most;
  }

  #take(piece: Piece, { parts, visitors }: Uses<Source, Piece>): void {
    const slab = this.#slab;
    for (const visitor of visitors) visitor(piece, slab.recycle());
    // Each reading is widened once, so that the summing loop sees one type of array.
    const widened = new Map<Reading<Piece>, { values: Float64Array; whole: boolean }>();
    for (const [pool, { weight, readings }] of parts) {
      if (pool.parts === 1) {
        readings.forEach((reading, index) => pool.sinks[index].add(reading(piece, slab.recycle())));
        continue;
      }
      readings.forEach((reading, index) => {
        let column = widened.get(reading);
        if (!column) {
          const narrow = reading(piece, slab.recycle());
          const values = this.#borrow(narrow.length);
          values.set(narrow);
          widened.set(reading, column = { values, whole: !hasGaps(narrow) });
        }
        const { values, whole } = column;
        const sums = pool.sums[index] ??= this.#borrow(values.length).fill(0);
        if (pool.subtracts) return addCancelling(sums, values, weight);
        if (whole) return addScaled(sums, values, weight);
        const gaps = pool.gaps[index] ??= this.#borrow(values.length).fill(0);
        addAroundGaps(sums, gaps, values, weight);
      });
      if (++pool.added === pool.parts) this.#finish(pool);
    }
    for (const { values } of widened.values()) this.#spare.push(values);
  }

  #finish(pool: Pool): void {
    pool.sums.forEach((sums, index) => {
      const gaps = pool.gaps[index];
      if (gaps) averageAroundGaps(sums, gaps, pool.weight);
      else divide(sums, pool.weight);
      pool.sinks[index].add(sums, gaps);
      this.#spare.push(sums);
      if (gaps) this.#spare.push(gaps);
    });
    pool.added = 0;
    pool.sums = [];
    pool.gaps = [];
  }

  #borrow(length: number): Float64Array {
    const array = this.#spare.pop() ?? new Float64Array(this.#pieceLength);
    // Only the last piece is shorter.
    return array.length === length ? array : array.subarray(0, length);
  }
}

/** True if some round of the column has no value. */
export function hasGaps(column: Column): boolean {
  return column instanceof Float64Array && column.includes(NaN);
}

/** The largest share that one part has of its pool. */
export function grainOf(parts: readonly { readonly weight: number }[]): number {
  return parts.reduce((most, { weight }) => Math.max(most, weight), 0) / weightOf(parts);
}

function weightOf(parts: readonly { readonly weight: number }[]): number {
  return parts.reduce((total, { weight }) => total + Math.max(0, weight), 0);
}

function addScaled(sums: Float64Array, values: Float64Array, weight: number): void {
  for (let round = 0; round < sums.length; round++) sums[round] += weight * values[round];
}

/** What is left when equal sums cancel is rounding, and must not pass for a steady difference. */
function addCancelling(sums: Float64Array, values: Float64Array, weight: number): void {
  for (let round = 0; round < sums.length; round++) {
    const term = weight * values[round];
    const sum = sums[round] + term;
    sums[round] = Math.abs(sum) < ROUNDING * Math.abs(term) ? 0 : sum;
  }
}

function divide(sums: Float64Array, weight: number): void {
  for (let round = 0; round < sums.length; round++) sums[round] /= weight;
}

function addAroundGaps(
  sums: Float64Array,
  gaps: Float64Array,
  values: Float64Array,
  weight: number,
): void {
  for (let round = 0; round < sums.length; round++) {
    if (Number.isNaN(values[round])) gaps[round] += weight;
    else sums[round] += weight * values[round];
  }
}

/** Turns `sums` into means, and `gaps` into the share of the pool that each mean is of. */
function averageAroundGaps(sums: Float64Array, gaps: Float64Array, weight: number): void {
  for (let round = 0; round < sums.length; round++) {
    const present = weight - gaps[round];
    sums[round] = present > weight * ROUNDING ? sums[round] / present : NaN;
    gaps[round] = present / weight;
  }
}
