import { stringify } from "csv-stringify/sync";
import type { Json } from "../arenas/json.ts";
import type { Matchup, Plan, Variant } from "../tournaments/plan.ts";
import type { Results } from "../tournaments/results.ts";
import { Slab } from "../tournaments/slab.ts";
import { pagesOf } from "../tournaments/store/stored_results.ts";

/** Rounds in one piece of text. Larger pieces outlive the young generation, and cost more. */
const PIECE_ROUNDS = 1024;

/** How a run's rounds are written out. */
export interface ExportOptions {
  /** `"csv"` by default. */
  readonly format?: "csv" | "jsonl";
  /** True for the variant matchups, such as a deck without one card, in place of the others. */
  readonly variants?: boolean;
}

/** How one format spells a row. */
interface Dialect {
  /** What comes before each column's value. */
  leads(names: readonly string[]): string[];
  cell(value: Json | undefined): string;
  readonly end: string;
}

const CSV: Dialect = {
  leads: (names) => names.map((_, index) => index > 0 ? "," : ""),
  cell(value): string {
    if (value === undefined || value === null) return "";
    if (typeof value === "number") return String(value);
    const text = typeof value === "string" ? value : JSON.stringify(value);
    // Some spreadsheets split on semicolons or tabs, and would find a formula after one.
    return stringify([[text]], { escape_formulas: true, quoted_match: /[;\t\r]/, eof: false });
  },
  end: "\n",
};

const JSON_LINES: Dialect = {
  leads: (names) => names.map((name, index) => `${index > 0 ? "," : "{"}${JSON.stringify(name)}:`),
  cell: (value) => JSON.stringify(value ?? null),
  end: "}\n",
};

/** Every round of a run, a row to a round, in pieces of text that are made as they are asked for. */
export function* exportRounds(run: Results, options: ExportOptions = {}): Generator<string> {
  const { plan } = run;
  const dialect = options.format === "jsonl" ? JSON_LINES : CSV;
  const matchups = options.variants ? plan.variants : plan.matchups;
  const names = columnNames(plan, options.variants ?? false);
  if (dialect === CSV) {
    const texts = matchups.map((matchup) => [labelsOf(plan, matchup), run.faults(matchup)]);
    // Excel reads a file as UTF-8 only if it starts with this mark, which other readers may trip on.
    const mark = /\P{ASCII}/u.test(JSON.stringify([names, texts])) ? "\ufeff" : "";
    yield `${mark}${names.map(CSV.cell)}\n`;
  }
  for (const matchup of matchups) yield* rowsOf(run, matchup, dialect, dialect.leads(names));
}

function* rowsOf(
  run: Results,
  matchup: Matchup,
  { cell, end }: Dialect,
  leads: readonly string[],
): Generator<string> {
  const spell = (values: readonly (Json | undefined)[], from: number): string =>
    values.map((value, index) => leads.at(from + index) + cell(value)).join("");
  const labels = labelsOf(run.plan, matchup);
  const start = spell(labels, 0) + leads[labels.length];
  const valueLeads = leads.slice(labels.length + 1);
  const unmeasured = cell(undefined);

  const ending = (side?: number, ...fault: string[]): string =>
    spell([run.plan.arena.sides[side ?? NaN], fault[0], fault[1], fault[2]], -4) + end;
  const faults = new Map(
    run.faults(matchup).map((fault) => [
      fault.round,
      ending(fault.side, fault.kind, matchup.seats[fault.seat]?.name, fault.cause),
    ]),
  );
  const sound = ending();
  const withdrawn = ending(run.withdrawal(matchup)?.side, "withdrawn");

  const slab = new Slab();
  for (const page of pagesOf({ first: 0, count: run.plan.rounds })) {
    const { metrics, payoffs, forfeits } = run.read(
      matchup,
      page.first,
      page.count,
      slab.recycle(),
    );
    const columns = [...metrics, ...payoffs].map((column) => slab.doubles(column));
    for (const { first, count } of pagesOf({ first: 0, count: page.count }, PIECE_ROUNDS)) {
      let text = "";
      for (let row = first; row < first + count; row++) {
        const round = page.first + row;
        text += start + round;
        for (let index = 0; index < columns.length; index++) {
          const value = columns[index][row];
          text += valueLeads[index] + (Number.isNaN(value) ? unmeasured : value);
        }
        text += forfeits?.[row] ? faults.get(round) ?? withdrawn : sound;
      }
      yield text;
    }
  }
}

/** The values of the columns before `round`, which a matchup's rows share. */
function labelsOf({ arena, vary }: Plan, matchup: Matchup | Variant): (Json | undefined)[] {
  return [
    ...arena.sides.map((side) => matchup.entrants[side]),
    ..."label" in matchup ? [matchup.label, arena.sides[matchup.side]] : [],
    ...Object.keys(vary).map((key) => matchup.vary[key]),
    ...Object.keys(arena.derived).map((key) => matchup.derived[key]),
  ];
}

/** A name that two columns would share is given its group's, as in `vary.time` and `metric.time`. */
function columnNames({ arena, vary }: Plan, variants: boolean): string[] {
  const groups: [prefix: string, names: readonly string[]][] = [
    ["side.", arena.sides],
    ["", variants ? ["variant", "variant.side"] : []],
    ["vary.", Object.keys(vary)],
    ["derived.", Object.keys(arena.derived)],
    ["", ["round"]],
    ["metric.", Object.keys(arena.metrics)],
    ["", arena.sides.map((side) => `payoff.${side}`)],
    ["", ["forfeit", "fault", "fault.seat", "fault.cause"]],
  ];
  const all = groups.flatMap(([, names]) => names);
  const isShared = (name: string): boolean => all.indexOf(name) !== all.lastIndexOf(name);
  return groups.flatMap(([prefix, names]) =>
    names.map((name) => isShared(name) ? prefix + name : name)
  );
}
