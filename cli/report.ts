import { Command } from "@commander-js/extra-typings";
import { flags } from "./flags.ts";
import { printJson } from "./output.ts";

/** `skirmish report` */
export const reportCommand = new Command("report")
  .description("write the report on a stored run, or on what changed between two")
  .argument("[run]", "the run's folder (default: that of --out)")
  .argument("[later]", "a later run's folder, to show what changed")
  .addOption(flags.out)
  .addOption(flags.json)
  .action(async (first, later, { out, json }, command) => {
    const { reportOnRun } = await import("../reports/report_on_run.ts");
    const outcome = await reportOnRun(later ?? first ?? out, {
      before: later === undefined ? undefined : first,
      out: command.getOptionValueSource("out") === "cli" ? out : undefined,
    });
    if (json) return printJson(outcome);
    const { summaryText } = await import("../reports/terminal/summary.ts");
    const { paragraph, terminalOf } = await import("../reports/terminal/text.ts");
    const changes = outcome.changes?.findings.map((text) =>
      paragraph(text, terminalOf().width, "- ")
    );
    console.log(`${changes?.join("\n") ?? summaryText(outcome)}\n\nReport: ${outcome.report}`);
  });
