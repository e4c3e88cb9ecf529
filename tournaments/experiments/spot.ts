import { InputError, type Place } from "../../arenas/errors.ts";
import type { Document, Path } from "../../arenas/files/document.ts";

/** Where a value was written: what an error points at, and what a path there is relative to. */
export class Spot {
  constructor(readonly document: Document, readonly folder: string, readonly path: Path = []) {}

  /** The spot of something inside this value. */
  at(...steps: Path): Spot {
    return new Spot(this.document, this.folder, [...this.path, ...steps]);
  }

  get place(): Place {
    return this.document.placeOf(this.path);
  }

  get keyPlace(): Place {
    return this.document.placeOfKey(this.path);
  }

  /** An error about the value here. */
  error(problem: string, hint?: string): InputError {
    return new InputError(problem, { place: this.place, hint });
  }

  /** An error about the key here. */
  keyError(problem: string, hint?: string): InputError {
    return new InputError(problem, { place: this.keyPlace, hint });
  }
}
