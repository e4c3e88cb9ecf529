import assert from "node:assert/strict";
import { join } from "node:path";
import * as library from "skirmish";
import { HOMES } from "../mod_loaders.ts";
import { execute, root } from "./support/cli.ts";

Deno.test("importing the library loads no package and nothing of Node's", async () => {
  const { stdout } = await execute([Deno.execPath(), "info", "--json", join(root, "mod.ts")], {
    cwd: root,
  });
  const { roots, modules } = JSON.parse(stdout);
  const loaded = new Set(roots);
  for (const url of loaded) {
    const { dependencies = [] } = modules.find(({ specifier }) => specifier === url) ?? {};
    for (const { code } of dependencies) {
      if (code) loaded.add(code.specifier);
    }
  }
  assert.ok([...loaded].some((url) => url.endsWith("/agents/table.ts")));
  assert.deepEqual([...loaded].filter((url) => !url.startsWith("file:")), []);
  assert.ok(loaded.size < 30, `${loaded.size} modules load in every worker`);
});

Deno.test("each function that loads on demand is exported, and is where the library looks", async () => {
  for (const [name, load] of Object.entries(HOMES)) {
    assert.deepEqual([name, typeof library[name], typeof (await load())[name]], [
      name,
      "function",
      "function",
    ]);
  }
});
