// Plays one experiment in the local pool and through Redis on the same cores, and works out from the
// cost of a job how many workers a coordinator can feed. It reads CPU times from Linux's /proc.
//
//   deno run -A benchmarks/evidence/queue_cost.ts [rounds]
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { QUEUE_BATCH_SECONDS } from "../../tournaments/queue/coordinator.ts";
import { descendantsOf, RedisServer, skirmish, temporaryFolder } from "./processes.ts";

const TICKS_PER_SECOND = 100;
const REPEATS = 3;

/** A process's CPU seconds: its own, and those of the children that it has waited for. */
function cpuOf(pid: number): { own: number; children: number } {
  const fields = Deno.readTextFileSync(`/proc/${pid}/stat`).replace(/^.*\) /s, "").split(" ");
  const [user, system, ...theirs] = fields.slice(11, 15).map((ticks) => +ticks / TICKS_PER_SECOND);
  return { own: user + system, children: theirs[0] + theirs[1] };
}

function familyCpu(pid: number): number {
  return [pid, ...descendantsOf(pid)].reduce((sum, member) => sum + cpuOf(member).own, 0);
}

using folder = temporaryFolder();
const rounds = Number(Deno.args[0] ?? 100_000);
const experiment = {
  rounds,
  entrants: { hero: "casual", monsters: "classic" },
  rules: { level: 3 },
};
Deno.writeTextFileSync(join(folder.path, "e.json"), JSON.stringify(experiment));
await using redis = await new RedisServer(folder.path).start();
await using worker = skirmish(folder.path, "worker", "--queue", redis.url);
await worker.says(/serves/);

let runs = 0;

/** Seconds of wall time, and of CPU for the command, the worker and Redis; and the jobs. */
type Measured = Record<"wall" | "run" | "workers" | "server" | "jobs", number>;

async function measure(...flags: (string | number)[]): Promise<Measured> {
  const clocks = (): number[] => [
    performance.now() / 1000,
    familyCpu(worker.pid),
    cpuOf(redis.pid).own,
  ];
  const out = `run${runs++}`;
  const before = clocks();
  const waitedFor = cpuOf(Deno.pid).children;
  await skirmish(folder.path, "run", "e.json", "--out", out, "--json", ...flags).json();
  const run = cpuOf(Deno.pid).children - waitedFor;
  const [wall, workers, server] = clocks().map((now, index) => now - before[index]);
  using store = new DatabaseSync(join(folder.path, out, "run.sqlite"), { readOnly: true });
  const jobs = Number(store.prepare("SELECT count(*) AS jobs FROM batches").get()!.jobs);
  return { wall, run, workers, server, jobs };
}

const queue = ["--queue", redis.url];
const seconds = (value: number): string => `${value.toFixed(2)} s`;
const more = (value: number, base: number): string => `${(100 * (value / base - 1)).toFixed(1)}%`;
for (let repeat = 0; repeat < REPEATS; repeat++) {
  const local = await measure();
  const queued = await measure(...queue);
  const cpu = queued.run + queued.workers + queued.server;
  console.log(
    `local ${seconds(local.wall)} wall, ${seconds(local.run)} CPU;`,
    `queue ${seconds(queued.wall)} wall, ${seconds(cpu)} CPU:`,
    `${more(queued.wall, local.wall)} and ${more(cpu, local.run)} more`,
  );
}

// The same rounds in many more jobs show what a job costs, apart from start-up and the report.
const few = await measure(...queue);
const many = await measure(...queue, "--batch-size", Math.ceil(rounds / 3000));
for (const [name, part] of [["coordinator", "run"], ["Redis", "server"]] as const) {
  const cost = (many[part] - few[part]) / (many.jobs - few.jobs);
  const cores = Math.round(QUEUE_BATCH_SECONDS / cost);
  console.log(`${name}: ${(cost * 1000).toFixed(2)} ms a job, so it can feed ${cores} cores`);
}
