// Each built-in arena with the starters for a plug-in and an outside agent.
import assert from "node:assert/strict";
import {
  checkExperiment,
  compareEntrants,
  planExperiment,
  runPlan,
  watchRound,
  writeStarter,
} from "skirmish";
import { scratch } from "../support/cli.ts";
import { python } from "../support/needs.ts";

const ARENAS = {
  field: { list: "hero", strong: "expert", others: { monsters: "titan" } },
  cards: { list: "players", strong: "greedy" },
  river: { list: "ferryman", strong: "solver" },
};

for (const [arena, { list, strong, others }] of Object.entries(ARENAS)) {
  Deno.test(`${arena} takes a plug-in and an outside agent in run, replay, compare and check`, {
    ignore: !python,
  }, async () => {
    using folder = scratch();
    await writeStarter("agent", { arena, file: folder.file("mine.ts") });
    await writeStarter("python", { arena, file: folder.file("bot.py") });
    const bot = { name: "bot", command: ["python3", "bot.py"], files: ["bot.py"] };
    const entering = (...entrants) => ({ arena, entrants: { ...others, [list]: entrants } });
    const options = { folder: folder.path, grants: { exec: true }, workers: 1 };

    const plan = await planExperiment({ ...entering("./mine.ts", bot), rounds: 3 }, options);
    using run = await runPlan(plan, options);
    assert.equal(plan.matchups.length, 2);
    for (const matchup of plan.matchups) {
      assert.deepEqual(run.faults(matchup), []);
      const { rounds } = await watchRound(run, matchup, 2, { ...options, again: true });
      const valuesOf = ({ metrics }) => metrics.map(([value]) => value);
      assert.deepEqual(valuesOf(rounds), valuesOf(run.read(matchup, 2, 1)));
    }

    const pair = entering("random", strong);
    assert.equal((await compareEntrants(pair, options)).winner, strong);
    const check = [{ entrant: strong, above: "random" }];
    assert.equal((await checkExperiment({ ...pair, rounds: 60, check }, options)).passed, true);
  });
}
