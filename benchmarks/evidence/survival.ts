// Plays every row of the reference's survival.csv through the command line, and prints how far the
// mean time to first contact is from the original game's.
//
//   SKIRMISH_REFERENCE=folder deno run -A benchmarks/evidence/survival.ts [rounds]
import { join, resolve } from "node:path";
import { numberIn, readTable } from "../../arenas/files/spreadsheet.ts";
import type { RunOutcome } from "../../reports/run_experiment.ts";
import { readSource } from "../../tournaments/read_source.ts";
import { skirmish, temporaryFolder } from "./processes.ts";

/** How far a mean may be from the original's, as a share of it. */
export const TOLERANCE = 0.035;

const RULES = { lives: 1, swords: false, wakeDelay: 0.04, timeLimit: 120 };

/** One row of the reference, beside what was measured. */
export interface Survival {
  readonly name: string;
  readonly original: number;
  readonly measured: number;
  /** The difference, as a share of `original`. */
  readonly error: number;
}

/** Measures each row of `survival.csv` in the `reference` folder. */
export async function* survivals(reference: string, rounds: number): AsyncGenerator<Survival> {
  const rows = readTable(readSource(join(reference, "survival.csv")), {
    required: ["map", "monsters", "level", "mean_seconds"],
    others: "keep",
  });
  using folder = temporaryFolder();
  for (const { fields } of rows) {
    const [map, monsters] = [fields.get("map")!.text, fields.get("monsters")!.text];
    const level = numberIn(fields.get("level")!);
    const rules = { ...RULES, level, map: resolve(reference, "maps", `${map}.txt`) };
    const experiment = { rounds, entrants: { hero: "wanderer", monsters }, rules };
    await Deno.writeTextFile(join(folder.path, "row.json"), JSON.stringify(experiment));
    const { matchups } = await skirmish(folder.path, "run", "row.json", "--json")
      .json() as RunOutcome;
    const measured = matchups[0].metrics.time.mean!;
    const original = numberIn(fields.get("mean_seconds")!);
    const name = `${map}, ${monsters}, level ${level}`;
    yield { name, original, measured, error: measured / original - 1 };
  }
}

if (import.meta.main) {
  const reference = Deno.env.get("SKIRMISH_REFERENCE");
  if (!reference) throw new Error("SKIRMISH_REFERENCE must name the reference folder");
  for await (const row of survivals(reference, Number(Deno.args[0] ?? 200_000))) {
    const times = `${row.measured.toFixed(3)} s against ${row.original.toFixed(3)} s`;
    console.log(`${row.name.padEnd(26)} ${times}  ${(100 * row.error).toFixed(2)}%`);
    if (Math.abs(row.error) > TOLERANCE) Deno.exitCode = 1;
  }
}
