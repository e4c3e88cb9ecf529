import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { BUILT_IN_KITS } from "../agents/catalog.ts";
import { root } from "./support/cli.ts";

const LAYERS = ["arenas", "agents", "tournaments", "reports", "cli"];

/** Every relative import in the layers, as the path segments of the two files. */
const imports = globSync(`{${LAYERS}}/**/*.{ts,tsx}`, { cwd: root }).flatMap((file) =>
  [...Deno.readTextFileSync(join(root, file)).matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
    .map(([, path]) => [file, relative(root, join(root, dirname(file), path))])
    .map((pair) => pair.map((path) => path.split(sep)))
);

Deno.test("imports run one way, from the command line down to the arenas", () => {
  assert.ok(imports.length > 100);
  const upward = imports.filter(([from, to]) => LAYERS.indexOf(to[0]) > LAYERS.indexOf(from[0]));
  assert.deepEqual(upward, []);
});

Deno.test("tournaments and reports import no game", () => {
  const special = imports.filter(([from, to]) =>
    LAYERS.indexOf(from[0]) >= 2 && Object.hasOwn(BUILT_IN_KITS, to[1] ?? "")
  );
  assert.deepEqual(special, []);
});
