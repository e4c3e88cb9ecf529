// Kills a run at random moments, resumes it each time, and compares it with an unbroken one.
//
//   deno run -A benchmarks/evidence/interruptions.ts [kills]
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../arenas/errors.ts";
import { Random } from "../../arenas/random.ts";
import { Store } from "../../tournaments/store/store.ts";
import { type Background, skirmish, survivorsOf, temporaryFolder, until } from "./processes.ts";

const ROUNDS_PER_KILL = 400;

/** A hero who notes each round that he plays, by its first draws, and takes a millisecond over it. */
const DIARIST = `export default {
  name: "diarist", arena: "dungeon", side: "hero",
  create({ random }) {
    Deno.writeTextFileSync("diary", [random.bits(), random.bits()] + "\\n", { append: true });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    return { act: (view) => random.pick(view.legal) };
  },
};`;

/** What came of the kills. */
export interface Interrupted {
  /** The kills that struck a run that was still going. */
  readonly kills: number;
  readonly sameDigest: boolean;
  /** The rounds that were stored before the last attempt. */
  readonly reused: number;
  /** Rounds that were played although they were stored. */
  readonly playedAgain: number;
  /** Processes that outlived a killed run. */
  readonly survivors: number;
}

/** Plays one experiment unbroken, and again with `attempts` kills. */
export async function interrupt(attempts: number): Promise<Interrupted> {
  using folder = temporaryFolder();
  const file = (name: string): string => join(folder.path, name);
  const rounds = ROUNDS_PER_KILL * attempts;
  const entrants = { hero: "./diarist.ts", monsters: "classic" };
  Deno.writeTextFileSync(file("diarist.ts"), DIARIST);
  Deno.writeTextFileSync(file("e.json"), JSON.stringify({ rounds, entrants, rules: { lives: 1 } }));
  const diary = (): string[] => Deno.readTextFileSync(file("diary")).split("\n").slice(0, -1);
  const start = (out: string, workers: number): Background => {
    Deno.writeTextFileSync(file("diary"), "");
    const flags = ["--out", out, "--workers", workers, "--grant", "write", "--json"];
    return skirmish(folder.path, "run", "e.json", "--batch-size", 25, ...flags);
  };

  const began = performance.now();
  await using whole = start("whole", 1);
  await until(() => diary().length > 5 || !whole.isRunning);
  const startUp = performance.now() - began;
  const { digest } = await whole.json();
  // Planning seats round 0 once, before the rounds are played in order.
  const marks = diary().slice(-rounds);

  const random = new Random(1);
  const tally = { kills: 0, playedAgain: 0, survivors: 0 };
  for (let attempt = 0;; attempt++) {
    const stored = new Set(storedRounds(file("broken/run.sqlite")).map((round) => marks[round]));
    stored.delete(marks[0]);
    await using run = start("broken", 2);
    if (attempt < attempts) {
      const goal = random.between(0.3, 1) * ROUNDS_PER_KILL;
      if (attempt % 3 === 0) await sleep(random.between(0.5, 1) * startUp);
      else await until(() => diary().length > goal || !run.isRunning);
      tally.kills += Number(run.isRunning);
      tally.survivors += (await survivorsOf(run, attempt % 4 === 1 ? "SIGINT" : "SIGKILL")).length;
    }
    await run.ended;
    tally.playedAgain += diary().filter((mark) => stored.has(mark)).length;
    if (attempt < attempts) continue;
    const last = await run.json();
    return { ...tally, sameDigest: last.digest === digest, reused: last.reused };
  }
}

/** The rounds of its first matchup that a store holds, even one that a killed run left. */
export function storedRounds(file: string): number[] {
  if (!existsSync(file)) return [];
  try {
    using store = Store.read(file);
    const plan = store.kept()?.plan;
    if (!plan) return [];
    return store.batches(plan.matchups[0].key, { first: 0, count: plan.rounds })
      .flatMap(({ first, count }) => Array.from({ length: count }, (_, index) => first + index));
  } catch (error) {
    if (error instanceof InputError && /no stored run/.test(error.problem)) return [];
    throw error;
  }
}

if (import.meta.main) {
  const result = await interrupt(Number(Deno.args[0] ?? 20));
  console.log(result);
  if (!result.sameDigest || result.playedAgain > 0 || result.survivors > 0) Deno.exitCode = 1;
}
