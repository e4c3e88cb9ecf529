import { Argument, Command } from "@commander-js/extra-typings";
import { flags } from "./flags.ts";
import { printJson } from "./output.ts";

/** `skirmish list` */
export const listCommand = new Command("list")
  .description("show the arenas, and their agents, rules and metrics")
  .addArgument(
    new Argument("[topic]", "what to show (default: an overview)")
      .choices(["arenas", "agents", "rules", "maps", "metrics"] as const),
  )
  .addOption(flags.arena)
  .addOption(flags.json)
  .action(async (topic, { arena, json }) => {
    const { listArenas } = await import("../tournaments/experiments/listing.ts");
    const arenas = await listArenas(arena);
    if (json) return printJson({ arenas });
    const { listingText } = await import("../reports/terminal/listing.ts");
    console.log(listingText(arenas, topic));
  });
