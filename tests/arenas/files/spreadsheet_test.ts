import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  MAX_SHEET_CELLS,
  MAX_SHEET_LINES,
  numberIn,
  readRows,
  readTable,
} from "../../../arenas/files/spreadsheet.ts";

const source = (text) => ({ name: "a.csv", text });
const cells = (text) => readRows(source(text)).map((row) => row.map((field) => field.text));
const columns = { required: ["level", "clear rate"], optional: ["players"] };
const table = (text, wanted = columns) =>
  readTable(source(text), wanted)
    .map(({ fields }) => Object.fromEntries([...fields].map(([key, { text }]) => [key, text])));
const refuses = (read, message) => assert.throws(read, { name: "InputError", message });

Deno.test("a grid is the same however a spreadsheet saves it", async () => {
  const cell = fc.constantFrom("a", "*", "12", "two words", "0,5", "x;y", 'say "hi"', "竜");
  const style = fc.record({
    separator: fc.constantFrom(",", ";", "\t", "|"),
    ending: fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
    mark: fc.constantFrom("", "\ufeff"),
    space: fc.constantFrom("", " "),
    quoteAll: fc.boolean(),
    padding: fc.nat(2),
  });
  const rows = fc.array(fc.array(cell, { minLength: 3, maxLength: 3 }), { maxLength: 6 });
  await fc.assert(
    fc.property(rows, style, (body, { separator, ending, mark, space, quoteAll, padding }) => {
      const grid = [["one", "two", "three"], ...body];
      const write = (text) =>
        quoteAll || text.includes(separator) || text.includes('"')
          ? `"${text.replaceAll('"', '""')}"`
          : text;
      const lines = grid.map((row) =>
        row.map((text) => space + write(text) + space).join(separator) + separator.repeat(padding)
      );
      assert.deepEqual(cells(mark + [separator.repeat(2), ...lines].join(ending)), grid);
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("an empty cell keeps its column, with tabs too", () => {
  for (const separator of [",", ";", "\t"]) {
    const text = "a,b,c\n,e,f\ng,,i".replaceAll(",", separator);
    assert.deepEqual(cells(text), [["a", "b", "c"], ["", "e", "f"], ["g", "", "i"]]);
  }
});

Deno.test("a field knows its line and column, after empty rows and line breaks in a cell", () => {
  const rows = readRows(source('\n,,\na,"two\nlines"\n\nb,c'));
  assert.deepEqual(rows[1][1].place, { file: "a.csv", line: 6, column: 2 });
});

Deno.test("a table's header may have a title above it, and any case, spacing and order", () => {
  const text = "Playtest, week 3\n\nClear_Rate;LEVEL;Players\n0,9;1;\n0,8;2;40\n";
  assert.deepEqual(table(text), [
    { "clear rate": "0,9", level: "1" },
    { "clear rate": "0,8", level: "2", players: "40" },
  ]);
});

Deno.test("a table that does not fit is refused at the place of the fault", () => {
  refuses(() => table("Title\nlevel,rate"), /^a\.csv:2:1: the header has no column "clear rate"/);
  refuses(() => table("level,clear rate,playres"), /:1:3: unknown column .*\n.*mean "players"/);
  refuses(() => table("level,clear rate,Level"), /:1:3: two columns are "level"/);
  refuses(() => table("level,clear rate\n1,0,9"), /:2:3: "9" is in a column that has no heading/);
  refuses(() => table('level,clear rate\n1,2\n2,"3\n4,5'), /^a\.csv:3: a quotation mark/);
  refuses(() => table(""), /^a\.csv: no header found/);
});

Deno.test("a number may have a decimal comma or a percent sign, unless that is ambiguous", () => {
  const number = (text) => numberIn({ text, place: { file: "a.csv", line: 1, column: 1 } });
  assert.deepEqual(["0,5", ".5", "50 %", "5e-1", "0,500"].map(number), Array(5).fill(0.5));
  refuses(() => number("1,200"), /ambiguous/);
  for (const text of ["", "0x10", "1e999", "1.2.3"]) refuses(() => number(text), /a number/);
});

Deno.test("a sheet past a limit is refused, and empty rows at its end do not count", () => {
  refuses(() => cells("a\n".repeat(MAX_SHEET_LINES + 1)), /more lines than the limit/);
  refuses(() => cells("a,".repeat(MAX_SHEET_CELLS + 1)), /more cells than the limit/);
  assert.deepEqual(cells(`a,b,\r\n${",,\r\n".repeat(2 * MAX_SHEET_LINES)}`), [["a", "b"]]);
});
