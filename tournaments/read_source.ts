import { readdirSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, relative, resolve } from "node:path";
import { InputError, type Place } from "../arenas/errors.ts";
import { nearest, quote } from "../arenas/files/nearest.ts";
import { MAX_FILE_SIZE } from "../arenas/files/source.ts";
import type { Source } from "../arenas/settings.ts";

/** Reads a user's text file. `place` is where it was named, for the error if it cannot be read. */
export function readSource(path: string, place?: Place): Source {
  const name = shortPath(path);
  const refuse = (cause: string, hint?: string): never => {
    throw new InputError(`cannot read ${quote(name)}: ${cause}`, { place, hint });
  };
  try {
    const status = statSync(path);
    if (!status.isFile()) refuse(status.isDirectory() ? "it is a folder" : "it is not a file");
    if (status.size > MAX_FILE_SIZE) refuse(`it passes the limit of ${MAX_FILE_SIZE} bytes`);
    return { name, text: new TextDecoder().decode(Deno.readFileSync(path)) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (Object(error).code !== "ENOENT") return refuse((error as Error).message);
    const meant = nearest(basename(path), namesIn(dirname(path)));
    return refuse("there is no such file", meant && `Did you mean ${quote(meant)}?`);
  }
}

/** True if `path` leads to a file. */
export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A path as a message shows it: from the working folder, unless that is the long way round. */
export function shortPath(path: string): string {
  const absolute = resolve(path);
  const near = relative(".", absolute) || ".";
  return near.length <= absolute.length ? near : absolute;
}

/** How a file in `folder` writes `path`, so that it cannot be taken for a built-in name. */
export function pathFrom(folder: string, path: string): string {
  const near = relative(folder, path);
  if (isAbsolute(near)) return near;
  return (/^\.\.([\\/]|$)/.test(near) ? near : `./${near}`).replaceAll("\\", "/");
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
