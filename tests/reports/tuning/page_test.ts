import assert from "node:assert/strict";
import { join } from "node:path";
import { runExperiment } from "../../../reports/run_experiment.ts";
import { tuneExperiment } from "../../../reports/tune_experiment.ts";
import {
  accessibilityFaults,
  assertDrawn,
  datasetsOf,
  figure,
  launch,
  layoutFaults,
  PHONE,
  rowsOf,
  saved,
} from "../../support/browser.ts";
import { root, scratch } from "../../support/cli.ts";
import { chromium } from "../../support/needs.ts";
import { escapeRate } from "../../tournaments/tuning/chase.ts";

const arena = join(root, "tests/tournaments/tuning/chase.ts");

async function predicted(page) {
  const datasets = await datasetsOf(figure(page, "Predicted"));
  return datasets.find(({ label }) => label === "predicted").data.map(({ y }) => y);
}

async function slide(page, values) {
  for (const [name, value] of Object.entries(values)) {
    await page.getByRole("slider", { name }).fill(String(value));
  }
  await page.evaluate(() =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))
  );
}

Deno.test({
  name: "a slider redraws the predicted curve, which is within 3 points of a real run",
  ignore: !chromium,
  async fn() {
    using folder = scratch();
    const game = { arena, entrants: { runner: "fit", chaser: "hound" } };
    const tune = { targets: { 1: 0.87, 2: 0.8, 3: 0.68, 4: 0.5, 5: 0.32 } };
    const { report, rules } = await tuneExperiment({ ...game, tune }, { out: folder.path });
    await using browser = await launch();
    const page = await browser.open(report);
    await assertDrawn(page);
    const answer = await predicted(page);

    for (
      const values of [{ base: 2, step: 0.2 }, { base: 2.5, step: 0.15 }, { base: 2.2, step: 0.25 }]
    ) {
      await slide(page, values);
      const curve = await predicted(page);
      assert.notDeepEqual(curve, answer);
      const real = { ...game, rounds: 8000, rules: values, vary: { level: [1, 2, 3, 4, 5] } };
      (await runExperiment(real, { workers: 1 })).matchups.forEach(({ metrics }, at) => {
        assert.ok(Math.abs(metrics.escaped.mean - curve[at]) <= 0.03, `${curve}`);
      });
    }

    await page.reload();
    assert.equal(await page.getByRole("slider", { name: "base" }).inputValue(), "2.2");
    await page.getByRole("button", { name: "Back to the answer" }).click();
    await slide(page, {});
    assert.deepEqual(await predicted(page), answer);

    const json = await saved(page.getByRole("group", { name: "Speeds as JSON" }), "Save");
    assert.deepEqual(JSON.parse(json.text).rules, rules);
    const csv = await saved(page.getByRole("group", { name: "Speeds as CSV" }), "Save");
    const [level, speed] = csv.text.split("\r\n")[2].split(",").map(Number);
    assert.ok(level === 2 && Math.abs(speed - rules.base - 2 * rules.step) < 1e-9);
    assert.deepEqual(await accessibilityFaults(page), []);
  },
});

Deno.test({
  name: "the report names the stage that breaks the formula, for each opponent, on a phone too",
  ignore: !chromium,
  async fn() {
    using folder = scratch();
    const name = '<img src=x onerror="alert(1)">';
    const stages = [1, 2, 3, 4].map((level) => ({
      rules: { mud: level === 2 ? 0.9 : 0 },
      target: escapeRate({ speed: 2.2 + 0.25 * level }),
    }));
    const entrants = { runner: ["slow", "fit"], chaser: [{ name, agent: "hound" }, "broken"] };
    const experiment = { arena, entrants, stages, tune: { tolerance: 0.04 } };
    const { report } = await tuneExperiment(experiment, { out: folder.path });
    await using browser = await launch();
    const page = await browser.open(report, { viewport: PHONE, colorScheme: "dark" });
    await assertDrawn(page);
    assert.ok((await page.locator("h1").textContent()).includes(name));
    assert.match(
      await page.locator("#findings").textContent(),
      /Stage 2 breaks the linear formula/,
    );
    assert.deepEqual((await rowsOf(figure(page, "Level by level")))[1].slice(0, 2), [
      "stage 2",
      "missed",
    ]);
    assert.equal(await figure(page, "against chaser speed").locator("canvas").count(), 2);
    assert.deepEqual(await layoutFaults(page), []);
    assert.deepEqual(await accessibilityFaults(page), []);

    await page.getByLabel("Fit", { exact: true }).selectOption("2");
    assert.match(await page.locator("#findings").textContent(), /No verdict.*lost the scent/);
    assert.equal(await page.getByRole("slider").count(), 0);
  },
});
