import { Buffer } from "node:buffer";
import { join } from "node:path";
import { Document, isScalar, visit } from "yaml";
import { InputError } from "../../arenas/errors.ts";
import type { Plan } from "../../tournaments/plan.ts";
import type { Results } from "../../tournaments/results.ts";
import type { Figures, RunChanges, Summary } from "../../tournaments/statistics/summary.ts";
import { describeMatchup } from "../../tournaments/statistics/wording.ts";
import { commandText } from "../command_text.ts";
import { methodsParagraph } from "../paper/methods.ts";
import { standingsLatex, standingsMarkdown } from "../paper/tables.ts";
import script from "../tournament/bundle.js" with { type: "text" };
import styles from "../replay/player.css" with { type: "text" };
import type { Watched } from "../replay/watch.ts";
import { titleOf } from "../tournament/title.ts";
import type { ReplayData, ReportData } from "./data.ts";
import { chooseReplays, packReplays } from "./replays.ts";
import { renderPage, writePage } from "./shell.ts";
import { totalsOf } from "./totals.ts";

/** Replays fill what the figures leave of a size that can be mailed. The libraries come on top. */
const DATA_BYTES = { least: 1_580_000, perMatchup: 10_000, most: 9_000_000 };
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
    experiment: yamlOf(plan.experiment),
    command: commandText(plan.command),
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
  const room = Math.max(LEAST_REPLAY_BYTES, allowed - Buffer.byteLength(JSON.stringify(figures)));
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

/** Writes the report's replay viewer as a page of its own, for one round or two side by side. */
export async function writeReplayPage(
  { arena, seed, entrants }: Plan,
  rounds: readonly Watched[],
  file: string,
): Promise<string> {
  if (rounds.some(({ film }) => film.stages === 0)) {
    throw new InputError("nothing of this round was drawn, so there is no page to write", {
      hint: 'An arena draws with "record". Without --page, the result is printed.',
    });
  }
  const shown = rounds.map((watched) => {
    const { entrants, vary, seats } = watched.matchup;
    return { matchup: { entrants, vary, seats }, replays: packReplays(arena, [watched]) };
  });
  const data: ReplayData = { kind: "replay", arena, seed, entrants, shown };
  const title = `Replay: ${describeMatchup(shown[0].matchup)}`;
  return await writePage(file, renderPage({ title, findings: [], data, script, styles }));
}

/** Curves are most of a summary's size, and need few digits. The page draws one of the two. */
function slim<Some extends Figures>(figures: Some): Some {
  if (!figures.spread) return figures;
  const rounded = (shares: readonly number[]) => shares.map((p) => Math.round(p * 1e4) / 1e4);
  const { shares, survival } = figures.spread;
  const curves = survival
    ? { shares: [], survival: rounded(survival) }
    : { shares: rounded(shares) };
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

/** With short lists on one line, as people write them. */
function yamlOf(experiment: Plan["experiment"]): string {
  const document = new Document(experiment, { aliasDuplicateObjects: false });
  visit(document, { Seq: (_, list) => void (list.flow = list.items.every(isScalar)) });
  return document.toString({ lineWidth: 100, flowCollectionPadding: false });
}
