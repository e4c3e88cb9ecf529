import type { Metric } from "../../arenas/arena.ts";
import { InputError, type Place } from "../../arenas/errors.ts";
import { quote } from "../../arenas/files/nearest.ts";
import {
  type Field,
  numberIn,
  readRows,
  readTable,
  type TableRow,
} from "../../arenas/files/spreadsheet.ts";
import type { Source } from "../../arenas/settings.ts";

/** What real players did on one level. */
export interface Observation {
  readonly level: number;
  readonly value: number;
  /** How many plays it is drawn from, if the file says. */
  readonly plays?: number;
  readonly place: Place;
}

const PLAYS_COLUMNS = ["players", "attempts", "plays"];

/**
 * Reads a spreadsheet with a row for each level. The metric's column is headed by its name, its
 * label or "rate". Beside a column of plays, whole numbers under its name count successes.
 */
export function readObserved(source: Source, metric: Metric & { name: string }): Observation[] {
  const headings = new Set(readRows(source).flat().map(({ text }) => text.toLowerCase()));
  const levelColumn = headings.has("stage") && !headings.has("level") ? "stage" : "level";
  const valueColumns = [metric.name, metric.label, ...metric.kind === "rate" ? ["rate"] : []];
  const inPercent = metric.kind === "rate"
    ? valueColumns.flatMap((name) => [`${name} (%)`, `${name} %`])
    : [];
  const rows = readTable(source, {
    required: [levelColumn],
    optional: [...valueColumns, ...inPercent, ...PLAYS_COLUMNS],
    others: "keep",
  });
  const filled = (name: string): boolean => rows.some(({ fields }) => fields.has(name));
  const valueColumn = [...valueColumns, ...inPercent].findLast(filled);
  if (valueColumn === undefined) {
    throw new InputError(`no column gives the ${metric.label}`, {
      place: { file: source.name },
      hint: `Head it ${valueColumns.map(quote).join(" or ")}, and fill a row for each level.`,
    });
  }
  const playsColumn = PLAYS_COLUMNS.find(filled);
  const counts = metric.kind === "rate" && playsColumn !== undefined &&
    valueColumn === metric.name &&
    rows.every((row) => /^\d+([.,]0{1,2})?$/.test(cell(row, valueColumn).text));

  return rows.map((row) => {
    const named = cell(row, levelColumn);
    const level = wholeIn({ ...named, text: named.text.replace(/^(level|stage)\s*/i, "") }, 0);
    const plays = playsColumn === undefined ? undefined : wholeIn(cell(row, playsColumn), 1);
    const field = cell(row, valueColumn);
    const bare = inPercent.includes(valueColumn) && !field.text.endsWith("%");
    const value = numberIn(field) / (bare ? 100 : 1);
    if (counts && value > plays!) {
      throw new InputError(`${value} is more than the ${plays} ${playsColumn}`, field);
    }
    return { level, value: counts ? value / plays! : value, plays, place: field.place };
  });
}

function cell({ fields, place }: TableRow, column: string): Field {
  const field = fields.get(column);
  if (!field) throw new InputError(`this row has no ${quote(column)}`, { place });
  return field;
}

function wholeIn(field: Field, least: number): number {
  const number = numberIn(field);
  // In "1.000" the point may mark thousands.
  if (Number.isInteger(number) && number >= least && !/\.\d{3}$/.test(field.text)) return number;
  throw new InputError(
    `expected a whole number of at least ${least}, not ${quote(field.text)}`,
    field,
  );
}
