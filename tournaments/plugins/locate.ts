import { readdirSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError, type Place } from "../../arenas/errors.ts";
import { isFile, shortPath } from "../read_source.ts";
import { hashFile } from "./hashing.ts";
import { importsOf } from "./imports.ts";
import type { CommandReference, FileSet, PluginReference } from "./references.ts";

/** The most files that one plug-in or command may import and list. */
export const MAX_PLUGIN_FILES = 5000;

/** What a program writes beside its source as it runs, and what an editor hides there. */
const INCIDENTAL = /^(\.|__pycache__$)/;

/** Finds and hashes a plug-in's modules, and the files or folders listed for it. */
export async function locatePlugin(
  path: string,
  { files = [], place }: { files?: readonly string[]; place?: Place } = {},
): Promise<PluginReference> {
  const entry = resolve(path);
  if (!isFile(entry)) throw missingError(entry, place);
  const { paths, packages } = await importsOf(entry);
  const set = fileSetOf(dirname(entry), [...paths, ...files], place);
  return { kind: "plugin", entry: nameIn(set.folder, entry), files: set, packages };
}

/** Hashes the files or folders listed for a command, which runs in `directory`. */
export function locateCommand(
  { name, command, directory, files = [], place }: {
    name: string;
    command: readonly string[];
    directory: string;
    files?: readonly string[];
    place?: Place;
  },
): CommandReference {
  const home = resolve(directory);
  // Whoever lists the weights and forgets the script still must not get stale results.
  const script = command.filter((word, at) => at > 0 || !isAbsolute(word))
    .map((word) => resolve(home, word)).find(isFile);
  const set = fileSetOf(home, script && files.length > 0 ? [script, ...files] : files, place);
  return { kind: "command", name, command, directory: nameIn(set.folder, home), files: set };
}

function fileSetOf(home: string, listed: readonly string[], place?: Place): FileSet {
  const paths = new Set<string>();
  const add = (path: string): void => {
    const status = statSync(path, { throwIfNoEntry: false });
    if (status?.isFile()) paths.add(path);
    else if (!status?.isDirectory()) throw missingError(path, place);
    else for (const name of readdirSync(path)) if (!INCIDENTAL.test(name)) add(join(path, name));
    if (paths.size > MAX_PLUGIN_FILES) {
      throw new InputError(`it has more than the limit of ${MAX_PLUGIN_FILES} files`, { place });
    }
  };
  for (const path of listed) add(resolve(home, path));

  let folder = home;
  for (const path of paths) {
    while (nameIn(folder, path).startsWith("../")) folder = dirname(folder);
  }
  const hashes = [...paths].sort().map((path) => [nameIn(folder, path), hashFile(path)]);
  return { folder, hashes: Object.fromEntries(hashes) };
}

function nameIn(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

function missingError(path: string, place?: Place): InputError {
  return new InputError(`there is no file ${JSON.stringify(shortPath(path))}`, { place });
}
