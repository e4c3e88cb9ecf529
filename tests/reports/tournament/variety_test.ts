import assert from "node:assert/strict";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { reportOnRun } from "../../../reports/report_on_run.ts";
import { runExperiment } from "../../../reports/run_experiment.ts";
import { formatDifference, formatValue } from "../../../tournaments/statistics/wording.ts";
import * as Browser from "../../support/browser.ts";
import { root, scratch } from "../../support/cli.ts";
import { chromium } from "../../support/needs.ts";
import { readoutsOf } from "./player_steps.ts";

const { figure, rowsOf, saved } = Browser;
const RATE = { kind: "rate" };
const HOSTILE = [
  '</script><img src=x onerror="document.title=1">',
  `=1+1, "it's" 100%`,
  "追跡者 & _co_",
  "__proto__",
];
const CRASHER = `export default {
  name: "crasher", arena: "dungeon", side: "monsters",
  create: () => ({ act(view) { if (view.time > 3) throw new Error("<b>lost</b>"); return view.legal[0]; } }),
};`;

const dungeon = (more) => ({
  arena: "dungeon",
  rounds: 12,
  entrants: { hero: ["novice"], monsters: ["tracer"] },
  rules: { map: "cellar" },
  ...more,
});

Deno.test(
  { name: "reports on runs of other shapes, in Chromium", ignore: !chromium },
  async (test) => {
    using folder = scratch({ "crasher.ts": CRASHER });
    await using browser = await Browser.launch();
    const run = (name, experiment, options) =>
      runExperiment(experiment, {
        out: folder.file(name),
        folder: folder.path,
        workers: 1,
        ...options,
      });
    const step = (name, outcome, body) =>
      test.step(name, async () => {
        const summary = await outcome();
        await using page = await browser.open(summary.report, { viewport: Browser.PHONE });
        await page.locator(".player canvas").waitFor();
        await Browser.assertDrawn(page);
        assert.deepEqual(await Browser.layoutFaults(page), []);
        await body(page, summary);
        assert.deepEqual(page.problems, []);
      });

    const monsters = HOSTILE.map((name, lead) => ({ name, agent: "ambush", options: { lead } }));
    await step(
      "names with markup, quotes, Japanese or a leading = stay text",
      () => run("names", dungeon({ entrants: { hero: ["novice"], monsters } })),
      async (page) => {
        const standings = figure(page, "Monsters: standings");
        assert.deepEqual((await rowsOf(standings)).map((row) => row[1]).sort(), HOSTILE.toSorted());
        assert.equal(await page.locator("img").count(), 0);
        const names = parse((await saved(standings, "CSV")).text, { from: 2 }).map((row) => row[1]);
        assert.deepEqual(names.sort(), HOSTILE.with(1, `'${HOSTILE[1]}`).sort());
        const latex = await page.locator('[aria-label="Standings as LaTeX"] pre').textContent();
        assert.ok(
          latex.includes(String.raw`追跡者 \& \_co\_`) && latex.includes(String.raw`100\%`),
        );
        for (const label of HOSTILE) {
          await page.locator("#matchups").getByLabel("Monsters", { exact: true }).selectOption({
            label,
          });
          assert.deepEqual((await rowsOf(figure(page, "Each matchup"))).map((row) => row[2]), [
            label,
          ]);
        }
      },
    );

    await step(
      "a fault is listed, and can be watched",
      () =>
        run(
          "faults",
          dungeon({ entrants: { hero: ["novice"], monsters: ["./crasher.ts", "tracer"] } }),
        ),
      async (page, summary) => {
        const rows = await rowsOf(figure(page, "Each fault"));
        assert.equal(rows.length, summary.faults[0].faults.length);
        assert.deepEqual(rows[0].slice(0, 2), ["crasher", "monster 1"]);
        assert.match(rows.at(-1).join(), /withdrawn.*<b>lost<\/b>/);
        await page.locator("#faults").getByRole("button", { name: "Watch" }).click();
        await page.getByText(/Stored result: a fault of monster 1 \(crasher\)/).waitFor();
      },
    );

    await step(
      "two varied rules make a heat map, and two maps keep their heat apart",
      () =>
        run(
          "grid",
          dungeon({ rules: {}, vary: { level: [1, 5], map: ["cellar", "crypt", "generated"] } }),
        ),
      async (page, summary) => {
        assert.deepEqual(
          (await rowsOf(figure(page, "by map and level"))).map((row) => row.slice(0, 3)).sort(),
          summary.matchups.map((
            { vary, metrics },
          ) => [vary.map, `${vary.level}`, formatValue(metrics.cleared.mean, RATE)]).sort(),
        );
        const board = page.getByLabel("Board", { exact: true });
        assert.deepEqual(await board.locator("option").allTextContents(), [
          "map cellar",
          "map crypt",
        ]);
        const before = await rowsOf(figure(page, "Where each agent"));
        await board.selectOption("map crypt");
        assert.notDeepEqual(await rowsOf(figure(page, "Where each agent")), before);
        await page.getByText("No heat map counts the 24 recorded rounds").waitFor();
      },
    );

    await step(
      "a campaign shows each stage among those who reached it",
      () =>
        run(
          "campaign",
          dungeon({ rules: {}, campaign: true, stages: [{ map: "cellar" }, { map: "crypt" }] }),
        ),
      async (page, { matchups: [{ stages }] }) => {
        assert.deepEqual(
          (await rowsOf(figure(page, "How far the campaign gets"))).slice(0, 2).map((row) =>
            row.slice(1, 3)
          ),
          stages.map((
            { reached, cleared },
          ) => [formatValue(reached, RATE), formatValue(cleared.mean, RATE)]),
        );
        await page.locator(".player").press("End");
        assert.equal((await readoutsOf(page.locator(".player"))).stage, 2);
      },
    );

    await step("before and after shows paired changes", async () => {
      await run("before", dungeon({ rounds: 60, vary: { level: [1, 2] } }));
      await run(
        "after",
        dungeon({ rounds: 60, vary: { level: [1, 2] }, rules: { map: "cellar", lives: 1 } }),
      );
      return reportOnRun(folder.file("after"), { before: folder.file("before") });
    }, async (page, { changes }) => {
      assert.deepEqual(await rowsOf(figure(page, "Rules that changed")), [["lives", "3", "1"]]);
      await page.locator("#changes").getByLabel("Metric").selectOption("deaths");
      const { mean } = changes.overall.changes.deaths.difference;
      const [overall] = await rowsOf(figure(page, "Change in deaths"));
      assert.equal(
        overall[1],
        formatDifference({ mean, low: null, high: null }, { kind: "count" }),
      );
      assert.match(await page.locator("#changes").textContent(), /paired on the rounds/);
    });

    const titles = {
      cards: ["Deck against deck", "first seat's advantage", "Each card's worth", "each ability"],
      field: ["against level and monster speed", "Where each agent", "Survival"],
      river: ["by boat and pairs", "how rounds end"],
    };
    for (const [arena, expected] of Object.entries(titles)) {
      await step(
        `the ${arena} arena gets fitting charts, and replays that end on the stored result`,
        () => run(arena, undefined, { arena, rounds: 2 }),
        async (page, summary) => {
          for (const title of expected) {
            assert.ok(
              (await rowsOf(figure(page, title))).length > 0,
              title,
            );
          }
          await page.locator(".player").press("End");
          const result = (await page.locator(".result").textContent()).replace(
            /(?<=\d),(?=\d)/g,
            "",
          );
          const readouts = Object.entries(await readoutsOf(page.locator(".player")))
            .filter(([name]) => name in summary.arena.metrics);
          assert.ok(readouts.length > 0);
          for (const [name, value] of readouts) {
            assert.equal(Number(result.match(`\\b${name} ([\\d.]+)`)[1]), value, name);
          }
        },
      );
    }

    await test.step("an arena that draws nothing is offered no replays", async () => {
      const { report } = await run("undrawn", {
        arena: join(root, "examples/arenas/stowage.ts"),
        rounds: 20,
        entrants: { loader: ["random", "first-fit"] },
        vary: { level: [1, 2], baseWeight: [20, 25] },
      });
      await using page = await browser.open(report);
      await figure(page, "Each matchup").waitFor();
      await Browser.assertDrawn(page);
      assert.doesNotMatch(await page.locator("body").innerText(), /replay|watch/i);
    });
  },
);
