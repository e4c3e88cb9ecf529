import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import { formatValue } from "../../../tournaments/statistics/wording.ts";
import * as Browser from "../../support/browser.ts";
import { scratch } from "../../support/cli.ts";
import { chromium } from "../../support/needs.ts";
import { playerSteps, readoutsOf } from "./player_steps.ts";

const { datasetsOf, figure, rowsOf, saved } = Browser;
const percent = (rate) => formatValue(rate, { kind: "rate" });

const EXPERIMENT = {
  arena: "dungeon",
  rounds: 40,
  entrants: {
    hero: ["novice", "wanderer"],
    monsters: ["tracer", "tracer+ambush", "tracer+scripted"],
  },
  rules: { map: "crypt" },
  vary: { level: [1, 3, 5] },
};

/** Clicks the middle of one point, bar or cell of a chart. */
async function clickPoint(canvas, dataset, index) {
  const position = await canvas.evaluate(
    (canvas, [dataset, index]) =>
      Chart.getChart(canvas).getDatasetMeta(dataset).data[index].getCenterPoint(),
    [dataset, index],
  );
  await canvas.click({ position });
}

Deno.test({ name: "a tournament's report, in Chromium", ignore: !chromium }, async (test) => {
  using folder = scratch({ "a.json": EXPERIMENT });
  const summary = await folder.json(["run", "a.json", "--workers", 1]);
  const file = folder.file(summary.report);
  await using browser = await Browser.launch();
  const page = await browser.open(file, { permissions: ["clipboard-read", "clipboard-write"] });
  const results = page.locator("#results");
  const matchup = (hero, monsters, level) =>
    summary.matchups.find(({ entrants, vary }) =>
      entrants.hero === hero && entrants.monsters === monsters && vary.level === level
    );
  const step = (name, body) =>
    test.step(name, async () => {
      await page.evaluate(() => location.hash = "section=findings");
      await page.locator("#replays canvas").first().waitFor();
      await body();
      assert.deepEqual(page.problems, []);
    });

  await step(
    "opens with the findings, and draws every chart with no error or request",
    async () => {
      assert.deepEqual(await page.locator(".findings li").allTextContents(), summary.findings);
      assert.equal(await page.locator("h2").first().textContent(), "Findings");
      await Browser.assertDrawn(page);
      assert.deepEqual(await Browser.layoutFaults(page), []);
      assert.match(
        await page.locator("#experiment pre").first().textContent(),
        /skirmish run a\.json/,
      );
    },
  );

  await step("shows the standings and curves that the run printed", async () => {
    const { rows } = summary.standings.find(({ list }) => list === "monsters");
    assert.deepEqual(
      (await rowsOf(figure(page, "Monsters: standings"))).map((row) => row.slice(0, 5)),
      rows.map((
        { place, entrant, score: { mean, low, high } },
      ) => [place, entrant, ...[mean, low, high].map(percent)]),
    );
    const lines = await datasetsOf(figure(page, "Clear rate against level and monster speed"));
    const curve = (end) =>
      [1, 3, 5].map((x) => ({ x, y: matchup("novice", "tracer", x).metrics.cleared[end] }));
    assert.deepEqual(
      [lines[0].data, lines[3].data, lines[4].data],
      ["mean", "low", "high"].map(curve),
    );
  });

  await step("follows the chosen metric and filters, and keeps them in the fragment", async () => {
    await results.getByLabel("Metric", { exact: true }).selectOption("score");
    await results.getByLabel("Hero", { exact: true }).selectOption({ label: "wanderer" });
    await results.getByLabel("Monsters", { exact: true }).selectOption({ label: "tracer+ambush" });
    await page.reload();
    const curves = figure(page, "Score against level");
    assert.equal(await curves.locator("canvas").count(), 1);
    assert.deepEqual(
      (await datasetsOf(curves))[0].data,
      [1, 3, 5].map((x) => ({ x, y: matchup("wanderer", "tracer+ambush", x).metrics.score.mean })),
    );
    assert.equal((await rowsOf(figure(page, "Each matchup"))).length, 3);
    assert.match(await figure(page, "Where heroes die").textContent(), /From 120 recorded rounds/);
    await results.getByRole("button", { name: "Show all" }).click();
    assert.equal(await curves.locator("canvas").count(), 2);
  });

  await step("draws heat and catches that add up to the stored deaths", async () => {
    await page.evaluate(() => location.hash = "only.hero=novice&only.monsters=tracer&only.level=5");
    await page.getByText("From 40 recorded rounds").first().waitFor();
    const { deaths } = matchup("novice", "tracer", 5).metrics;
    const csvOf = async (title) =>
      parse((await saved(figure(page, title), "CSV")).text, { from: 2 });
    const heat = (await csvOf("Where heroes die")).reduce((sum, row) => sum + Number(row[2]), 0);
    assert.ok(deaths.mean > 0 && Math.abs(heat - deaths.mean) < 1e-9);
    const [[agent, perSeat]] = await csvOf("Catches by agent");
    const monsters = await page.locator(".seats li").count() - 1;
    assert.equal(agent, "tracer");
    assert.ok(Math.abs(perSeat * monsters - deaths.mean) < 1e-9);
  });

  await step("splits round lengths and survival by any dimension", async () => {
    await page.getByLabel("Split by").selectOption("level");
    const rows = await rowsOf(figure(page, "Spread of round time"));
    assert.deepEqual(rows.map(([name]) => name), ["level 1", "level 3", "level 5"]);
    const { survival } = summary.pools.find(({ where }) => where.join() === ",,2").spread;
    const { data } = (await datasetsOf(figure(page, "Survival")))[2];
    assert.deepEqual(data.map(({ y }) => y), [
      1,
      ...survival.map((p) => Math.round(p * 1e4) / 1e4),
    ]);
  });

  await step("sorts a table either way, and shows all its rows when asked", async () => {
    const table = figure(page, "Each matchup");
    const rates = summary.matchups.map(({ metrics }) => metrics.cleared.mean).sort((a, b) => a - b);
    const column = async () => (await rowsOf(table)).map((row) => row[5]);
    await table.getByRole("button", { name: "Clear rate" }).click();
    assert.deepEqual(await column(), rates.slice(0, 15).map(percent));
    await table.getByRole("button", { name: "Clear rate" }).click();
    await table.getByRole("button", { name: "Show all 18 rows" }).click();
    assert.deepEqual(await column(), rates.toReversed().map(percent));
  });

  await step("takes a click on a cell, a point or a row to its replays", async () => {
    const watching = (text) => page.locator(".screen h3", { hasText: text }).waitFor();
    const matrix = figure(page, "Clear rate by hero and monsters");
    const [hero, monsters] = (await rowsOf(matrix))[4];
    await clickPoint(matrix.locator("canvas"), 0, 4);
    await watching(`${hero} vs ${monsters}, level 3`);
    assert.ok(Math.abs((await page.locator("#replays").boundingBox()).y) < 100);
    await clickPoint(figure(page, "against level").locator("canvas").first(), 1, 0);
    await watching("novice vs tracer+ambush, level 1");
    await page.getByRole("button", { name: "Watch wanderer vs tracer, level 5" }).click();
    await watching("wanderer vs tracer, level 5");
    await page.goBack();
    await watching("novice vs tracer+ambush, level 1");
  });

  await step("takes a click on a heat map to just before a death", async () => {
    const deaths = figure(page, "Where heroes die");
    const caught = async () => {
      await page.waitForURL(/section=replays.*time=/);
      await page.waitForFunction(() => document.querySelector("[aria-label=Time]")?.value > 0);
      const player = page.locator(".player");
      const before = await readoutsOf(player);
      await player.getByLabel("Time").evaluate((slider) => {
        slider.valueAsNumber += 2.01;
        slider.dispatchEvent(new Event("input"));
      });
      assert.equal((await readoutsOf(player)).deaths, before.deaths + 1);
      return page.url();
    };
    await deaths.getByRole("button", { name: "watch the hottest" }).click();
    const hottest = await caught();
    await page.evaluate(() => location.hash = "section=places");
    await deaths.locator("canvas").click({ position: { x: 200, y: 200 } });
    assert.notEqual(await caught(), hottest);
  });

  await playerSteps(step, page, folder);

  await step("gives charts as PNG and CSV, and the standings as Markdown and LaTeX", async () => {
    for (const [title, width] of [["against level", 2808], ["Where each agent", 2844]]) {
      const { name, bytes } = await saved(figure(page, title), "PNG");
      assert.match(name, /^[a-z-]+\.png$/);
      assert.equal(new DataView(bytes.buffer).getUint32(16), width);
      assert.ok(bytes.length > 20_000);
    }
    const rows = parse((await saved(figure(page, "against level"), "CSV")).text);
    const { mean, low, high } = matchup("novice", "tracer", 1).metrics.cleared;
    assert.deepEqual(rows[1], ["novice", "tracer", 1, mean, low, high].map(String));
    assert.equal(rows.length, 19);
    await page.getByText("The standings as Markdown and LaTeX").click();
    const snippet = (name) => page.getByRole("group", { name, exact: true });
    assert.match((await saved(snippet("Standings as Markdown"), "Save")).text, /\| tracer/);
    assert.match((await saved(snippet("Standings as LaTeX"), "Save")).text, /\\begin\{tabular\}/);
    await snippet("Methods").getByRole("button", { name: "Copy" }).click();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /40 rounds/);
  });

  await step(
    "has no serious fault of accessibility in either theme, and prints light",
    async () => {
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.deepEqual(await Browser.accessibilityFaults(page), []);
      await page.getByRole("button", { name: "Dark theme" }).click();
      assert.equal(await background(), "rgb(18, 21, 26)");
      assert.deepEqual(await Browser.accessibilityFaults(page), []);
      await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
      assert.equal(await background(), "rgb(255, 255, 255)");
      await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    },
  );

  await step("fits a phone", async () => {
    await page.setViewportSize(Browser.PHONE);
    await page.waitForFunction(() =>
      Object.values(Chart.instances).every(({ width }) => width < 400)
    );
    assert.deepEqual(await Browser.layoutFaults(page), []);
    await Browser.assertDrawn(page);
  });
});
