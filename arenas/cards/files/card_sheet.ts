import { InputError, type Place } from "../../errors.ts";
import type { Document, Path } from "../../files/document.ts";
import { nearest, quote } from "../../files/nearest.ts";
import { type Field, numberIn, readTable, type TableRow } from "../../files/spreadsheet.ts";
import type { JsonObject } from "../../json.ts";
import type { Source } from "../../settings.ts";
import { STATS } from "../catalog.ts";
import { withoutTotals } from "./name.ts";

const REQUIRED = ["name", ...STATS];
const WORDS = ["trigger", "target", "effect"];
const NUMBERS = ["amount", "chance"];
const OPTIONAL = ["abilities", "linked", "ability", ...WORDS, ...NUMBERS];

/**
 * Reads a spreadsheet, a card to a row, as the document that says the same. A row that fills in a
 * trigger, target and effect defines an ability, named in `ability` or else after the card.
 */
export function readCardSheet(source: Source): Document {
  const rows = withoutTotals(
    readTable(source, { required: REQUIRED, optional: OPTIONAL, others: "keep" }),
  );
  refuseMisspeltColumns(rows);
  const defining = rows.filter(definesAbility);
  const placeOf = ([list, index, key]: Path): Place => {
    const row = (list === "abilities" ? defining : rows)[Number(index)];
    if (!row) return { file: source.name };
    const field = list === "abilities" && key === "name"
      ? abilityNameOf(row)
      : row.fields.get(String(key));
    return (field ?? (key === "abilities" ? row.fields.get("ability") : undefined) ?? row).place;
  };
  const abilities = defining.map((row) => ({
    name: abilityNameOf(row)?.text,
    ...cellsOf(row, WORDS, NUMBERS),
  }));
  const cards = rows.map((row) => ({
    ...cellsOf(row, ["name", "linked"], STATS),
    abilities: [abilityNameOf(row), row.fields.get("abilities")].flatMap((field) =>
      field?.text ?? []
    ).join(";"),
  }));
  return { value: { abilities, cards }, placeOf, placeOfKey: placeOf };
}

function definesAbility({ fields }: TableRow): boolean {
  return [...WORDS, ...NUMBERS].some((column) => fields.has(column));
}

function abilityNameOf(row: TableRow): Field | undefined {
  return row.fields.get("ability") ?? (definesAbility(row) ? row.fields.get("name") : undefined);
}

function cellsOf(
  { fields }: TableRow,
  texts: readonly string[],
  numbers: readonly string[],
): JsonObject {
  return Object.fromEntries([...texts, ...numbers].flatMap((column) => {
    const field = fields.get(column);
    return field ? [[column, texts.includes(column) ? field.text : numberIn(field)]] : [];
  }));
}

/** Columns of a designer's own, such as notes, are passed over. A misspelt one must not be. */
function refuseMisspeltColumns(rows: readonly TableRow[]): void {
  const used = new Map(rows.toReversed().flatMap(({ fields }) => [...fields]));
  const unused = OPTIONAL.filter((column) => !used.has(column));
  for (const [heading, { place }] of used) {
    const meant = [...REQUIRED, ...OPTIONAL].includes(heading)
      ? undefined
      : nearest(heading, unused);
    if (meant === undefined) continue;
    throw new InputError(`this cell is under ${quote(heading)}, which is not a known column`, {
      place,
      hint: `Did you mean ${
        quote(meant)
      }? If not, give it a name that is less alike, and it is passed over.`,
    });
  }
}
