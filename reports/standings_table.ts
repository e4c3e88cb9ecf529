import type { Standing, Standings, Summary } from "../tournaments/statistics/summary.ts";
import {
  formatInterval,
  formatMean,
  formatNumber,
  formatValue,
  meanLabel,
  metricOf,
  NO_FIGURE,
  PAYOFF,
} from "../tournaments/statistics/wording.ts";

/** One column of a table, as text. */
export interface TextColumn {
  readonly heading: string;
  readonly align: "left" | "right";
  /** `main` is what the table is about, and `aside` only qualifies it. */
  readonly role?: "main" | "aside";
  readonly cells: readonly string[];
}

/** Standings as every text format shows them. Names are users' text, not yet escaped. */
export interface StandingsTable {
  readonly title: string;
  readonly columns: readonly TextColumn[];
  /** Sentences that explain its signs. */
  readonly notes: readonly string[];
}

/** Lays out one list's standings, leaving out the columns that have nothing to say. */
export function standingsTable({ arena }: Summary, standings: Standings): StandingsTable {
  const { list, rows, better } = standings;
  const metric = metricOf(arena, standings.metric);
  const column = (
    heading: string,
    cell: (row: Standing) => string | false | undefined,
    { align = "right", role }: Partial<TextColumn> = {},
  ): TextColumn[] => {
    const cells = rows.map((row) => cell(row) || "");
    return cells.some(Boolean) ? [{ heading, align, role, cells }] : [];
  };
  const all = arena.roundRobin ? [] : arena.presentation.outcomes ?? [];
  // The ranking counts forfeits as wins and losses, so its outcome in play is then another figure.
  const split = all.length > 0 && rows.some(({ forfeited }) => forfeited > 0);
  const outcomes = all.filter((name) => split || name !== standings.metric);
  const showsNash = arena.roundRobin !== undefined && rows.length > 2 && rows[0].nash;
  const columns = [
    column("#", ({ place }) => rows.length > 1 && place),
    column(list, ({ entrant }) => entrant, { align: "left" }),
    column("share", ({ weight }) => weight !== undefined && formatValue(weight, PAYOFF)),
    column(meanLabel(metric), ({ score }) => formatMean(score, metric), { role: "main" }),
    column("95% interval", ({ score }) => formatInterval(score, metric), { role: "aside" }),
    ...outcomes.map((name) =>
      column(
        name === standings.metric ? "in play" : arena.metrics[name].label,
        (row) => Object.hasOwn(row.outcomes, name) && formatValue(row.outcomes[name], PAYOFF),
      )
    ),
    column("forfeited", ({ forfeited }) => split && formatValue(forfeited, PAYOFF)),
    column("Elo", ({ rating }) => rating && rating.mean.toFixed(0)),
    column("±", ({ rating }) => rating && marginOf(rating), { role: "aside" }),
    ...(showsNash
      ? [
        column("Nash weight", ({ nash }) => nash && formatNumber(nash.weight, 2)),
        column("Nash average", ({ nash }) => nash && formatValue(nash.average, PAYOFF)),
      ]
      : []),
    column("faults", ({ faults }) => faults > 0 && formatNumber(faults)),
    column("forfeits", ({ forfeits }) => !split && forfeits > 0 && formatNumber(forfeits)),
    column("unequal terms", ({ marks }) => marks.join(", "), { align: "left" }),
  ].flat();
  const tied = rows.some(({ places, unplaced }) => !unplaced && places[0] !== places[1]);
  return {
    title: `Standings for ${list}, by ${meanLabel(metric)} (${better} is better)`,
    columns,
    notes: [
      ...tied ? ["A shared place or a range is a tie: these rounds do not settle that order."] : [],
      ...split ? [forfeitNote(meanLabel(metric), all.includes(standings.metric))] : [],
      ...showsNash
        ? ["Nash figures have no interval, and weights swing where entrants are close."]
        : [],
    ],
  };
}

/** The cells of some columns, row by row. */
export function rowsOf<Value>(columns: readonly { readonly cells: readonly Value[] }[]): Value[][] {
  return columns[0].cells.map((_, row) => columns.map(({ cells }) => cells[row]));
}

function forfeitNote(ranked: string, isOutcome: boolean): string {
  return `Rates are shares of all rounds, those forfeited by either side too. The ${ranked} counts ` +
    `a forfeit as the offender's loss${
      isOutcome ? '; "in play" is its part from rounds played out' : ""
    }.`;
}

function marginOf({ mean, high }: NonNullable<Standing["rating"]>): string {
  return high === null ? NO_FIGURE : String(Math.ceil(high - mean));
}
