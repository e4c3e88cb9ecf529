import type { VNode } from "preact";
import type { Standing, Standings } from "../../tournaments/statistics/summary.ts";
import { capitalized, metricOf } from "../../tournaments/statistics/wording.ts";
import { Figure } from "../page/figure.tsx";
import { Marked } from "../page/legend.tsx";
import type { BarPlot, Colour, IntervalPlot } from "../page/plot.ts";
import { type Cell, cellsOf, type Column, columnsOf, type Sheet } from "../page/sheet.ts";
import { TableFigure } from "../page/table.tsx";
import { type Exploring, sentences } from "./exploration.ts";

const SHARE = { label: "share of rounds", kind: "rate" } as const;
const COUNT = { label: "count", kind: "count" } as const;
/** For the outcomes between the player's best and its worst. */
const MIDDLE_COLOURS: readonly Colour[] = ["prize", "item", "ink"];

/** The longest first. A list of one has no order, so it is shown only if none has more. */
function rankedLists(standings: readonly Standings[]): readonly Standings[] {
  const ranked = standings.filter(({ rows }) => rows.length > 1)
    .sort((a, b) => b.rows.length - a.rows.length);
  return ranked.length > 0 ? ranked : standings.slice(0, 1);
}

export function StandingsSection({ at }: Exploring): VNode {
  const lists = rankedLists(at.summary.standings);
  return (
    <>{lists.map((standings) => <List key={standings.list} at={at} standings={standings} />)}</>
  );
}

function List({ at, standings }: Exploring & { standings: Standings }): VNode {
  const { arena } = at.summary;
  const { list, rows, better, metric } = standings;
  const measure = metricOf(arena, metric);
  const colourOf = ({ entrant }: Standing): Colour => at.report.colours.of(list, entrant);
  const scores: IntervalPlot = {
    kind: "intervals",
    of: list,
    measure,
    rows: rows.map((row) => ({ name: row.entrant, colour: colourOf(row), ...row.score })),
    reference: arena.roundRobin && metric === "payoff" ? 0.5 : undefined,
  };
  // A round robin's outcomes are those of the seats, which every entrant takes in turn.
  const names = arena.roundRobin ? [] : arena.presentation.outcomes ?? [];
  const forfeits = rows.some(({ forfeited }) => forfeited > 0);
  const outcomes: BarPlot = {
    kind: "bars",
    of: list,
    measure: SHARE,
    parts: [
      ...names.map((name, index): BarPlot["parts"][number] => ({
        name: arena.metrics[name].label,
        colour: index === 0
          ? "good"
          : index === names.length - 1
          ? "danger"
          : MIDDLE_COLOURS[index - 1] ?? index,
      })),
      ...forfeits ? [{ name: "forfeited", colour: names.length }] : [],
    ],
    rows: rows.map((row) => ({
      name: row.entrant,
      values: [
        ...names.map((name) => row.outcomes[name] ?? null),
        ...forfeits ? [row.forfeited] : [],
      ],
    })),
  };
  const shared = rows.some(({ places: [best, worst], unplaced }) => !unplaced && best !== worst);
  return (
    <>
      <div class="columns">
        <Figure
          title={`${capitalized(list)}: ranking`}
          note={`Best first: a ${better} ${measure.label} is better. Bars are 95% intervals.`}
          plot={scores}
        />
        {names.length > 0 && (
          <Figure
            title={`${capitalized(list)}: how rounds end`}
            plot={outcomes}
            note={forfeits && "The ranking counts a forfeited round as the offender's loss."}
          />
        )}
      </div>
      <TableFigure
        title={`${capitalized(list)}: standings`}
        sheet={sheetOf(standings, scores)}
        present={(row, column) =>
          column === 0
            ? rows[row].place
            : column === 1
            ? <Marked name={rows[row].entrant} colour={colourOf(rows[row])} />
            : undefined}
        note={sentences(
          shared && "Entrants that the paired differences cannot tell apart share their places.",
          rows.some(({ rating }) => rating) &&
            "Ratings are Bradley-Terry on the Elo scale, and average 1,500.",
          rows.some(({ nash }) => nash) &&
            "The Nash average is the payoff against the equilibrium mix, which duplicates cannot sway.",
          rows.some(({ forfeits }) => forfeits > 0) && "A forfeited round is the offender's loss.",
        )}
      />
    </>
  );
}

function sheetOf({ rows }: Standings, { of, measure }: IntervalPlot): Sheet {
  const percent = (label: string): Column => ({ label, measure: SHARE });
  const parts: [shown: (row: Standing) => unknown, Column[], (row: Standing) => Cell[]][] = [
    [
      () => true,
      [{ label: "place" }, { label: of }, ...columnsOf(measure)],
      (row) => [row.unplaced ? null : row.places[0], row.entrant, ...cellsOf(row.score)],
    ],
    [
      (row) => row.rating,
      ["rating", "rating low", "rating high"].map((label) => ({ label, measure: { label } })),
      (row) => cellsOf(row.rating ?? { mean: null }),
    ],
    [
      (row) => row.nash,
      [percent("Nash weight"), percent("Nash average")],
      ({ nash }) => [nash?.weight ?? null, nash?.average ?? null],
    ],
    [(row) => row.weight, [percent("audience")], (row) => [row.weight ?? null]],
    [
      (row) => row.faults + row.forfeits,
      [{ label: "faults", measure: COUNT }, { label: "forfeits", measure: COUNT }],
      (row) => [row.faults, row.forfeits],
    ],
    [(row) => row.marks.length, [{ label: "not on equal terms" }], (row) => [row.marks.join(", ")]],
  ];
  const shown = parts.filter(([test]) => rows.some(test));
  return {
    columns: shown.flatMap(([, columns]) => columns),
    rows: rows.map((row) => shown.flatMap(([, , cells]) => cells(row))),
  };
}
