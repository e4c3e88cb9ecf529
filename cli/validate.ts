import { Command } from "@commander-js/extra-typings";
import { flags, grantsOf, wholeNumber } from "./flags.ts";
import { printJson } from "./output.ts";

export const validateCommand = new Command("validate")
  .description("try a file or a plug-in without a run")
  .argument("<file>", "an experiment, agent, arena, script, map or any other file that is read")
  .addOption(flags.arena)
  .option("--as <kind>", "what the file is: experiment, entrant, or a rule such as map")
  .option("--rounds <n>", "rounds for each check (default: 6)", wholeNumber(1))
  .addOption(flags.allowExec)
  .addOption(flags.grant)
  .addOption(flags.json)
  .action(async (file, { json, ...given }) => {
    const { validate } = await import("../tournaments/validation/validate.ts");
    const { validationText } = await import("../reports/terminal/validation.ts");
    const validation = await validate(file, { ...given, grants: grantsOf(given) });
    if (json) printJson(validation);
    else console.log(validationText(validation));
    if (!validation.valid) Deno.exitCode = 1;
  });
