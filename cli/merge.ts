import { Command } from "@commander-js/extra-typings";
import { flags } from "./flags.ts";
import { printOutcome } from "./run.ts";

/** `skirmish merge` */
export const mergeCommand = new Command("merge")
  .description("join the shards of a run, print the standings and write the report")
  .argument("[shards...]", "the shards' folders or files (default: the folder of --out)")
  .addOption(flags.out)
  .addOption(flags.json)
  .action(async (shards, { out, json }) => {
    const { mergeStores } = await import("../tournaments/store/merge.ts");
    const { openRun } = await import("../tournaments/run.ts");
    const { concludeRun } = await import("../reports/run_experiment.ts");
    mergeStores(shards.length > 0 ? shards : [out], out);
    using run = openRun(out);
    await printOutcome(await concludeRun(run, out), json);
  });
