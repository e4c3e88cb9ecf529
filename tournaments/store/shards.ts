import { InputError } from "../../arenas/errors.ts";
import { quote } from "../../arenas/files/nearest.ts";
import type { Span } from "../execution/spans.ts";

/** One of `count` equal shares of every matchup's rounds. `index` counts from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** The most shards that a run can be cut into. */
export const MAX_SHARDS = 100_000;

/** A run that is not cut up. */
export const WHOLE: Shard = { index: 1, count: 1 };

/** The name of a whole run's store in its folder. */
export const STORE_NAME = "run.sqlite";

/** What the names of shards' stores look like. */
export const SHARD_NAME = /^shard-\d+-of-\d+\.sqlite$/;

/** Each shard has a file of its own, so that all can be given one folder. */
export function storeName(shard?: Shard): string {
  return shard ? `shard-${shard.index}-of-${shard.count}.sqlite` : STORE_NAME;
}

/** Reads a shard as it is typed, such as "3/16". */
export function parseShard(text: string): Shard {
  const [, index, count] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  throw new InputError(`${quote(text)} is not a shard`, {
    hint: `Write 3/16 for the third of sixteen. They count from 1, up to ${MAX_SHARDS}.`,
  });
}

/** The rounds of each matchup that a shard plays. */
export function spanOf({ index, count }: Shard, rounds: number): Span {
  const first = Math.floor(rounds * (index - 1) / count);
  return { first, count: Math.floor(rounds * index / count) - first };
}
