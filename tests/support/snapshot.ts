import assert from "node:assert/strict";
import { join } from "node:path";
import { root } from "./cli.ts";

/** Compares text with tests/cli/snapshots/NAME.txt. UPDATE_SNAPSHOTS=1 rewrites that instead. */
export function assertSnapshot(name, text) {
  const file = join(root, "tests", "cli", "snapshots", `${name}.txt`);
  if (Deno.env.get("UPDATE_SNAPSHOTS")) Deno.writeTextFileSync(file, text);
  assert.equal(text, Deno.readTextFileSync(file));
}
