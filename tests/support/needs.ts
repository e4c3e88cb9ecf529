// What some tests need from outside the project. Each is undefined where it is missing, so that
// those tests show as ignored.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names: string[]): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const referenceFolder = Deno.env.get("SKIRMISH_REFERENCE");

export const reference = referenceFolder && existsSync(referenceFolder)
  ? referenceFolder
  : undefined;
export const chromium = onPath("chromium", "chromium-browser", "google-chrome");
export const python = onPath("python3");
export const redis = onPath("redis-server");
