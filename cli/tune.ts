import { InvalidArgumentError } from "@commander-js/extra-typings";
import { flags, planOptions, playingCommand, wholeNumber } from "./flags.ts";
import { printJson } from "./output.ts";

/** `skirmish tune` */
export const tuneCommand = playingCommand("tune")
  .description("fit rules, such as the speed per level, to a wanted difficulty")
  .argument("[experiment]", "a YAML or JSON file (default: five levels, from 90% down to 35%)")
  .addOption(flags.arena)
  .addOption(flags.map)
  .addOption(flags.agent)
  .option("--targets <list>", "a target for each level from 1, such as 90%,80%,65%", targetsIn)
  .option("--tolerance <gap>", "how far a level may be from its target, such as 5%", numberIn)
  .option("--rounds <n>", "rounds for each matchup of the tuned experiment", wholeNumber(1))
  .action(async (experiment, given) => {
    const { progressBar } = await import("./progress.ts");
    const { tuneExperiment } = await import("../reports/tune_experiment.ts");
    using bar = progressBar();
    const { out, workers, queue, targets, tolerance } = given;
    const options = {
      ...planOptions(given),
      out,
      workers,
      queue,
      targets,
      tolerance,
      ...bar.hooks,
    };
    const outcome = await tuneExperiment(experiment, options);
    if (!outcome.reached) Deno.exitCode = 1;
    if (given.json) return printJson(outcome);
    const { tuningText } = await import("../reports/terminal/tuning.ts");
    console.log(tuningText(outcome));
  });

function targetsIn(list: string): number[] {
  return list.split(",").map((word) =>
    parsed(word, "numbers with commas between, such as 0.9,0.8")
  );
}

function numberIn(word: string): number {
  return parsed(word, "a number, such as 0.05 or 5%");
}

function parsed(word: string, expected: string): number {
  const number = Number(word.trim().replace(/%$/, "e-2") || NaN);
  if (Number.isFinite(number)) return number;
  throw new InvalidArgumentError(`Expected ${expected}.`);
}
