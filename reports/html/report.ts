import { join } from "node:path";
import { stringify } from "yaml";
import type { Plan } from "../../tournaments/plan.ts";
import type { Results } from "../../tournaments/results.ts";
import type { Figures, RunChanges, Summary } from "../../tournaments/statistics/summary.ts";
import { methodsParagraph } from "../paper/methods.ts";
import { standingsLatex, standingsMarkdown } from "../paper/tables.ts";
import script from "../tournament/bundle.js" with { type: "text" };
import styles from "../replay/player.css" with { type: "text" };
import { titleOf } from "../tournament/title.ts";
import type { ReplayData, ReportData } from "./data.ts";
import { chooseReplays } from "./replays.ts";
import { renderPage, writePage } from "./shell.ts";
import { totalsOf } from "./totals.ts";

/** Replays fill what the figures leave of a size that can be mailed. The libraries come on top. */
const DATA_BYTES = { least: 1_500_000, perMatchup: 10_000, most: 9_000_000 };
const LEAST_REPLAY_BYTES = 500_000;
/** Longer maps and scripts are named, and not shown. */
const LONGEST_SOURCE = 20_000;

/** What may be added to a report. */
export interface ReportOptions {
  /** What `compareRuns` made of an earlier run and this one. */
  readonly changes?: RunChanges;
}

/** The report on a run: one HTML file that needs no network. */
export function renderReport(
  results: Results,
  summary: Summary,
  { changes }: ReportOptions = {},
): string {
  const { plan } = results;
  const figures = {
    kind: "report" as const,
    summary: { ...summary, matchups: summary.matchups.map(slim), pools: summary.pools.map(slim) },
    changes,
    entrants: plan.entrants,
    ...seatingsOf(plan),
    ...totalsOf(results),
    experiment: stringify(plan.experiment, { aliasDuplicateObjects: false }),
    command: plan.command.map(shellWord).join(" "),
    sources: plan.sources.map(({ name, text }) => ({
      name,
      text: text.length > LONGEST_SOURCE ? "(Too long to show. The run's store has it.)" : text,
    })),
    paper: {
      methods: methodsParagraph(summary),
      markdown: standingsMarkdown(summary),
      latex: standingsLatex(summary),
    },
  };
  const { least, perMatchup, most } = DATA_BYTES;
  const allowed = Math.min(most, Math.max(least, perMatchup * plan.matchups.length));
  const room = Math.max(LEAST_REPLAY_BYTES, allowed - JSON.stringify(figures).length);
  const data: ReportData = { ...figures, ...chooseReplays(results, summary, room) };
  const findings = [...changes?.findings ?? [], ...summary.findings];
  return renderPage({ title: titleOf(summary), findings, data, script, styles });
}

/** Writes `report.html` in `folder`, and returns its path. */
export async function writeReport(
  results: Results,
  summary: Summary,
  folder: string,
  options?: ReportOptions,
): Promise<string> {
  return await writePage(join(folder, "report.html"), renderReport(results, summary, options));
}

/** The report's replay viewer, as a page of its own. */
export function renderReplayPage(title: string, data: ReplayData): string {
  return renderPage({ title, findings: [], data, script, styles });
}

/** Curves are most of a summary's size, and need few digits. */
function slim<Some extends Figures>(figures: Some): Some {
  if (!figures.spread) return figures;
  const rounded = (shares: readonly number[]) => shares.map((p) => Math.round(p * 1e4) / 1e4);
  const { shares, survival } = figures.spread;
  const curves = { shares: rounded(shares), survival: survival && rounded(survival) };
  return { ...figures, spread: { ...figures.spread, ...curves } };
}

function seatingsOf({ matchups }: Plan): Pick<ReportData, "seatings" | "seatingOf"> {
  const texts = matchups.map(({ seats }) => JSON.stringify(seats));
  const indexes = new Map([...new Set(texts)].map((text, index) => [text, index]));
  return {
    seatings: [...indexes.keys()].map((text) => JSON.parse(text)),
    seatingOf: texts.map((text) => indexes.get(text)!),
  };
}

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
