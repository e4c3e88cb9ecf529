import assert from "node:assert/strict";
import { buildBundles } from "../../../reports/html/bundle.ts";

Deno.test("each page's committed script is what its source gives", async () => {
  const bundles = await buildBundles();
  assert.ok(bundles.size > 0);
  for (const [path, code] of bundles) {
    assert.ok(await Deno.readTextFile(path) === code, `${path} is stale: run "deno task bundle"`);
  }
});
