import { InvalidArgumentError } from "@commander-js/extra-typings";
import { flags, planOptions, playingCommand, wholeNumber } from "./flags.ts";
import { printJson } from "./output.ts";

/** `skirmish tune` */
export const tuneCommand = playingCommand("tune")
  .description("fit rules, such as the speed per level, to a wanted difficulty")
  .argument("[experiment]", "a YAML or JSON file (default: five levels, from 90% down to 35%)")
  .addOption(flags.arena)
  .addOption(flags.map)
  .option("--targets <list>", "a target for each level from 1, such as 90%,80%,65%", targetsIn)
  .option("--rounds <n>", "rounds for each matchup of the tuned experiment", wholeNumber(1))
  .action(async (experiment, given) => {
    const { progressBar } = await import("./progress.ts");
    const { tuneExperiment } = await import("../reports/tune_experiment.ts");
    using bar = progressBar();
    const { out, workers, queue, targets } = given;
    const options = { ...planOptions(given), out, workers, queue, targets, ...bar.hooks };
    const outcome = await tuneExperiment(experiment, options);
    if (!outcome.reached) Deno.exitCode = 1;
    if (given.json) return printJson(outcome);
    const { tuningText } = await import("../reports/terminal/tuning.ts");
    console.log(tuningText(outcome));
  });

function targetsIn(list: string): number[] {
  return list.split(",").map((word) => {
    const target = Number(word.trim().replace(/%$/, "e-2") || NaN);
    if (Number.isFinite(target)) return target;
    throw new InvalidArgumentError("Expected numbers with commas between, such as 0.9,0.8.");
  });
}
