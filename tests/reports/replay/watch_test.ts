import assert from "node:assert/strict";
import { reportOnRun } from "../../../reports/report_on_run.ts";
import { findMatchup, roundText, watchRound } from "../../../reports/replay/watch.ts";
import { runExperiment } from "../../../reports/run_experiment.ts";
import { openRun } from "../../../tournaments/run.ts";
import { assertDrawn, launch } from "../../support/browser.ts";
import { scratch } from "../../support/cli.ts";
import { chromium } from "../../support/needs.ts";
import { readoutsOf } from "../tournament/player_steps.ts";

const MAP = "%%%%%%%\n%P...o%\n%.%%%.%\n%....G%\n%%%%%%%\n";
const AGENT = `export default {
  name: "mine", arena: "dungeon", side: "monsters", body: { freeMoves: true },
  create: ({ random }) => ({
    act: (view) => random.pick(view.legal),
    note: () => ({ doing: "\\x1b[2Jsulking" }),
  }),
};`;
const EXPERIMENT = {
  arena: "dungeon",
  rounds: 50,
  entrants: { hero: ["wanderer"], monsters: ["tracer", "./mine.ts"] },
  rules: { map: "./ring.lay", wakeDelay: 0 },
  vary: { level: [1, 2] },
};

Deno.test("the rounds of a stored run can be watched", async (test) => {
  using folder = scratch({ "ring.lay": MAP, "mine.ts": AGENT, "a.json": EXPERIMENT });
  const out = folder.file("skirmish-out");
  const { digest } = await runExperiment(folder.file("a.json"), { out, workers: 1 });
  using run = openRun(out);
  const { plan } = run;
  const storedScore = (matchup, round) =>
    run.read(plan.matchups[matchup], round, 1)
      .metrics[Object.keys(plan.arena.metrics).indexOf("score")][0];

  await test.step("a matchup is picked by its number or by words, and a wrong pick is explained", () => {
    for (const wanted of [3, "3", "mine,level=2", " level=2 , monsters=mine "]) {
      assert.equal(findMatchup(plan, wanted), plan.matchups[3]);
    }
    assert.throws(
      () => findMatchup(plan),
      /has 4 matchups\n.*--matchup[^]*1: wanderer vs tracer, level 2/,
    );
    assert.throws(() => findMatchup(plan, "tracer"), /2 matchups with "tracer"/);
    assert.throws(() => findMatchup(plan, "tracr"), /Did you mean "tracer"/);
    assert.throws(() => findMatchup(plan, "tracer,mine"), /no matchup has all of/);
    assert.throws(() => findMatchup(plan, 4), /numbered from 0 to 3/);
  });

  await test.step("the terminal shows the map as it was drawn", async () => {
    const text = roundText(plan, await watchRound(run, plan.matchups[0], 0), {
      at: 0,
      color: false,
    });
    const board = ["##############", "##@ . . . ! ##", "##. ######. ##", "##. . . . 1 ##"];
    assert.ok(text.includes(board.join("\n")), text);
    assert.match(text, /^wanderer vs tracer, level 1: round 0, as it was recorded/);
  });

  await test.step("a round that is played again is the one that was kept", async () => {
    const kept = await watchRound(run, plan.matchups[2], 1);
    const again = await watchRound(run, plan.matchups[2], 1, { again: true });
    assert.deepEqual([kept.playedAgain, again.playedAgain], [false, true]);
    assert.deepEqual([...again.track], [...kept.track]);
    const text = roundText(plan, kept, { color: false });
    assert.ok(text.includes("\\u001b[2Jsulking") && !text.includes("\x1b"), text);
  });

  await test.step("the command plays a round that has no track", async () => {
    const { playedAgain, metrics } = await folder.json(["replay", "--matchup", 2, "--round", 49]);
    assert.deepEqual([playedAgain, metrics.score], [true, storedScore(2, 49)]);
    const { code, stderr } = await folder.skirmish(["replay", "--matchup", 2, "--round", 50]);
    assert.deepEqual([code, stderr.split("\n")[0]], [2, "error: the run has no round 50"]);
  });

  await test.step({
    name: "a page shows any round, beside the same round of another matchup",
    ignore: !chromium,
    async fn() {
      await folder.json([
        "replay",
        "--matchup",
        0,
        "--beside",
        2,
        "--round",
        45,
        "--page",
        "a/b.html",
      ]);
      await using browser = await launch();
      const page = await browser.open(folder.file("a/b.html"), { hash: "time=1e9" });
      await page.locator(".pair").waitFor();
      await assertDrawn(page);
      const shown = await Promise.all((await page.locator(".screen").all()).map(readoutsOf));
      assert.deepEqual(shown.map(({ score }) => score), [storedScore(0, 45), storedScore(2, 45)]);
    },
  });

  await test.step("once an agent changes, only kept rounds show, and the report stays the same", async () => {
    const first = folder.read("skirmish-out/report.html");
    folder.write("mine.ts", AGENT.replace("random.pick(view.legal)", "view.legal[0]"));
    await assert.rejects(watchRound(run, plan.matchups[2], 49), { name: "InputError" });
    assert.equal((await watchRound(run, plan.matchups[2], 0)).playedAgain, false);
    await reportOnRun(out, { out: folder.file("copy") });
    assert.ok(folder.read("copy/report.html") === first);
    assert.equal((await folder.json(["report"])).digest, digest);
  });
});
