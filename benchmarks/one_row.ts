// Measures the row with the given number in this fresh process, and prints its timing as JSON.
import { join } from "node:path";
import { allRows } from "./all_rows.ts";
import { SKIRMISH, temporaryFolder } from "./evidence/processes.ts";
import type { Bench, CommandRun, Timing } from "./row.ts";

const WARM_UP_SECONDS = 0.5;
const TIMED_SECONDS = 1;

async function repeatFor(seconds: number, work: () => number | Promise<number>): Promise<Timing> {
  const start = performance.now();
  let count = 0;
  do count += await work(); while (performance.now() - start < seconds * 1000);
  return { count, seconds: (performance.now() - start) / 1000 };
}

/** GNU time counts the CPU time and the peak memory of the workers too. */
async function timeCommand(cwd: string, args: readonly string[], input = ""): Promise<CommandRun> {
  const usage = join(cwd, "usage.txt");
  const start = performance.now();
  const child = new Deno.Command("time", {
    args: ["--quiet", "--format", "%U %S %M", "--output", usage, ...SKIRMISH, ...args],
    cwd,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    new Blob([input]).stream().pipeTo(child.stdin),
  ]);
  const wall = (performance.now() - start) / 1000;
  if (code > 1) throw new Error(new TextDecoder().decode(stderr));
  const [user, system, kilobytes] = Deno.readTextFileSync(usage).split(" ").map(Number);
  const oneWorker = args.join(" ").concat(" ").includes("--workers 1 ");
  return {
    stdout: new TextDecoder().decode(stdout),
    seconds: oneWorker ? Math.max(wall, user + system) : wall,
    megabytes: Math.round(kilobytes / 1024),
  };
}

using folder = temporaryFolder();
const bench: Bench = {
  folder: folder.path,
  write(name, content) {
    const path = join(folder.path, name);
    Deno.writeTextFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
    return path;
  },
  skirmish: (args, input) => timeCommand(folder.path, args, input),
  async repeat(work) {
    await repeatFor(WARM_UP_SECONDS, work);
    return await repeatFor(TIMED_SECONDS, work);
  },
};
console.log(JSON.stringify(await (await allRows())[Number(Deno.args[0])].measure(bench)));
