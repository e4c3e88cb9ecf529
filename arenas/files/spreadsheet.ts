import { CsvError, parse } from "csv-parse/sync";
import { InputError, type Place } from "../errors.ts";
import type { Source } from "../settings.ts";
import { quote, suggest } from "./nearest.ts";
import { checkSource } from "./source.ts";

/** The most lines in a spreadsheet, up to the last that is not empty. */
export const MAX_SHEET_LINES = 20_000;
/** The most cells in a spreadsheet, without the empty ones that end a row. */
export const MAX_SHEET_CELLS = 250_000;

const SEPARATORS = [",", ";", "\t", "|"];
/** How many characters are looked at to find the separator. */
const SAMPLE_SIZE = 20_000;

/** One cell, without its quotes or the spaces around it. Its column counts cells, from 1. */
export interface Field {
  readonly text: string;
  readonly place: Required<Place>;
}

/** The cells of one line, up to the last that is not empty. There is at least one. */
export type Row = readonly Field[];

/** A row under a header: a field for each column, by its declared name. Empty cells are left out. */
export interface TableRow {
  readonly place: Place;
  readonly fields: ReadonlyMap<string, Field>;
}

/** The columns that a table must and may have. */
export interface Columns {
  readonly required: readonly string[];
  readonly optional?: readonly string[];
  /** What to do with any other: refuse it (the default), or keep it under the name in the file. */
  readonly others?: "refuse" | "keep";
}

/** Reads a file as a spreadsheet saves it, with any usual separator. Empty rows are left out. */
export function readRows(source: Source): Row[] {
  checkSource(source);
  const text = withoutEmptyEnd(source.text).replace(/\r\n?/g, "\n");
  if (text.split("\n", MAX_SHEET_LINES + 1).length > MAX_SHEET_LINES) {
    throw new InputError(`the file has more lines than the limit of ${MAX_SHEET_LINES}`, {
      place: { file: source.name },
    });
  }
  return split({ name: source.name, text }, separatorOf(text));
}

/** Reads the rows under a header. Rows above it are skipped; case and spacing in it are ignored. */
export function readTable(source: Source, columns: Columns): TableRow[] {
  const rows = readRows(source);
  const start = findHeader(source, rows, columns.required);
  const names = nameColumns(rows[start], columns);
  return rows.slice(start + 1).map((row) => {
    const fields = new Map<string, Field>();
    for (const [index, field] of row.entries()) {
      if (field.text === "") continue;
      if (!names[index]) {
        throw new InputError(`${quote(field.text)} is in a column that has no heading`, {
          place: field.place,
          hint: "If a cell holds the separator, put quotation marks around it.",
        });
      }
      fields.set(names[index], field);
    }
    return { place: row[0].place, fields };
  });
}

/** A cell's number. It may have a decimal comma, and `35%` is 0.35. */
export function numberIn({ text, place }: Field): number {
  const [, digits, percent] = /^([-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?)\s*(%?)$/i
    .exec(text) ?? [];
  const number = Number(digits?.replace(",", ".")) / (percent ? 100 : 1);
  if (!Number.isFinite(number)) {
    throw new InputError(`expected a number, not ${quote(text)}`, { place });
  }
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(digits)) {
    throw new InputError(`${quote(text)} is ambiguous: its comma may mark thousands or decimals`, {
      place,
      hint: `Write ${digits.replace(",", "")} or ${digits.replace(",", ".")}.`,
    });
  }
  return number;
}

/** A spreadsheet may save a million empty rows after the last that was typed in. */
function withoutEmptyEnd(text: string): string {
  const filler = [...SEPARATORS, " ", "\r", "\n"];
  let end = text.length;
  while (filler.includes(text[end - 1])) end--;
  const rest = text.slice(end).search(/[\r\n]/);
  return rest < 0 ? text : text.slice(0, end + rest);
}

function split({ name, text }: Source, delimiter: string, lenient = false): Row[] {
  const rows: Row[] = [];
  let [line, cells] = [1, 0];
  const take = (record: string[]): null => {
    const texts = record.map((field) => field.trim());
    texts.length = texts.findLastIndex(Boolean) + 1;
    if ((cells += texts.length) > MAX_SHEET_CELLS) {
      throw new InputError(`the file has more cells than the limit of ${MAX_SHEET_CELLS}`, {
        place: { file: name, line },
      });
    }
    if (texts.length > 0) {
      rows.push(texts.map((text, at) => ({ text, place: { file: name, line, column: at + 1 } })));
    }
    line += record.join("").split("\n").length;
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      bom: true,
      trim: true,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_error: lenient,
      on_record: take,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError("a quotation mark is opened and not closed where its cell ends", {
      place: { file: name, line },
    });
  }
  return rows;
}

/** The separator that splits the most rows, and of those the one that gives the most cells. */
function separatorOf(text: string): string {
  const sample = { name: "", text: text.slice(0, SAMPLE_SIZE) };
  const present = SEPARATORS.filter((separator) => sample.text.includes(separator));
  if (present.length < 2) return present[0] ?? SEPARATORS[0];
  const scored = present.map((separator) => {
    const widths = split(sample, separator, true).map((row) => row.length).filter((n) => n > 1);
    return { separator, rows: widths.length, cells: widths.reduce((sum, n) => sum + n, 0) };
  });
  return scored.sort((a, b) => b.rows - a.rows || b.cells - a.cells)[0].separator;
}

function fold(heading: string): string {
  return heading.toLowerCase().replace(/[\s_-]/g, "");
}

/** The first row that has every required column; failing that, what the likeliest row lacks. */
function findHeader(source: Source, rows: readonly Row[], required: readonly string[]): number {
  let likeliest: { row?: Row; missing: readonly string[] } = { missing: required };
  for (const [index, row] of rows.entries()) {
    const headings = new Set(row.map(({ text }) => fold(text)));
    const missing = required.filter((name) => !headings.has(fold(name)));
    if (missing.length === 0) return index;
    if (missing.length < likeliest.missing.length) likeliest = { row, missing };
  }
  const { row, missing } = likeliest;
  throw new InputError(row ? `the header has no column ${quote(missing[0])}` : "no header found", {
    place: row?.[0].place ?? { file: source.name },
    hint: `One row must name the columns ${required.map(quote).join(", ")}.`,
  });
}

function nameColumns(header: Row, { required, optional = [], others }: Columns): string[] {
  const known = new Map([...required, ...optional].map((name) => [fold(name), name]));
  const seen = new Set<string>();
  return header.map(({ text, place }) => {
    if (text === "") return "";
    const name = known.get(fold(text)) ?? (others === "keep" ? text : undefined);
    if (name === undefined) {
      const hint = suggest(text, known.values());
      throw new InputError(`unknown column ${quote(text)}`, { place, hint });
    }
    if (seen.has(fold(name))) throw new InputError(`two columns are ${quote(name)}`, { place });
    seen.add(fold(name));
    return name;
  });
}
