import assert from "node:assert/strict";
import { join } from "node:path";
import { execute, root } from "./support/cli.ts";

Deno.test("importing the library loads no package and nothing of Node's", async () => {
  const { stdout } = await execute([Deno.execPath(), "info", "--json", join(root, "mod.ts")], {
    cwd: root,
  });
  const { roots, modules } = JSON.parse(stdout);
  const loaded = new Set(roots);
  for (const url of loaded) {
    const { dependencies = [] } = modules.find(({ specifier }) => specifier === url) ?? {};
    for (const { code, isDynamic } of dependencies) {
      if (code && !isDynamic) loaded.add(code.specifier);
    }
  }
  assert.ok([...loaded].some((url) => url.endsWith("/agents/table.ts")));
  assert.deepEqual([...loaded].filter((url) => !url.startsWith("file:")), []);
  assert.ok(loaded.size < 30, `${loaded.size} modules load in every worker`);
});
