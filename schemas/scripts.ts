// Writes each built-in script's YAML as JSON beside it, which a worker plays with no YAML parser.
import { globSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";

const root = join(import.meta.dirname!, "..");

for (const file of globSync("agents/*/script/*.yaml", { cwd: root })) {
  const path = join(root, file);
  const script: unknown = parse(await Deno.readTextFile(path));
  await Deno.writeTextFile(path.replace(/yaml$/, "json"), `${JSON.stringify(script, null, 2)}\n`);
}
