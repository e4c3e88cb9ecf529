// Measures a report's size, the time to build it and the time until it is drawn, for the default
// tournament and for 51 entrants, 1,000 matchups and ten million rounds. A folder given as the
// argument keeps the runs, so that they are played only once.
import { join } from "node:path";
import { runExperiment } from "../../reports/run_experiment.ts";
import { launch } from "../../tests/support/launch.ts";
import { skirmish, temporaryFolder } from "./processes.ts";

const LARGE = {
  arena: "dungeon",
  rounds: 10_000,
  entrants: {
    hero: ["wanderer"],
    monsters: Array.from({ length: 50 }, (_, lead) => (
      { name: `ambush-${lead}`, agent: "ambush", options: { lead } }
    )),
  },
  vary: { level: [1, 2, 3, 4, 5], lives: [1, 2, 3, 4] },
};

using scratch = temporaryFolder();
await using browser = await launch();
for (const [name, experiment] of [["default", undefined], ["large", LARGE]] as const) {
  const out = join(Deno.args[0] ?? scratch.path, name);
  const { report, matchups, totalRounds } = await runExperiment(experiment, { out });

  const started = performance.now();
  await skirmish(out, "report", ".", "--json").json();
  const built = (performance.now() - started) / 1000;

  await using page = await browser.open(report!);
  // Every chart is drawn as the page loads. The replay comes last, once it has been inflated.
  const drawn = await page.waitForFunction(
    `document.querySelector(".player canvas") && performance.now()`,
  );
  const seconds = Number(await drawn.jsonValue()) / 1000;
  console.log(
    `${name}: ${matchups.length} matchups, ${totalRounds} rounds: ` +
      `${(Deno.statSync(report!).size / 1e6).toFixed(2)} MB, ` +
      `built in ${built.toFixed(2)} s, drawn in ${seconds.toFixed(2)} s`,
  );
}
