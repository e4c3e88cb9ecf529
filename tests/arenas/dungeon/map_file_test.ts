import assert from "node:assert/strict";
import { join } from "node:path";
import * as fc from "fast-check";
import { readMap } from "../../../arenas/dungeon/map_file.ts";
import { InputError } from "../../../arenas/errors.ts";
import { dungeonTable, playRound, referenceMap } from "../../support/dungeon.ts";
import { reference } from "../../support/needs.ts";

const read = (text) => readMap({ name: "map", text });
const SHEET = "5,3\n*,s,c,t,*\np,c,*,x,5\n*,c,3,c,*\n";
const LAY = "%%%%%%\n%P.oG%\n%G 1%\n%%%%%%\n";

Deno.test("a DungeonEater map gives its tiles, hero and numbered starts", () => {
  assert.deepEqual(read(SHEET), {
    rows: ["#s.t#", " .#  ", "#...#"],
    hero: { x: 0, y: 1 },
    monsters: [{ number: 1, x: 4, y: 1 }, { number: 2, x: 4, y: 1 }, { number: 3, x: 2, y: 2 }],
  });
});

Deno.test("in a .lay map each G takes the next free number, and short rows are walled", () => {
  assert.deepEqual(read(LAY), {
    rows: ["######", "# .s #", "#   ##", "######"],
    hero: { x: 1, y: 1 },
    monsters: [{ number: 1, x: 3, y: 2 }, { number: 2, x: 4, y: 1 }, { number: 3, x: 1, y: 2 }],
  });
});

Deno.test("a map reads the same however it was saved", () => {
  const anyFormat = [
    (text) => `\uFEFF${text}`,
    (text) => text.replaceAll("\n", "\r\n"),
    (text) => text.replaceAll("\n", "\r"),
    (text) => text.replaceAll("\n", "  \n\n"),
    (text) => text.toUpperCase(),
    (text) => text.toLowerCase(),
    (text) => `Level 3, the cave\n\n${text.trimEnd()}`,
  ];
  const spreadsheets = [
    ...[";", "\t", " , "].map((separator) => (text) => text.replaceAll(",", separator)),
    (text) => text.replace(/[^,\n]+/g, '"$&"'),
    (text) => text.replaceAll("\n", ",,\n,,,\n"),
    (text) => text.replace(/^(?=.)/gm, ",,"),
    (text) => `${text.replace("\n", "\nThe cave,2027\n")}Drawn in January\n`,
    (text) => `sep=;\n${text.replaceAll(",", ";")}`,
  ];
  for (const save of [...anyFormat, ...spreadsheets]) {
    assert.deepEqual(read(save(SHEET)), read(SHEET));
  }
  for (const save of anyFormat) assert.deepEqual(read(save(LAY)), read(LAY));
});

Deno.test("a broken map is refused with its line, column and cause", () => {
  const cases = [
    [SHEET.replace("x", "q"), 'map:3:4: unknown symbol "q"'],
    [SHEET.replace("x", ""), "map:3:4: an empty cell inside the map"],
    [SHEET.replace("p", "x"), "map:2:1: the map has no hero"],
    [SHEET.replace("x", "p"), "map:3:4: a second hero; the first is at line 3, column 1"],
    ["3,1\np,c,x", "map:2:1: the map has no monster start"],
    ["3,1\np,x,5", "map:2:1: the map has no gem"],
    ["4,1\np,5,*,c", "map:2:4: the hero cannot reach this gem"],
    [SHEET.replace("5,3", "6,3"), "map:2:6: this row is 5 wide, but line 1 says"],
    [SHEET.replace("5,3", "5,2"), "map:4:1: the grid is 3 high, but line 1 says"],
    [SHEET.slice(4), 'map:1:1: expected a line "width,height"'],
    ["9999,9999\np,1", "map:1:1: the map is 9999 x 9999 cells, and the limit is 401 x 401"],
    [LAY.replace("o", "?"), 'map:2:4: unknown symbol "?"'],
    [`%P.${"G".repeat(300)}%`, "map:1:260: more than 256 monster starts"],
  ];
  for (const [text, message] of cases) {
    assert.throws(() => read(text), (error) => {
      assert.equal(error.message.slice(0, message.length), message);
      return error instanceof InputError;
    });
  }
});

Deno.test("a mangled map is refused clearly, or can be played", async () => {
  const edit = fc.tuple(fc.nat(40), fc.nat(3), fc.constantFrom(...'*cxsp5t19%.oG ,;"\n\0é', ""));
  let played = 0;
  await fc.assert(
    fc.property(fc.constantFrom(SHEET, LAY), fc.array(edit, { maxLength: 3 }), (text, edits) => {
      for (const [at, cut, put] of edits) text = text.slice(0, at) + put + text.slice(at + cut);
      let map;
      try {
        map = read(text);
      } catch (error) {
        return assert.ok(error instanceof InputError && error.place.file === "map", error.stack);
      }
      const { cleared, caught, timedOut } = playRound(dungeonTable("casual", "classic", { map }));
      assert.equal(cleared + caught + timedOut, 1);
      played++;
    }),
    { seed: 11, numRuns: 1500 },
  );
  assert.ok(played > 100);
});

Deno.test("all ten reference maps load and play", { ignore: !reference }, () => {
  const names = [...Deno.readDirSync(join(reference, "maps"))].map(({ name }) => name);
  assert.equal(names.length, 10);
  for (const name of names) {
    const table = dungeonTable("expert", "classic", { map: referenceMap(name) });
    assert.ok(playRound(table).gems > 0, name);
  }
});
