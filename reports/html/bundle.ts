// Builds each page's script: every `main.tsx` under reports/ gives a `bundle.js` beside it. The
// bundles are committed, since the bundler has to be downloaded and a user may be offline.
import { globSync } from "node:fs";
import { dirname, join } from "node:path";

const ROOT = join(import.meta.dirname!, "..", "..");
const HEADER = `// deno-fmt-ignore-file
// deno-lint-ignore-file
// Made by "deno task bundle". It includes Preact, (c) Jason Miller, under the MIT License.
`;

/** What each bundle should hold, by its path. */
export async function buildBundles(): Promise<Map<string, string>> {
  const entries = globSync("reports/**/main.tsx", { cwd: ROOT });
  return new Map(await Promise.all(entries.map(bundle)));
}

async function bundle(entry: string): Promise<[path: string, code: string]> {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", "--platform=browser", "--format=iife", "--minify", entry],
    cwd: ROOT,
  }).output();
  const decoder = new TextDecoder();
  if (!success) throw new Error(`could not bundle ${entry}:\n${decoder.decode(stderr)}`);
  return [join(ROOT, dirname(entry), "bundle.js"), HEADER + decoder.decode(stdout)];
}

if (import.meta.main) {
  for (const [path, code] of await buildBundles()) await Deno.writeTextFile(path, code);
}
