// Measures a report's size, the time to build it and the time until it is drawn, for the default
// tournament and for 1,000 matchups with ten million rounds. A folder given as the argument keeps
// the runs, so that they are played only once.
import { join } from "node:path";
import { runExperiment } from "../../reports/run_experiment.ts";
import { manyMatchups, secondsToDraw } from "../rows/report.ts";
import { skirmish, temporaryFolder } from "./processes.ts";

using scratch = temporaryFolder();
for (const [name, experiment] of [["default"], ["large", manyMatchups(10_000)]] as const) {
  const out = join(Deno.args[0] ?? scratch.path, name);
  const { report, matchups, totalRounds } = await runExperiment(experiment, { out });
  const started = performance.now();
  await skirmish(out, "report", ".", "--json").json();
  const built = (performance.now() - started) / 1000;
  const drawn = await secondsToDraw(report!);
  console.log(
    `${name}: ${matchups.length} matchups, ${totalRounds} rounds: ` +
      `${(Deno.statSync(report!).size / 1e6).toFixed(2)} MB, ` +
      `built in ${built.toFixed(2)} s, drawn in ${drawn.toFixed(2)} s`,
  );
}
