import { InputError } from "../../arenas/errors.ts";
import { pathsOf, referencesIn } from "./references.ts";

/** What a user may grant to plug-ins, by Deno's names. */
export const PERMISSIONS = ["net", "write", "run", "read", "env", "ffi", "sys"] as const;

/** One of `PERMISSIONS`. */
export type Permission = typeof PERMISSIONS[number];

/** What the user lets an experiment do beyond computing. */
export interface Grants {
  /** True to let an entrant's `command` run. It has no sandbox. */
  readonly exec?: boolean;
  /** What plug-ins may use. */
  readonly plugins?: readonly Permission[];
}

const PROJECT = `${import.meta.dirname}/../..`;
const SOURCES = ["arenas", "agents", "tournaments", "mod.ts", "deno.json"];

/**
 * The flags of `deno run` for a process that plays these recipes. It may read the project's source
 * and the files that were hashed, so nothing that it reads can change behind a stored result.
 */
export function sandboxFlags(recipes: readonly unknown[], grants: Grants = {}): string[] {
  const references = referencesIn(recipes);
  const granted = new Set(references.some(({ kind }) => kind === "plugin") ? grants.plugins : []);
  const readable = new Set(SOURCES.map((source) => `${PROJECT}/${source}`));
  for (const { files } of references) pathsOf(files).forEach((path) => readable.add(path));

  const command = references.find((reference) => reference.kind === "command");
  if (command && !grants.exec) {
    throw new InputError(`the entrant ${JSON.stringify(command.name)} is a command`, {
      hint: "A command has no sandbox. If you trust it, pass --allow-exec.",
    });
  }
  if (command) granted.add("run").add("env").add("ffi");
  // Deno's flag cannot hold a comma, so such a path is reached by the folder above the comma.
  const reads = [...readable].map((path) => `--allow-read=${path.replace(/[^\\/]*,.*/s, "")}`);
  return [
    `--config=${PROJECT}/deno.json`,
    // Deno keeps one compiled copy of a module, which V8 refuses under other V8 flags. A child and
    // its parent would write over each other's copies at every start.
    "--no-code-cache",
    "--no-lock",
    "--no-prompt",
    "--no-remote",
    ...granted.has("read") ? [] : reads,
    ...granted.has("env") ? [] : ["--ignore-env"],
    ...PERMISSIONS.filter((name) => granted.has(name)).map((name) => `--allow-${name}`),
  ];
}

/** Rewords Deno's refusal, which names a flag that the user cannot pass, and leaves other text be. */
export function withGrantAdvice(text: string): string {
  return text.replace(
    /, run again with the --allow-(\w+) flag/g,
    (_, name) =>
      name === "read"
        ? ': import the file, or list it under the entrant\'s "files"'
        : `, which a plug-in has only with --grant ${name}`,
  );
}
