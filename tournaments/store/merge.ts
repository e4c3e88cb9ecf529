import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../../arenas/errors.ts";
import { isHashed } from "../execution/protocol.ts";
import type { Span } from "../execution/spans.ts";
import { matchupsToPlay, type Plan } from "../plan.ts";
import { release } from "../slab.ts";
import { type Shard, SHARD_NAME, spanOf, storeName } from "./shards.ts";
import { Store } from "./store.ts";
import { distinctMatchups, missingFrom, pagesOf } from "./stored_results.ts";

/** How many missing shards a message lists. */
const MOST_NAMED = 20;

/** What a merge did. */
export interface Merged {
  /** The shards' files. */
  readonly files: readonly string[];
  /** The rounds that were new to the joined store. */
  readonly added: number;
}

/**
 * Joins the stores of a run's shards into the store in `out`, for `openRun`. A source is a shard's
 * file, or a folder of them, and is only read. Throws an `InputError`, before it writes anything, if
 * a shard is missing, unfinished, or of another experiment.
 */
export function mergeStores(sources: readonly string[], out: string): Merged {
  const files = [...new Map(sources.flatMap(shardsAt).map((one) => [resolve(one), one])).values()];
  const plan = checkShards(files);
  const matchups = distinctMatchups(matchupsToPlay(plan));
  using joined = Store.write(join(out, storeName()));
  for (const matchup of matchups) if (!isHashed(matchup.recipe)) joined.forget(matchup.key);
  let added = 0;
  for (const file of files) {
    using store = Store.read(file);
    const span = spanOf(store.kept()!.shard, plan.rounds);
    for (const { key } of matchups) added += copy(store, joined, key, span);
  }
  joined.keep(plan);
  return { files, added };
}

function shardsAt(path: string): string[] {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (stat?.isFile()) return [path];
  const names = stat ? readdirSync(path).filter((name) => SHARD_NAME.test(name)) : [];
  if (names.length > 0) return names.sort().map((name) => join(path, name));
  throw new InputError(stat ? "there is no shard here" : "there is no such file or folder", {
    place: { file: path },
    hint: 'Give the folders that "skirmish run --shard" wrote to.',
  });
}

/** Returns the plan that they share. Stores are opened one at a time, as there may be thousands. */
function checkShards(files: readonly string[]): Plan {
  let model: { file: string; plan: Plan; shard: Shard } | undefined;
  const finished = new Set<number>();
  const begun = new Set<number>();
  for (const file of files) {
    using store = Store.read(file);
    const kept = store.kept();
    if (!kept) continue;
    const { plan, shard } = kept;
    model ??= { file, plan, shard };
    const difference = shard.count !== model.shard.count
      ? `is one of ${shard.count} shards, and ${model.file} is one of ${model.shard.count}`
      : outlineOf(plan) !== outlineOf(model.plan) &&
        `is of another experiment than ${model.file}: their rounds, seed, rules or entrants differ`;
    if (difference) {
      throw new InputError(`this store ${difference}`, {
        place: { file },
        hint: "Name only the shards of one run.",
      });
    }
    begun.add(shard.index);
    const span = spanOf(shard, plan.rounds);
    if (matchupsToPlay(plan).every((matchup) => missingFrom(store, matchup, span).length === 0)) {
      finished.add(shard.index);
    }
  }
  if (!model) throw new InputError("no shard has been played yet");

  const { count } = model.shard;
  const lacking = Array.from({ length: count }, (_, index) => index + 1)
    .filter((index) => !finished.has(index));
  if (lacking.length === 0) return model.plan;
  const named = lacking.slice(0, MOST_NAMED)
    .map((index) => `shard ${index}/${count} is ${begun.has(index) ? "unfinished" : "missing"}`);
  if (lacking.length > MOST_NAMED) named.push(`and ${lacking.length - MOST_NAMED} more`);
  throw new InputError(named.join(", "), {
    hint: `"skirmish run" with --shard ${lacking[0]}/${count} plays what is left of it.`,
  });
}

function copy(from: Store, to: Store, key: string, span: Span): number {
  const tracked = from.tracked(key);
  let added = 0;
  let next = span.first;
  for (const page of pagesOf(span)) {
    for (const batch of from.batches(key, page)) {
      const end = batch.first + batch.count;
      // A batch that crosses into this page was copied with the last.
      if (end > next) {
        next = end;
        const tracks = tracked.filter(({ round }) => round >= batch.first && round < end)
          .map((track) => ({ ...track, data: from.track(key, track.round) }));
        added += to.add(key, { ...batch, tracks });
      }
      release(batch.data);
    }
  }
  return added;
}

function outlineOf(plan: Plan): string {
  return [plan.rounds, ...matchupsToPlay(plan).map(({ key }) => key)].join();
}
