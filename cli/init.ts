import { Command } from "@commander-js/extra-typings";
import { flags } from "./flags.ts";
import { printJson } from "./output.ts";

export const initCommand = new Command("init")
  .description("write a starter that works")
  .argument("[kind]", "experiment, agent, arena, script or python", "experiment")
  .argument("[file]", "where to write it")
  .addOption(flags.arena)
  .addOption(flags.json)
  .action(async (kind, file, { arena, json }) => {
    const { writeStarter } = await import("../examples/starters.ts");
    const started = await writeStarter(kind, { file, arena });
    if (json) return printJson(started);
    console.log(`Wrote ${started.files.join(" and ")}. Next:`);
    for (const command of started.next) console.log(`  ${command}`);
  });
