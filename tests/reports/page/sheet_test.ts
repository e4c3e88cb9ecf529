import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { csvOf } from "../../../reports/page/sheet.ts";

const sheetOf = (...rows) => ({ columns: [{ label: "name" }, { label: "value" }], rows });

Deno.test("a CSV reader gets back any name and number, and no cell is a formula", async () => {
  const name = fc.oneof(fc.string({ unit: "grapheme" }), fc.stringMatching(/^[=+@\-\t\r\n",a]*$/));
  await fc.assert(
    fc.property(name, fc.double({ noNaN: true }), (text, number) => {
      const [, [cell, value]] = parse(csvOf(sheetOf([text, number + 0])));
      assert.doesNotMatch(cell, /^[=+\-@\t\r]/);
      assert.ok(cell === text || cell === `'${text}`);
      assert.equal(Number(value), number + 0);
    }),
    { seed: 3 },
  );
});

Deno.test("a negative number stays a number, and a missing one is empty", () => {
  assert.equal(csvOf(sheetOf(["a", -1.5], ["b", null])), '"name","value"\r\n"a",-1.5\r\n"b",\r\n');
});
