import type { Place } from "../../arenas/errors.ts";
import { type Document, type Path, valueAt } from "../../arenas/files/document.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";

/** A document with changes laid over it. The place of a changed value is whatever changed it. */
export class Amended implements Document {
  value: JsonObject;
  readonly #changes: { readonly path: Path; readonly file: string }[] = [];

  constructor(private readonly original: Document) {
    this.value = original.value as JsonObject;
  }

  /** Adds the keys that are missing. */
  fill(defaults: JsonObject): void {
    this.value = { ...this.value, ...defaults, ...this.value };
  }

  /** Sets a value, or with none removes it. `by` is then the place of its part at `within`. */
  set(path: Path, value: Json | undefined, by?: string, within: Path = []): void {
    this.value = replaced(this.value, path, value) as JsonObject;
    if (by !== undefined) this.#changes.push({ path: [...path, ...within], file: by });
  }

  placeOf(path: Path): Place {
    return this.#changerOf(path) ?? this.original.placeOf(path);
  }

  placeOfKey(path: Path): Place {
    return this.#changerOf(path) ?? this.original.placeOfKey(path);
  }

  #changerOf(path: Path): Place | undefined {
    const change = this.#changes
      .findLast((change) => change.path.every((step, index) => step === path[index]));
    return change && { file: change.file };
  }
}

function replaced(whole: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const inner = replaced(valueAt(whole, [step]), rest, value);
  if (Array.isArray(whole)) return whole.with(Number(step), inner);
  const entries = Object.entries({ ...Object(whole), [step]: inner });
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}
