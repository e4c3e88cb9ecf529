import { createHash } from "node:crypto";
import { join } from "node:path";
import { InputError } from "../../arenas/errors.ts";
import type { FileSet } from "./references.ts";

const CHUNK = 1 << 20;

/** The hash that each file had when this process first relied on it. A module loads only once. */
const reliedOn = new Map<string, string>();

/** The SHA-256 of some bytes, in hexadecimal. */
export function hashBytes(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** The SHA-256 of a file, read in pieces, since a model's weights can be large. */
export function hashFile(path: string): string {
  using file = Deno.openSync(path);
  const hash = createHash("sha256");
  const chunk = new Uint8Array(CHUNK);
  for (let size; (size = file.readSync(chunk)) !== null;) hash.update(chunk.subarray(0, size));
  return hash.digest("hex");
}

/** The error for a file that is no longer what a plan says. */
export function changedError(file: string): InputError {
  return new InputError("the file has changed or gone since these rounds were planned", {
    place: { file },
    hint: "Put it back as it was, or run the experiment again to play it as it is now.",
  });
}

/** Throws an `InputError` unless the files that this process will use are those that were hashed. */
export function verifyFiles({ folder, hashes }: FileSet): void {
  for (const [name, hash] of Object.entries(hashes)) {
    const path = join(folder, name);
    try {
      if (!reliedOn.has(path)) reliedOn.set(path, hashFile(path));
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    }
    if (reliedOn.get(path) !== hash) throw changedError(path);
  }
}
