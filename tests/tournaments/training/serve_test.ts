import assert from "node:assert/strict";
import { openEnvironment } from "skirmish";
import { scratch } from "../../support/cli.ts";
import { monsterSource, quickExperiment } from "../../support/runs.ts";

async function converse(folder, args, requests) {
  const input = requests.map((it) => typeof it === "string" ? it : JSON.stringify(it)).join("\r\n");
  const { code, stdout, stderr } = await folder.skirmish(["env", ...args], { input });
  assert.equal(code, 0, stderr);
  return { replies: stdout.trim().split("\n").map((line) => JSON.parse(line)), stderr };
}

Deno.test("env plays the round that the library does, whatever bad requests come between", async () => {
  const experiment = quickExperiment({ vary: { level: [1, 5] } });
  const environment = await openEnvironment(experiment, { matchup: 1 });
  const requests = [{ type: "describe" }, { type: "reset", round: 7, matchup: 1 }];
  const expected = [];
  for (let step = await environment.reset(7);;) {
    expected.push(JSON.parse(JSON.stringify(step)));
    if (step.done) break;
    const action = step.view.legal[expected.length % step.view.legal.length];
    requests.push({ type: "step", action });
    step = await environment.step(action);
  }
  const bad = ["{", "null", { type: "step", action: 9 }, { type: "reset", matchup: 2 }, {
    type: "reset",
    round: -1,
    matchup: 0,
  }];
  requests.splice(3, 0, ...bad);

  using folder = scratch({ "game.json": experiment });
  const { replies } = await converse(folder, ["game.json"], [...requests, { type: "reset" }]);
  const [about, { round, briefing, ...first }, ...rest] = replies;
  assert.deepEqual(about.matchups.map(({ vary }) => vary), [{ level: 1 }, { level: 5 }]);
  assert.deepEqual([round, briefing], [7, environment.briefing()]);
  assert.deepEqual(rest.splice(1, bad.length).map(Object.keys), bad.map(() => ["error"]));
  assert.equal(rest.pop().round, 8);
  assert.deepEqual([first, ...rest], expected);
});

Deno.test("in env a plug-in is sandboxed and cannot print into the replies", async () => {
  const mischief = 'console.log("hello"); Deno.writeTextFileSync("out.txt", "")';
  const experiment = quickExperiment({ monsters: ["./noisy.ts"], rules: { wakeDelay: 0 } });
  using folder = scratch({ "noisy.ts": monsterSource("noisy", mischief), "game.json": experiment });
  const waits = Array(30).fill({ type: "step", action: 4 });
  const { replies, stderr } = await converse(folder, ["game.json"], [{ type: "reset" }, ...waits]);
  assert.match(replies.find(({ error }) => error).error, /ended in a fault: .*--grant write/);
  assert.match(stderr, /hello/);
  await assert.rejects(openEnvironment(folder.file("game.json")), /need a process of their own/);
});
