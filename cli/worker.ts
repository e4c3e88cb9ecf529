import { Command } from "@commander-js/extra-typings";
import { flags, grantsOf } from "./flags.ts";
import { printJson } from "./output.ts";

/** `skirmish worker` */
export const workerCommand = new Command("worker")
  .description("play the batches of a shared queue, until it is stopped")
  .requiredOption("--queue <url>", "the address of the Redis server")
  .addOption(flags.workers)
  .addOption(flags.allowExec)
  .addOption(flags.grant)
  .addOption(flags.json)
  .action(async (options) => {
    const [{ serveQueue }, { progressBar }] = await Promise.all([
      import("../tournaments/queue/worker.ts"),
      import("./progress.ts"),
    ]);
    const stop = new AbortController();
    for (const name of ["SIGINT", "SIGTERM"] as const) {
      Deno.addSignalListener(name, () => stop.signal.aborted ? Deno.exit(1) : stop.abort());
    }
    const served = await serveQueue(options.queue, {
      workers: options.workers,
      grants: grantsOf(options),
      onNotice: progressBar().hooks.onNotice,
      signal: stop.signal,
    });
    if (options.json) printJson(served);
    else console.log(`Played ${served.rounds} rounds in ${served.batches} batches.`);
    // BullMQ's timers would hold the process for some seconds more.
    Deno.exit();
  });
