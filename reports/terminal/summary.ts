import { printable } from "../../arenas/files/nearest.ts";
import { Cube, measureOf } from "../../tournaments/statistics/cube.ts";
import { UNMEASURED } from "../../tournaments/statistics/intervals.ts";
import type { Measured, Standings, Summary } from "../../tournaments/statistics/summary.ts";
import {
  capitalized,
  countOf,
  formatEstimate,
  formatInterval,
  formatMean,
  meanLabel,
  metricOf,
  PAYOFF,
  playerSide,
  type Scale,
} from "../../tournaments/statistics/wording.ts";
import { rowsOf, standingsTable } from "../standings_table.ts";
import { type Cell, textTable } from "./table.ts";
import { paragraph, styled, terminalOf, type TerminalOptions, widthOf } from "./text.ts";

type Terminal = Required<TerminalOptions>;

/** A longer grid is left to the report. */
const MOST_GRID_ROWS = 24;
const ROLE_STYLES = { main: "bold", aside: "dim" } as const;

/** A run as the terminal shows it: the standings, the main tables, then findings and flags. */
export function summaryText(summary: Summary, options?: TerminalOptions): string {
  const terminal = terminalOf(options);
  const { arena, matchups, rounds, seed } = summary;
  const cube = new Cube(summary);
  const title = `${capitalized(arena.name)}: ${countOf(matchups.length, "matchup")} of ${
    countOf(rounds, "round")
  }, seed ${seed}`;
  const contested = summary.standings.filter(({ rows }) => rows.length > 1);
  return [
    heading(title, terminal),
    ...contested.map((standings) => standingsText(summary, standings, terminal)),
    matchups.length === 1 ? metricsText(summary, terminal) : "",
    ...summary.dimensions.map((_, dimension) => variedText(summary, cube, dimension, terminal)),
    stagesText(summary, cube, terminal),
    ...meetingsText(summary, cube, terminal),
    [
      heading("Findings", terminal),
      ...summary.findings.map((text) => paragraph(text, terminal.width, "  - ")),
      ...summary.flags.map(({ text }) =>
        styled(paragraph(text, terminal.width, "  ! "), "yellow", terminal.color)
      ),
    ].join("\n"),
  ].filter(Boolean).join("\n\n");
}

function heading(text: string, { color }: Terminal): string {
  return styled(printable(text), "bold", color);
}

function standingsText(summary: Summary, standings: Standings, terminal: Terminal): string {
  const { title, columns, notes } = standingsTable(summary, standings);
  const styledColumns = columns.map(({ cells, role }) => ({
    cells: cells.map((text): Cell => ({ text, style: role && ROLE_STYLES[role] })),
  }));
  return [
    heading(title, terminal),
    textTable(columns.map((column) => column.heading), rowsOf(styledColumns), {
      color: terminal.color,
      align: columns.map(({ align }) => align),
    }),
    ...notes.map((note) => styled(paragraph(note, terminal.width, "  "), "dim", terminal.color)),
  ].join("\n");
}

/** Every metric of a run's only matchup. */
function metricsText({ arena, matchups: [{ metrics }] }: Summary, { color }: Terminal): string {
  const rows = Object.entries(arena.metrics).map(([name, metric]): Cell[] => [
    metric.label,
    { text: formatMean(metrics[name], metric), style: "bold" },
    { text: formatInterval(metrics[name], metric), style: "dim" },
  ]);
  return textTable(["metric", "mean", "95% interval"], rows, {
    color,
    align: ["left", "right", "right"],
  });
}

/** The headline metric at each value of a varied rule, for each of the player's entrants. */
function variedText(summary: Summary, cube: Cube, dimension: number, terminal: Terminal): string {
  const { arena, dimensions, headline } = summary;
  const { name, kind, labels } = dimensions[dimension];
  if (kind !== "vary" || labels.length < 2) return "";
  const list = arena.roundRobin ? 0 : playerSide(arena);
  const entrants = dimensions[list].labels;
  const metric = metricOf(arena, headline);
  const figures = labels.map((_, value) =>
    entrants.map((_, entrant) => {
      const where = dimensions.map((_, at) => at === list ? entrant : null).with(dimension, value);
      return measureOf(cube.get(where)!, headline, list);
    })
  );
  const title = `${capitalized(meanLabel(metric))} by ${name}`;
  return gridText(title, [name, ...entrants], { labels, figures, scale: metric }, terminal);
}

function stagesText(summary: Summary, cube: Cube, terminal: Terminal): string {
  const { name, labels: entrants } = summary.dimensions[playerSide(summary.arena)];
  const stages = entrants.map((entrant) => cube.at({ [name]: entrant })!.stages ?? []);
  if (stages[0].length === 0) return "";
  return gridText("Each stage's clear rate, among the rounds that reached it", [
    "stage",
    ...entrants,
  ], {
    labels: stages[0].map((_, stage) => String(stage + 1)),
    figures: stages[0].map((_, stage) => stages.map((own) => own[stage].cleared)),
    scale: PAYOFF,
  }, terminal);
}

/** A round robin's win rates by equipment, or else by entrant. */
function meetingsText(summary: Summary, cube: Cube, terminal: Terminal): string[] {
  const { roundRobin, dimensions } = summary;
  if (!roundRobin) return [];
  const text = (name: string, labels: Grid["labels"], figures: Grid["figures"]): string =>
    gridText(`Win rate by ${name}, row against column`, [name, ...labels, "overall"], {
      labels,
      figures,
      scale: PAYOFF,
    }, terminal);
  if (roundRobin.equipment.length > 0) {
    return roundRobin.equipment.map(({ name, labels, overall, matrix }) =>
      text(name, labels, matrix.map((row, at) => [...row, overall[at]]))
    );
  }
  const { labels } = dimensions[0];
  const payoff = (...seats: (number | null)[]): Measured =>
    cube.get(dimensions.map((_, at) => seats[at] ?? null))?.payoffs[0] ?? UNMEASURED;
  const figures = labels.map((_, own) =>
    [...labels.keys(), null].map((other) => payoff(own, other))
  );
  return labels.length > 2 ? [text("entrant", labels, figures)] : [];
}

interface Grid {
  readonly labels: readonly string[];
  readonly figures: readonly (readonly Measured[])[];
  readonly scale: Scale;
}

/** Figures with their intervals if those fit, or else without; nothing if it is still too large. */
function gridText(title: string, header: string[], grid: Grid, terminal: Terminal): string {
  const { labels, figures, scale } = grid;
  if (labels.length > MOST_GRID_ROWS) return "";
  const align = header.map((_, column) => column === 0 ? "left" : "right");
  for (const format of [formatEstimate, formatMean]) {
    const rows = figures.map((row, at) => [labels[at], ...row.map((one) => format(one, scale))]);
    if (textTable(header, rows).split("\n").some((line) => widthOf(line) > terminal.width)) {
      continue;
    }
    const table = textTable(header, rows, { color: terminal.color, align });
    return `${heading(title, terminal)}\n${table}`;
  }
  return "";
}
