import assert from "node:assert/strict";
import * as fc from "fast-check";
import { stringify } from "yaml";
import {
  MAX_ALIASES,
  MAX_DEPTH,
  MAX_DOCUMENT_SIZE,
  readDocument,
} from "../../../arenas/files/document.ts";

const read = (text) => readDocument({ name: "a.yaml", text });
const refuses = (text, message) => assert.throws(() => read(text), { name: "InputError", message });

Deno.test("a document gives the line and column of any key and value", () => {
  const document = read("top:\n  list: [a, bb]\n  inner: { x: 1 }\n");
  assert.deepEqual(document.placeOf(["top", "list", 1]), { file: "a.yaml", line: 2, column: 13 });
  assert.deepEqual(document.placeOfKey(["top", "inner"]), { file: "a.yaml", line: 3, column: 3 });
  assert.deepEqual(document.placeOf(["top", "inner", "y"]), document.placeOf(["top", "inner"]));
});

Deno.test("any plain data comes back from its YAML and from its JSON", async () => {
  await fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 3 }), (value) => {
      const json = JSON.stringify(value, null, "\t");
      fc.pre(!json.includes('"<<"'));
      assert.deepEqual(read(json).value, JSON.parse(json));
      assert.deepEqual(read(stringify(JSON.parse(json))).value, JSON.parse(json));
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("a byte-order mark and any line ending change neither values nor places", () => {
  for (const ending of ["\r\n", "\r"]) {
    const document = read(`\ufeffa: 1${ending}b: two${ending}`);
    assert.deepEqual(document.value, { a: 1, b: "two" });
    assert.deepEqual(document.placeOf(["b"]), { file: "a.yaml", line: 2, column: 4 });
  }
});

Deno.test("aliases and merges are written out, and a mapping's own keys win", () => {
  const { value } = read("a: &a { x: 1, y: 2 }\nb: *a\nc: { y: 3, <<: *a }\n");
  assert.deepEqual(value, { a: { x: 1, y: 2 }, b: { x: 1, y: 2 }, c: { x: 1, y: 3 } });
});

Deno.test("__proto__ is a key like any other", () => {
  const { value } = read("__proto__: { polluted: true }");
  assert.deepEqual(Object.keys(value), ["__proto__"]);
  assert.equal(value.polluted, undefined);
});

Deno.test("a broken document is refused at the place of the fault", () => {
  refuses("a: 1\na: 2\n", /^a\.yaml:2:1: the key "a" is given twice/);
  refuses("a:\n\tb: 1\n", /^a\.yaml:2:1: not valid YAML or JSON: Tabs/);
  refuses("a:\u00a01\nb: 2\n", /^a\.yaml:1:3: this is a no-break space/);
  refuses('// saved\n{"a":1}', /^a\.yaml:1:1: a comment starts with "#"/);
  refuses("a: *b\n", /^a\.yaml:1:4: no anchor is named "b"/);
  refuses("a: .inf\n", /^a\.yaml:1:4: expected .* a finite number/);
  refuses("a: 1\n---\nb: 2\n", /^a\.yaml:2:1: a second document/);
  refuses("a\0:\0", /^a\.yaml: the file is not UTF-8 text/);
});

Deno.test("a document past a limit is refused", () => {
  const levels = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);
  refuses(["a0: &a0 [x]", ...levels].join("\n"), /aliases written out, .* limit/);
  refuses(`a: &a x\nb: [${"*a, ".repeat(MAX_ALIASES + 1)}]`, /more aliases than the limit/);
  refuses("&a [*a]", /nest deeper than the limit/);
  for (const depth of [MAX_DEPTH + 2, 100_000]) {
    refuses("[".repeat(depth) + "]".repeat(depth), /nest deeper than the limit/);
  }
  refuses("#".repeat(MAX_DOCUMENT_SIZE + 1), /longer than the limit/);
});
