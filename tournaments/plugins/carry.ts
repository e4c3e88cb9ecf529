import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../arenas/errors.ts";
import { changedError, hashBytes } from "./hashing.ts";
import { type FileSet, referencesIn, relocated } from "./references.ts";

/** The contents of a set's files, by hash, to be sent to another machine. */
export function readHashed({ folder, hashes }: FileSet): Map<string, Uint8Array> {
  const contents = new Map<string, Uint8Array>();
  for (const [name, hash] of Object.entries(hashes)) {
    const path = join(folder, name);
    const bytes = existsSync(path) ? Deno.readFileSync(path) : undefined;
    if (!bytes || hashBytes(bytes) !== hash) throw changedError(path);
    contents.set(hash, bytes);
  }
  return contents;
}

/**
 * Writes the files that a recipe from another machine needs under `cache`, unless they are there
 * already, and returns the recipe as it plays on this one.
 */
export async function installFiles<Recipe>(
  recipe: Recipe,
  cache: string,
  fetch: (hash: string) => Promise<Uint8Array>,
): Promise<Recipe> {
  const folderOf = ({ hashes }: FileSet): string =>
    join(cache, hashBytes(new TextEncoder().encode(JSON.stringify(hashes))));
  for (const reference of referencesIn(recipe)) {
    const folder = folderOf(reference.files);
    if (!existsSync(folder)) await install(reference.files, folder, fetch);
    if (reference.kind === "plugin") within(folder, reference.entry);
    else Deno.mkdirSync(within(folder, reference.directory), { recursive: true });
  }
  return relocated(recipe, folderOf);
}

async function install(
  { hashes }: FileSet,
  folder: string,
  fetch: (hash: string) => Promise<Uint8Array>,
): Promise<void> {
  Deno.mkdirSync(dirname(folder), { recursive: true });
  // The folder appears whole or not at all, though two jobs may bring it at once.
  const draft = Deno.makeTempDirSync({ dir: dirname(folder) });
  try {
    for (const [name, hash] of Object.entries(hashes)) {
      const path = within(draft, name);
      const bytes = await fetch(hash);
      if (hashBytes(bytes) !== hash) throw new InputError(`"${name}" was damaged on its way`);
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.writeFileSync(path, bytes, { mode: 0o700 });
    }
    Deno.renameSync(draft, folder);
  } catch (error) {
    Deno.removeSync(draft, { recursive: true });
    if (!existsSync(folder)) throw error;
  }
}

function within(folder: string, name: string): string {
  if (name.split(/[\\/]/).includes("..")) {
    throw new InputError(`the job's file ${JSON.stringify(name)} lies outside its folder`);
  }
  return join(folder, name);
}
