import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readCrossings } from "../../../agents/river/crossings_file.ts";
import { riverKit } from "../../../agents/river/kit.ts";
import { Table } from "../../../agents/table.ts";
import { InputError } from "../../../arenas/errors.ts";
import { mangled } from "../../arenas/mangled.ts";

function tableOf(name, rules, options) {
  const agent = riverKit.agents.find((agent) => agent.name === name);
  return new Table({ arena: riverKit.arena, rules, lineups: [{ members: [{ agent, options }] }] });
}

function resultOf(table, round = 0) {
  table.play(round);
  const values = new Float64Array(6);
  table.game.measure(values);
  return `${["solved", "lost", "gave up", "timed out"][values.indexOf(1)]} after ${values[4]}`;
}

Deno.test("solver takes the known fewest crossings, and gives up where there is no solution", () => {
  const fewest = [
    [2, 2, 5],
    [3, 2, 11],
    [4, 2],
    [3, 3, 5],
    [4, 3, 9],
    [5, 3, 11],
    [6, 3],
    [6, 4, 9],
    [1, 1],
    [100, 4, 197],
  ];
  for (const [pairs, boat, crossings] of fewest) {
    assert.equal(
      resultOf(tableOf("solver", { pairs, boat })),
      crossings ? `solved after ${crossings}` : "gave up after 0",
    );
  }
});

Deno.test("random never gives up, and mcts solves the classic puzzle", () => {
  const [random, mcts] = [tableOf("random"), tableOf("mcts")];
  for (let round = 0; round < 40; round++) {
    assert.doesNotMatch(resultOf(random, round), /gave up/);
    assert.match(resultOf(mcts, round), /^solved/);
  }
});

Deno.test("scripted follows its list, and says beforehand where that runs out or cannot be done", () => {
  const cases = [
    ["classic", "solved after 11", /^$/],
    [[2, 1], "gave up after 2", /ends before everyone is across/],
    [[2, 20], "gave up after 1", /^Crossing 2 of the script, 2 priests, cannot be made/],
    [[20, 20], "lost after 1", /^$/],
  ];
  for (const [crossings, result, remark] of cases) {
    const table = tableOf("scripted", {}, { crossings });
    table.start(0);
    assert.match(table.agents[0].inspect(table.contexts[0], table.game) ?? "", remark);
    assert.equal(resultOf(table), result);
  }
});

const YAML = "- { devils: 2 }\n- { priests: 1, devils: 1 }\n";
const CSV = "priests,devils\n,2\n1,1\n";
const read = (text) => readCrossings({ name: "f", text });

Deno.test("crossings are read from YAML or a spreadsheet, and a mistake is placed", () => {
  for (const text of [YAML, CSV, "My plan\r\nStep;Devils;Priests\r\n1;2;0\r\n\r\n2;1;1"]) {
    assert.deepEqual(read(text), [2, 11]);
  }
  assert.throws(
    () => read("priests,devils\n1,1\n0,0"),
    /f:3:1: a crossing needs at least one passenger/,
  );
  assert.throws(() => read("- { priest: 1 }"), /f:1:5: unknown key "priest"\n.*"priests"/);
});

Deno.test("mangled crossings give a round or a clear error", async () => {
  await fc.assert(
    fc.property(mangled(YAML, CSV), (text) => {
      try {
        assert.match(
          resultOf(tableOf("scripted", {}, { crossings: read(text) })),
          /^(gave up|lost)/,
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
