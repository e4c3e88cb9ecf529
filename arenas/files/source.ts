import { InputError } from "../errors.ts";
import type { Source } from "../settings.ts";

/** The most characters in any file that a user gives. */
export const MAX_FILE_SIZE = 4_000_000;

/** Refuses a file that is too long to parse, or is not text. */
export function checkSource({ name, text }: Source, limit: number = MAX_FILE_SIZE): void {
  const place = { file: name };
  if (text.length > limit) {
    throw new InputError(`the file is longer than the limit of ${limit} characters`, { place });
  }
  if (text.includes("\0")) {
    throw new InputError("the file is not UTF-8 text", {
      place,
      hint: 'Save it with the encoding "UTF-8"; from a spreadsheet, as "CSV UTF-8".',
    });
  }
}
