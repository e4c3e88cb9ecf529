import assert from "node:assert/strict";
import { chooseReplays } from "../../../reports/html/replays.ts";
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
