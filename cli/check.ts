import { flags, planOptions, playingCommand } from "./flags.ts";
import { printJson } from "./output.ts";

/** `skirmish check` */
export const checkCommand = playingCommand("check")
  .description("judge an experiment's balance expectations; exit 1 unless all pass")
  .argument("<experiment>", 'a YAML or JSON file with a "check" list')
  .addOption(flags.rounds)
  .action(async (experiment, given) => {
    const { progressBar } = await import("./progress.ts");
    const { checkExperiment } = await import("../tournaments/statistics/check.ts");
    using bar = progressBar();
    const result = await checkExperiment(experiment, {
      ...given,
      ...planOptions(given),
      ...bar.hooks,
    });
    if (!result.passed) Deno.exitCode = 1;
    if (given.json) return printJson(result);
    const { checkText } = await import("../reports/terminal/verdicts.ts");
    console.log(checkText(result));
  });
