import { Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { flags, planOptions, wholeNumber } from "./flags.ts";
import { printJson } from "./output.ts";

function amount(least: number): (text: string) => number {
  return (text) => {
    if (text.trim() !== "" && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Expected a number of at least ${least}.`);
  };
}

/** `skirmish replay` */
export const replayCommand = new Command("replay")
  .description("show one round of a stored run, in the terminal or as a page")
  .argument("[run]", "the run's folder (default: that of --out)")
  .addOption(flags.out)
  .option("--matchup <which>", "its number, or words such as casual,classic,level=3")
  .option("--round <n>", "the round, counted from 0", wholeNumber(0), 0)
  .option("--page <file>", "write the report's replay viewer to this file")
  .option("--beside <which>", "with --page, show the same round of this matchup too")
  .option("--at <seconds>", "print the frame at this time, and play nothing", amount(0))
  .option("--speed <times>", "how fast a terminal plays it", amount(0.1), 2)
  .option("--again", "play the round again even if its track was kept")
  .addOption(flags.json)
  .addOption(flags.allowExec)
  .addOption(flags.grant)
  .action(async (folder, options, command) => {
    const { round, page, beside, at, speed, again, json } = options;
    if (beside !== undefined && page === undefined) command.error("error: --beside needs --page");
    const { openRun } = await import("../tournaments/run.ts");
    const { findMatchup, roundText, roundFacts, watchRound } = await import(
      "../reports/replay/watch.ts"
    );
    using run = openRun(folder ?? options.out);
    const { grants } = planOptions(options);
    const watch = (which?: string) =>
      watchRound(run, findMatchup(run.plan, which), round, { grants, again });
    const watched = await watch(options.matchup);

    if (page !== undefined) {
      const { writeReplayPage } = await import("../reports/html/report.ts");
      await writeReplayPage(
        run.plan,
        beside === undefined ? [watched] : [watched, await watch(beside)],
        page,
      );
    }
    if (json) return printJson({ ...roundFacts(run.plan, watched), page });
    if (page !== undefined) return console.log(`Replay: ${page}`);
    if (at === undefined && Deno.stdout.isTerminal()) {
      const { animate } = await import("../reports/replay/terminal.ts");
      await animate(watched.film, watched.matchup.seats, { speed });
    }
    console.log(roundText(run.plan, watched, { at }));
  });
