import assert from "node:assert/strict";
import * as fc from "fast-check";
import { InputError } from "../../../arenas/errors.ts";
import { readObserved } from "../../../tournaments/tuning/observed.ts";

const CLEARED = { name: "cleared", kind: "rate", label: "clear rate", description: "" };

const read = (text) =>
  readObserved({ name: "players.csv", text }, CLEARED).map(({ place: _, ...row }) => row);

Deno.test("observed rates read the same however a spreadsheet saved them", () => {
  for (
    const text of [
      "level,cleared\n1,0.9\n3,0.55\n",
      "\ufeffLevel;Clear Rate\r\n1;0,9\r\n\r\n3;0,55\r\n",
      "Playtest, week 2\n\nSTAGE\trate\tnotes\n 1 \t90%\teasy\n3\t55 %\n",
      '"level","clear_rate"\n"1","90%"\n,\n"3",".55"',
      "Level,Clear rate (%)\nLevel 1,90\nLevel 3,55\n",
    ]
  ) {
    const rows = read(text).map(({ level, value }) => [level, value]);
    assert.deepEqual(rows, [[1, 0.9], [3, 0.55]], text);
  }
});

Deno.test("beside a column of players, whole numbers count those who cleared", () => {
  const expected = [{ level: 1, value: 0.9, plays: 200 }, { level: 2, value: 0.25, plays: 4 }];
  assert.deepEqual(read("level,players,cleared\n1,200,180\n2,4,1"), expected);
  assert.deepEqual(read("level,attempts,cleared\n1,200,0.9\n2,4,25%"), expected);
});

Deno.test("a broken spreadsheet is refused with its line and cause", () => {
  for (
    const [text, message] of [
      ["level,cleared\n1,most", /players.csv:2:2: expected a number, not "most"/],
      ["level,cleared\n1.5,0.9", /players.csv:2:1: expected a whole number/],
      ["level,cleared\n1,0.9\n2", /players.csv:3:1: this row has no "cleared"/],
      ["level;rate;players\n1;0,9;1.000", /players.csv:2:3: expected a whole number/],
      ["level,wins\n1,0.9", /no column gives the clear rate/],
      ["level,cleared,players\n1,30,20", /players.csv:2:2: 30 is more than the 20 players/],
      ["round,cleared\n1,0.9", /no header found/],
    ]
  ) assert.throws(() => read(text), message);
});

Deno.test("a mangled spreadsheet gives rows or a clear error", async () => {
  const pieces = ["level", "cleared", "players", ",", ";", "\n", '"', "1", "0.5", "%", "-", " "];
  const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), (tail) => {
    try {
      for (const row of read(`level,cleared${tail.join("")}`)) {
        assert.ok(Number.isFinite(row.value));
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
