import { Option } from "@commander-js/extra-typings";
import { InputError } from "../arenas/errors.ts";
import { flags, planOptions, playingCommand, wholeNumber } from "./flags.ts";
import { printJson } from "./output.ts";

/** `skirmish compare` */
export const compareCommand = playingCommand("compare")
  .description("play two entrants until it is clear which is better")
  .usage("[options] [experiment] [first second]")
  .argument(
    "[words...]",
    "an experiment (default: the arena's own tournament), then two of its entrants, built-in " +
      "agents or files (default: the two that it lists)",
  )
  .addOption(flags.arena)
  .addOption(flags.map)
  .option("--side <name>", "the side that they play, if it could be either")
  .option("--metric <name>", "what to compare (default: what the side is ranked by)")
  .addOption(
    new Option("--better <way>", "which way that metric is better")
      .choices(["higher", "lower"] as const),
  )
  .option("--rounds <n>", "the most rounds for each matchup (default: 10000)", wholeNumber(1))
  .action(async (words, given) => {
    if (words.length > 3) {
      throw new InputError("compare takes an experiment and two entrants at most");
    }
    const experiment = words.length % 2 === 1 ? words[0] : undefined;
    const between = words.length > 1 ? [words.at(-2)!, words.at(-1)!] as const : undefined;
    const { progressBar } = await import("./progress.ts");
    const { compareEntrants } = await import("../tournaments/statistics/compare.ts");
    using bar = progressBar();
    const options = { ...given, ...planOptions(given), between, ...bar.hooks };
    const comparison = await compareEntrants(experiment, options);
    if (given.json) return printJson(comparison);
    const { comparisonText } = await import("../reports/terminal/verdicts.ts");
    console.log(comparisonText(comparison));
  });
