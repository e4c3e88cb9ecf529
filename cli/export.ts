import { Command, Option } from "@commander-js/extra-typings";
import { flags } from "./flags.ts";

/** `skirmish export` */
export const exportCommand = new Command("export")
  .description("write a stored run's rounds to standard output, a row to a round")
  .argument("[run]", "the run's folder (default: that of --out)")
  .addOption(flags.out)
  .addOption(
    new Option("--format <name>", "how rows are written")
      .choices(["csv", "jsonl"] as const).default("csv" as const),
  )
  .option("--variants", "write the variant matchups, such as a deck without one card")
  .action(async (folder, options) => {
    const [{ openRun }, { exportRounds }] = await Promise.all([
      import("../tournaments/run.ts"),
      import("../reports/export.ts"),
    ]);
    using run = openRun(folder ?? options.out);
    const encoder = new TextEncoder();
    for (const text of exportRounds(run, options)) {
      let bytes = encoder.encode(text);
      while (bytes.length > 0) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
    }
  });
