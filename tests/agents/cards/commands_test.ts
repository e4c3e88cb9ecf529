// The duel and the river through every command, as a user reaches them.
import assert from "node:assert/strict";
import { join } from "node:path";
import { root, scratch } from "../../support/cli.ts";
import { python } from "../../support/needs.ts";

const example = (name) => join(root, "examples", name);

const ARENAS = [
  { arena: "cards", list: "players", strong: "greedy", ending: /(First|Second) player wins/ },
  { arena: "river", list: "ferryman", strong: "solver", ending: /Everyone is across/ },
];

for (const { arena, list, strong, ending } of ARENAS) {
  const experiment = (...entrants) => ({
    arena,
    rounds: 30,
    entrants: { [list]: [strong, ...entrants] },
  });

  Deno.test(`${arena} works with run, a plug-in, replay, check, compare and env`, async () => {
    using folder = scratch({
      "plugin.json": experiment(example("agents/sampler.ts")),
      "check.json": { ...experiment("random"), check: [{ entrant: strong, above: "random" }] },
    });
    const { matchups } = await folder.json(["run", "plugin.json", "--workers", 1]);
    assert.deepEqual(matchups.map(({ rounds, faults }) => [rounds, faults]), [[30, 0], [30, 0]]);
    assert.match(
      (await folder.skirmish(["replay", "--matchup", 0, "--round", 29, "--again"])).stdout,
      ending,
    );
    assert.equal((await folder.skirmish(["check", "check.json", "--workers", 1])).code, 0);
    const { stdout } = await folder.skirmish([
      "compare",
      "check.json",
      "--workers",
      1,
      "--rounds",
      500,
    ]);
    assert.match(stdout, new RegExp(`${strong} is better`));
    // Action 0 ends a turn, or gives up.
    const input = ['{"type":"reset"}', '{"type":"step","action":0}', ""].join("\n");
    const replies = (await folder.skirmish(["env", "check.json"], { input })).stdout;
    const [first, second] = replies.trim().split("\n").map((line) => JSON.parse(line));
    assert.ok(first.view.legal.includes(0));
    assert.equal(second.view?.turn ?? second.metrics.gaveUp, arena === "cards" ? 3 : 1);
  });

  Deno.test(`${arena} works with an outside agent`, { ignore: !python }, async () => {
    using folder = scratch({
      "bot.json": experiment({ name: "bot", command: [python, example("agents/bot.py")] }),
    });
    const { matchups } = await folder.json(["run", "bot.json", "--allow-exec", "--workers", 1]);
    assert.deepEqual(matchups.map(({ rounds, faults }) => [rounds, faults]), [[30, 0], [30, 0]]);
  });
}
