import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import { exportRounds } from "../../reports/export.ts";
import { runPlan } from "../../tournaments/run.ts";
import { scratch } from "../support/cli.ts";
import { monsterSource, plainRows, quickPlan } from "../support/runs.ts";

const NAME = '=1+1;"<b>", 追跡';

Deno.test("an export has a row for each round, in both formats", async (test) => {
  const mischief = 'if (random.chance(0.01)) throw new Error("one\\ntwo")';
  using folder = scratch({ "throws.ts": monsterSource("throws", mischief) });
  const monsters = [{ name: NAME, agent: "tracer" }, "./throws.ts"];
  const changes = { rounds: 1100, monsters, vary: { level: [2] } };
  const plan = await quickPlan(changes, { folder: folder.path });
  using run = await runPlan(plan, { workers: 1, out: folder.path });
  const text = [...exportRounds(run)].join("");
  const csv = parse(text, { columns: true, bom: true });
  const lines = [...exportRounds(run, { format: "jsonl" })].join("").trimEnd().split("\n")
    .map((line) => JSON.parse(line));
  const measured = [...Object.keys(plan.arena.metrics), "payoff.hero", "payoff.monsters"];

  await test.step("its numbers are those of the rounds, to the last bit", async () => {
    const expected = await plainRows(plan.matchups[0], 0, 1100);
    assert.deepEqual([csv.length, lines.length], [2200, 2200]);
    for (const rows of [csv, lines]) {
      assert.deepEqual(
        rows.slice(0, 1100).map((row) => measured.map((name) => +row[name])),
        expected,
      );
      assert.deepEqual([+rows[1099].round, +rows[1099].level], [1099, 2]);
    }
  });

  await test.step("a name stays text in a spreadsheet", () => {
    assert.deepEqual([csv[0].monsters, lines[0].monsters], [`'${NAME}`, NAME]);
    assert.equal(text[0], "\ufeff");
  });

  await test.step("a forfeit says whose and why, and what was not measured is empty", () => {
    const [{ round }] = run.faults(plan.matchups[1]);
    const fault = { forfeit: "monsters", fault: "throw", "fault.cause": "threw Error: one\ntwo" };
    assert.partialDeepStrictEqual(csv[1100 + round], { ...fault, time: "", "payoff.hero": "1" });
    assert.partialDeepStrictEqual(lines[1100 + round], { ...fault, time: null });
    assert.partialDeepStrictEqual(lines[2199], { forfeit: "monsters", fault: "withdrawn" });
    assert.partialDeepStrictEqual(lines[0], { forfeit: null, fault: null });
  });

  await test.step("columns never share a name", () => {
    const clashing = Object.create(run, {
      plan: { value: { ...plan, vary: { time: [1] } } },
      faults: { value: () => [] },
    });
    const [header] = exportRounds(clashing);
    assert.match(header, /,vary\.time,.*,metric\.time,/);
  });

  await test.step("the command prints the same", async () => {
    const { stdout } = await folder.skirmish(["export", "."]);
    assert.equal(stdout, text.slice(1));
  });
});
