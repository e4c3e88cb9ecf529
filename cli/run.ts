import type { RunOutcome } from "../reports/run_experiment.ts";
import { flags, planOptions, playingCommand, wholeNumber } from "./flags.ts";
import { printJson } from "./output.ts";

/** `skirmish run` */
export const runCommand = playingCommand("run")
  .description("play an experiment, print the standings and write the report")
  .argument("[experiment]", "a YAML or JSON file (default: the arena's own tournament)")
  .addOption(flags.arena)
  .addOption(flags.map)
  .addOption(flags.agent)
  .addOption(flags.rounds)
  .option("--shard <k/n>", "play only the kth of n shares of the rounds, for merge")
  .option("--batch-size <n>", "the most rounds in a batch", wholeNumber(1))
  .action(async (experiment, given) => {
    const { progressBar } = await import("./progress.ts");
    using bar = progressBar();
    const { out, workers, batchSize, queue } = given;
    const options = { ...planOptions(given), out, workers, batchSize, queue, ...bar.hooks };

    if (given.shard !== undefined) {
      const { parseShard } = await import("../tournaments/store/shards.ts");
      const { planExperiment } = await import("../tournaments/experiments/experiment.ts");
      const { runShard } = await import("../tournaments/run.ts");
      const shard = parseShard(given.shard);
      const done = await runShard(await planExperiment(experiment, options), { ...options, shard });
      if (given.json) return printJson(done);
      return console.log(`${await tally(done)}\nShard: ${done.file}`);
    }

    const { runExperiment } = await import("../reports/run_experiment.ts");
    await printOutcome(await runExperiment(experiment, options), given.json);
  });

/** Prints a run's standings, and where its report is. */
export async function printOutcome(outcome: RunOutcome, json?: boolean): Promise<void> {
  if (json) return printJson(outcome);
  const { summaryText } = await import("../reports/terminal/summary.ts");
  console.log(`${summaryText(outcome)}\n\n${await tally(outcome)}\nReport: ${outcome.report}`);
}

async function tally({ played, reused }: { played: number; reused: number }): Promise<string> {
  const { countOf } = await import("../tournaments/statistics/wording.ts");
  const found = reused > 0 ? `, and found ${countOf(reused, "round")} in the store` : "";
  return `Played ${countOf(played, "round")}${found}.`;
}
