import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../arenas/errors.ts";
import { printable } from "../arenas/files/nearest.ts";
import { Runner, type RunOptions } from "./execution/runner.ts";
import { roundsIn } from "./execution/spans.ts";
import { matchupsToPlay, type Plan } from "./plan.ts";
import type { Run } from "./results.ts";
import { SHARD_NAME, spanOf, storeName } from "./store/shards.ts";
import { Store } from "./store/store.ts";
import { distinctMatchups, missingFrom, StoredResults } from "./store/stored_results.ts";

export type { Progress, RunOptions } from "./execution/runner.ts";

const MERGE_HINT = '"skirmish merge" joins shards into a run.';

/** What came of playing one shard. */
export interface ShardRun {
  readonly played: number;
  readonly reused: number;
  /** The shard's store. */
  readonly file: string;
}

class StoredRun extends StoredResults implements Run {
  readonly played: number;
  readonly reused: number;
  readonly #store: Store;

  constructor(store: Store, plan: Plan, { played, reused }: Pick<Run, "played" | "reused">) {
    super(store, plan);
    this.played = played;
    this.reused = reused;
    this.#store = store;
  }

  [Symbol.dispose](): void {
    this.#store[Symbol.dispose]();
  }
}

/**
 * Plays every round of a plan that the store in `options.out` lacks. No other run can use the
 * folder until the result is disposed of.
 */
export async function runPlan(plan: Plan, options: Omit<RunOptions, "shard"> = {}): Promise<Run> {
  await using runner = await Runner.open({ ...options, shard: undefined });
  runner.keep(plan);
  await runner.play(plan, { matchups: matchupsToPlay(plan), tracks: true });
  return new StoredRun(runner.release(), plan, runner);
}

/** Plays one share of every matchup's rounds, into a store of its own for `mergeStores`. */
export async function runShard(plan: Plan, options: RunOptions): Promise<ShardRun> {
  const { shard, out } = options;
  if (!shard || out === undefined) throw new InputError("a shard needs its number and a folder");
  await using runner = await Runner.open(options);
  runner.keep(plan);
  const span = spanOf(shard, plan.rounds);
  await runner.play(plan, { ...span, matchups: matchupsToPlay(plan), tracks: true });
  return { played: runner.played, reused: runner.reused, file: join(out, storeName(shard)) };
}

/**
 * Opens the run that was last played in a folder, or the one in a store's file, to read it. Throws
 * an `InputError` if there is none, or if it is damaged or unfinished.
 */
export function openRun(path: string): Run {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  const file = isFile ? path : join(path, storeName());
  const place = { file: path };
  const hasShards = (): boolean => readdirSync(path).some((name) => SHARD_NAME.test(name));
  if (!existsSync(file) && existsSync(path) && hasShards()) {
    throw new InputError("there are only shards here", { place, hint: MERGE_HINT });
  }
  using undo = new DisposableStack();
  const store = undo.use(Store.read(file));
  const { plan, shard } = store.kept() ?? {};
  if (!plan) {
    const report = join(dirname(file), "report.html");
    const written = existsSync(report) ? ` The tuning report is ${printable(report)}.` : "";
    const tuned = ["tuned.yaml", "tuned-1.yaml"].map((name) => join(dirname(file), name))
      .find((name) => existsSync(name));
    throw new InputError(
      "this store holds the rounds of a tuning or a comparison, but no whole run",
      {
        place,
        hint: tuned
          ? `"skirmish run ${printable(tuned)}" plays the tuned experiment.${written}`
          : '"skirmish run" plays one.',
      },
    );
  }
  const matchups = distinctMatchups(matchupsToPlay(plan));
  const span = { first: 0, count: plan.rounds };
  const missing = roundsIn(matchups.flatMap((one) => missingFrom(store, one, span)));
  if (missing > 0) {
    throw new InputError(`the run is unfinished: ${missing} rounds are still to be played`, {
      place,
      hint: shard!.count > 1 ? MERGE_HINT : `This finishes it: ${plan.command.join(" ")}`,
    });
  }
  undo.move();
  return new StoredRun(store, plan, { played: 0, reused: matchups.length * plan.rounds });
}
