import { z } from "zod";
import { type Document, type Path, readDocument } from "../../arenas/files/document.ts";
import { isSpreadsheet } from "../../arenas/files/format.ts";
import { checkShape } from "../../arenas/files/schema.ts";
import { checkSource } from "../../arenas/files/source.ts";
import { numberIn, readTable } from "../../arenas/files/spreadsheet.ts";
import type { Place } from "../../arenas/errors.ts";
import { crossing, MAX_BOAT } from "../../arenas/river/position.ts";
import type { Source } from "../../arenas/settings.ts";

const count = z.int().min(0).max(MAX_BOAT).default(0);

const crossingsSchema = z.array(
  z.strictObject({ priests: count, devils: count })
    .refine(
      ({ priests, devils }) => priests + devils > 0,
      "a crossing needs at least one passenger",
    ),
).min(1);

/** Reads a list of crossings, each with its `priests` and `devils`, as actions. */
export function readCrossings(source: Source): number[] {
  checkSource(source);
  const document = isSpreadsheet(source, "priests") ? readSheet(source) : readDocument(source);
  return checkShape(crossingsSchema, document).map(({ priests, devils }) =>
    crossing(priests, devils)
  );
}

function readSheet(source: Source): Document {
  const columns = ["priests", "devils"];
  const rows = readTable(source, { required: columns, others: "keep" });
  const value = rows.map(({ fields }) =>
    Object.fromEntries(
      [...fields].filter(([column]) => columns.includes(column)).map((
        [column, field],
      ) => [column, numberIn(field)]),
    )
  );
  const placeOf = ([index, column]: Path): Place => {
    const row = rows[Number(index)];
    return (row?.fields.get(String(column)) ?? row)?.place ?? { file: source.name };
  };
  return { value, placeOf, placeOfKey: placeOf };
}
