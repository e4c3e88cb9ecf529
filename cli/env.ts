import { Command } from "@commander-js/extra-typings";
import { flags, planOptions, wholeNumber } from "./flags.ts";

export const envCommand = new Command("env")
  .description("play one seat step by step, in JSON lines on standard input and output")
  .argument("[experiment]", "the opponents and rules; by default, the arena's tournament")
  .addOption(flags.arena)
  .addOption(flags.map)
  .addOption(flags.seed)
  .option("--side <name>", "take this side's first seat (default: the arena's player)")
  .option("--seat <n>", "take this seat, counted from 0", wholeNumber(0))
  .option("--matchup <n>", "start with this matchup, counted from 0", wholeNumber(0))
  .addOption(flags.allowExec)
  .addOption(flags.grant)
  .action(async (experiment, { side, seat, matchup, ...given }) => {
    const { serveEnvironment } = await import("../tournaments/training/open.ts");
    await serveEnvironment(experiment, { ...planOptions(given), side, seat, matchup });
  });
