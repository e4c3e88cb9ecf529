import assert from "node:assert/strict";
import { chooseReplays } from "../../../reports/html/replays.ts";
import { renderReport } from "../../../reports/html/report.ts";
import { capsFor } from "../../../tournaments/tracks/track.ts";
import { planExperiment } from "../../../tournaments/experiments/experiment.ts";
import { runPlan } from "../../../tournaments/run.ts";
import { summarize } from "../../../tournaments/statistics/summarize.ts";

Deno.test("under its cap a report gives up the longest and shortest replays before the typical", async () => {
  const plan = await planExperiment({
    arena: "dungeon",
    rounds: 20,
    entrants: { hero: ["wanderer"], monsters: ["classic"] },
    vary: { level: [1, 2, 3] },
  });
  using run = await runPlan(plan, { workers: 1 });
  const summary = summarize(run);
  const rolesIn = ({ replays }) =>
    replays.map(({ rounds }) => rounds.flatMap(({ roles }) => roles).sort());
  const count = ({ replays }) => replays.flatMap(({ rounds }) => rounds).length;

  const all = chooseReplays(run, summary, Infinity);
  assert.deepEqual(rolesIn(all), Array(3).fill(["first", "longest", "shortest", "typical"]));
  const cap = JSON.stringify(all.replays).length / 2;
  const half = chooseReplays(run, summary, cap);
  assert.ok(JSON.stringify(half.replays).length <= cap + 1);
  assert.ok(rolesIn(half).every((roles) => roles.includes("typical")));
  assert.ok(half.replayLimits.leftOut > 0);
  assert.equal(count(half) + half.replayLimits.leftOut, count(all));
});

Deno.test("the default tournament's report is under 2 MB, with a replay of every matchup", async () => {
  // Twenty rounds are all that it records of a matchup, so more would hardly add to its size.
  using run = await runPlan(await planExperiment(undefined, { rounds: 20 }), { workers: 1 });
  const page = renderReport(run, summarize(run));
  assert.ok(new Blob([page]).size < 2e6);
  const { replays } = JSON.parse(page.match(/id="data">(.*)<\/script>/)[1]);
  assert.equal(replays.filter(({ rounds }) => rounds.length > 0).length, 90);
});

Deno.test("a huge board has fewer of its rounds recorded than a small one", async () => {
  const capsOn = async (side) => {
    const rules = { map: "generated", mazeWidth: side, mazeHeight: side };
    const entrants = { hero: ["wanderer"], monsters: ["classic"] };
    return capsFor((await planExperiment({ arena: "dungeon", entrants, rules })).matchups);
  };
  assert.deepEqual(await capsOn(21), { counted: 400, drawn: 32 });
  assert.ok((await capsOn(201)).counted < 10);
});
