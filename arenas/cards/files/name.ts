import { z } from "zod";
import type { TableRow } from "../../files/spreadsheet.ts";
import { keyOf, LIMITS } from "../data.ts";

/** A name, on one line. A card may well be called 300. */
export const nameSchema: z.ZodType<string> = z.preprocess(
  (name) =>
    typeof name === "string" || typeof name === "number"
      ? `${name}`.replace(/\s+/g, " ").trim()
      : name,
  z.string().min(1).max(LIMITS.nameLength).refine(
    (name) => !/\p{Cc}/u.test(name),
    "a name cannot hold control characters",
  ),
);

/** A table's rows without a last one of totals, which would otherwise be a huge card. */
export function withoutTotals(rows: readonly TableRow[]): readonly TableRow[] {
  const fields = rows.at(-1)?.fields;
  const name = (fields?.get("card") ?? fields?.get("name"))?.text ?? "";
  return /^(totals?|sum|average|mean):?$/.test(keyOf(name)) ? rows.slice(0, -1) : rows;
}
