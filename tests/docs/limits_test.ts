import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../support/cli.ts";

Deno.test("docs/limits.md gives every limit that the source exports, at its value", async () => {
  const files = ["arenas", "agents", "tournaments", "reports"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((name) => name.endsWith(".ts")).map((name) => join(root, folder, name))
  );
  const exported = {};
  for (const file of files) {
    const declared = Deno.readTextFileSync(file).matchAll(
      /^export const (M(?:AX|IN)_\w+|LIMITS)/gm,
    );
    for (const [, name] of declared) {
      const value = (await import(pathToFileURL(file).href))[name];
      if (typeof value === "number") exported[name] = value;
      else for (const [key, part] of Object.entries(value)) exported[`${name}.${key}`] = part;
    }
  }
  const rows = Deno.readTextFileSync(join(root, "docs/limits.md"))
    .matchAll(/\| ([\d,.]+) +\| `([\w.]+)` +\|$/gm);
  const stated = [...rows].map(([, value, name]) => [name, Number(value.replaceAll(",", ""))]);
  assert.deepEqual(Object.fromEntries(stated), exported);
});
