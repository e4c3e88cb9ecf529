// Plays ten times as many short rounds at each step, and prints the time and the peak memory of the
// command and of its largest worker. It reads Linux's /proc. A hundred million rounds take 1.2 GB of
// disk.
//
//   deno run -A benchmarks/evidence/many_rounds.ts [most rounds]
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { descendantsOf, skirmish, temporaryFolder } from "./processes.ts";

function peakMegabytes(pid: number): number {
  try {
    return Number(/^VmHWM:\s*(\d+)/m.exec(Deno.readTextFileSync(`/proc/${pid}/status`))![1]) / 1024;
  } catch {
    return 0; // It has just ended.
  }
}

const entrants = { hero: "wanderer", monsters: "classic" };
const rules = { level: 3, lives: 1, swords: false, wakeDelay: 0.04, timeLimit: 120 };

for (let rounds = 1e6; rounds <= Number(Deno.args[0] ?? 1e8); rounds *= 10) {
  using folder = temporaryFolder();
  Deno.writeTextFileSync(join(folder.path, "e.json"), JSON.stringify({ rounds, entrants, rules }));
  const began = performance.now();
  await using run = skirmish(folder.path, "run", "e.json", "--json");
  let workers: number[] = [];
  const peaks = { command: 0, worker: 0 };
  for (let look = 0; run.isRunning; look++, await sleep(20)) {
    if (look % 500 === 25) workers = descendantsOf(run.pid);
    peaks.command = Math.max(peaks.command, peakMegabytes(run.pid));
    peaks.worker = Math.max(peaks.worker, ...workers.map(peakMegabytes));
  }
  await run.json();
  console.log(
    `${String(rounds).padStart(9)} rounds: ${((performance.now() - began) / 1000).toFixed(1)} s,`,
    `command ${peaks.command.toFixed(0)} MB, worker ${peaks.worker.toFixed(0)} MB`,
  );
}
