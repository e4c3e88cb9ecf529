import { Command, CommanderError, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { InputError } from "../arenas/errors.ts";
import project from "../deno.json" with { type: "json" };
import { checkCommand } from "./check.ts";
import { compareCommand } from "./compare.ts";
import { envCommand } from "./env.ts";
import { exportCommand } from "./export.ts";
import { initCommand } from "./init.ts";
import { listCommand } from "./list.ts";
import { mergeCommand } from "./merge.ts";
import { replayCommand } from "./replay.ts";
import { reportCommand } from "./report.ts";
import { runCommand } from "./run.ts";
import { tuneCommand } from "./tune.ts";
import { validateCommand } from "./validate.ts";
import { workerCommand } from "./worker.ts";

const FAILED = 1;
const BAD_INPUT = 2;

const commands: CommandUnknownOpts[] = [
  runCommand,
  tuneCommand,
  compareCommand,
  checkCommand,
  reportCommand,
  exportCommand,
  replayCommand,
  listCommand,
  initCommand,
  validateCommand,
  envCommand,
  workerCommand,
  mergeCommand,
];

const program = new Command("skirmish")
  .description("Plays agents against each other over seeded rounds, and tunes difficulty.")
  .version(project.version)
  .exitOverride();
for (const command of commands) program.addCommand(command.exitOverride());

try {
  await program.parseAsync(Deno.args, { from: "user" });
} catch (error) {
  Deno.exit(await explain(error));
}

/** Tells the user what went wrong, and returns the exit code. */
async function explain(error: unknown): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  // The reader of a pipe, such as `head`, has had enough.
  if (error instanceof Deno.errors.BrokenPipe) return 0;
  if (!(error instanceof Error)) throw error;
  const { printable } = await import("../arenas/files/nearest.ts");
  const expected = error instanceof InputError || error.name === "RunError" || "syscall" in error;
  const text = expected ? error.message : error.stack ?? error.message;
  console.error(`error: ${text.split("\n").map(printable).join("\n")}`);
  return error instanceof InputError ? BAD_INPUT : FAILED;
}
