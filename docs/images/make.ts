// Remakes the pictures in this folder from the default tournament's report: `deno task pictures`.
// A folder given as the argument keeps the run, so that it is played only once.
import { join } from "node:path";
import { temporaryFolder } from "../../benchmarks/evidence/processes.ts";
import { runExperiment } from "../../reports/run_experiment.ts";
import { launch } from "../../tests/support/launch.ts";

/** Each picture is the report at a fragment, with some of its parts hidden. */
const PICTURES = {
  report: {
    hash: "",
    hidden: `section:not(#findings, #standings, #results), #standings > :nth-child(n + 3),
      #results > :not(h2, div:has(figure)), #results > div:has(figure) ~ div`,
  },
  heat: { hash: "only.hero=casual", hidden: "header, section:not(#places), #places > figure" },
  replay: {
    hash: "only.hero=casual&only.monsters=tracer%2Bambush&only.level=4&beside=48&time=9",
    hidden: "header, section:not(#replays), .note",
  },
};

using scratch = temporaryFolder();
const { report } = await runExperiment(undefined, { out: Deno.args[0] ?? scratch.path });
await using browser = await launch();
for (const [name, { hash, hidden }] of Object.entries(PICTURES)) {
  await using page = await browser.open(report!, { hash, deviceScaleFactor: 1.5 });
  await page.locator(".player canvas").first().waitFor();
  await page.addStyleTag({
    content:
      `nav, ${hidden} { display: none } main { padding-block: 1px 1rem } section { margin-top: 1.25rem }`,
  });
  await page.locator("main").screenshot({ path: join(import.meta.dirname!, `${name}.png`) });
}
