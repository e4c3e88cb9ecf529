import { basename, extname, resolve } from "node:path";
import { quote, suggest } from "../../arenas/files/nearest.ts";
import { checkValue } from "../../arenas/files/values.ts";
import type { Json } from "../../arenas/json.ts";
import type { FileSetting, Setting, Source } from "../../arenas/settings.ts";
import { isFile, readSource } from "../read_source.ts";
import type { Spot } from "./spot.ts";

/** A path that an experiment holds. */
export interface Mention {
  readonly spot: Spot;
  readonly written: string;
  readonly absolute: string;
}

/** True if a word that is no built-in name is meant as a path, rather than being a slip. */
export function isPath(word: string, spot: Spot): boolean {
  return /[\\/]|\.\w+$/.test(word) || isFile(resolve(spot.folder, word));
}

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return basename(path, extname(path));
}

/** The files that one experiment names. Each is read once. */
export class Files {
  readonly #sources = new Map<string, Source>();
  readonly #values = new Map<FileSetting["read"], Map<Source, Json>>();
  readonly #mentions = new Map<string, Mention>();

  /** The text of every file that has been read. */
  get sources(): Source[] {
    return [...this.#sources.values()];
  }

  get mentions(): Mention[] {
    return [...this.#mentions.values()];
  }

  /** The absolute form of a path that is written at `spot`. */
  locate(written: string, spot: Spot): string {
    const absolute = resolve(spot.folder, written);
    this.#mentions.set(JSON.stringify([spot.path, absolute]), { spot, written, absolute });
    return absolute;
  }

  read(written: string, spot: Spot): Source {
    const path = this.locate(written, spot);
    if (!this.#sources.has(path)) this.#sources.set(path, readSource(path, spot.place));
    return this.#sources.get(path)!;
  }

  /** Checks a value against its setting. A path gives what the setting makes of that file. */
  async valueOf(setting: Setting, given: unknown, what: string, spot: Spot): Promise<Json> {
    const value = checkValue(setting, given, what, spot.place);
    if (setting.type !== "file") return value;
    const word = String(value);
    if (setting.builtIn.includes(word)) return word;
    if (!isPath(word, spot) && setting.builtIn.length > 0) {
      throw spot.error(
        `${what} is ${quote(word)}, which is neither built in nor a file`,
        suggest(word, setting.builtIn),
      );
    }
    const source = this.read(word, spot);
    const known = this.#values.get(setting.read) ?? new Map<Source, Json>();
    this.#values.set(setting.read, known);
    if (!known.has(source)) known.set(source, await setting.read(source));
    return known.get(source)!;
  }
}
