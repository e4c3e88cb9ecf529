import { printable } from "../../arenas/files/nearest.ts";
import type { Measured } from "../../tournaments/statistics/summary.ts";
import { formatEstimate, formatNumber, formatValue } from "../../tournaments/statistics/wording.ts";
import { speedText, speedWords, targetText, valuesText } from "../../tournaments/tuning/phrases.ts";
import type { Figure, LevelResult, Verdict } from "../../tournaments/tuning/tuning.ts";
import type { TuneOutcome } from "../tune_experiment.ts";
import { type Cell, textTable } from "./table.ts";
import { paragraph, type Style, styled, terminalOf, type TerminalOptions } from "./text.ts";

type Fit = TuneOutcome["fits"][number];
type Terminal = Required<TerminalOptions>;

const STYLES: Record<Verdict, Style> = { reached: "green", missed: "red", undecided: "yellow" };

/** What `skirmish tune` prints, with no final newline. */
export function tuningText(outcome: TuneOutcome, options?: TerminalOptions): string {
  const terminal = terminalOf(options);
  const { fits, addedRules, rounds, reused, report } = outcome;
  const added = valuesText(
    Object.fromEntries(addedRules.map(({ name, value }) => [name, value])),
    5,
  );
  const files = fits.flatMap(({ name, files: { tuned, free, player } }) =>
    Object.entries({
      "Tuned experiment": tuned,
      [`With free ${speedWords(outcome.speed).many}`]: free,
      "Player": player,
    })
      .filter(([, path]) => path !== undefined)
      .map(([kind, path]) => `${kind}: ${path}${fits.length > 1 ? ` (${name})` : ""}`)
  );
  const closing = [
    ...added ? [`Rules that the original game does not have: ${added}.`] : [],
    `It took ${formatNumber(rounds)} rounds` +
    (reused > 0 ? `, of which ${formatNumber(reused)} were found in the store.` : "."),
  ].map((line) => paragraph(line, terminal.width));
  const paths = [...files, ...report ? [`Report: ${report}`] : []].map(printable);
  return [
    ...fits.flatMap((fit) => fitText(outcome, fit, terminal)),
    ...fits.length > 1 ? speedTable(outcome, terminal) : [],
    [...closing, ...paths].join("\n"),
  ].join("\n\n");
}

function fitText(outcome: TuneOutcome, fit: Fit, terminal: Terminal): string[] {
  const { width, color } = terminal;
  const heading = [
    styled(paragraph(`${outcome.arena}: ${fit.name}`, width), "bold", color),
    styled(paragraph(fit.headline, width), STYLES[fit.verdict], color),
    ...fit.reasons.map((reason) => paragraph(reason, width, "  - ")),
  ].join("\n");
  const whole = fit.wholeGame && formatEstimate(fit.wholeGame, { kind: "rate" });
  const remarks = [...whole ? [`The whole game is won ${whole} of the time.`] : [], ...fit.remarks];
  return [
    heading,
    ...fit.levels.length > 0 ? [valueTable(fit, terminal), levelTable(outcome, fit, terminal)] : [],
    ...fit.otherPlayers.length > 0 ? [playerTable(outcome, fit, terminal)] : [],
    ...remarks.length > 0 ? [remarks.map((text) => paragraph(text, width)).join("\n")] : [],
  ];
}

function valueTable({ values }: Fit, { color }: Terminal): string {
  const rows = values.map(({ name, value, low, high, before }): Cell[] => [
    name,
    { text: String(value), style: "bold" },
    `${low} to ${high}`,
    String(before),
  ]);
  const align = ["left", "right", "left", "right"] as const;
  return textTable(["", "fitted", "95% interval", "before"], rows, { color, align });
}

function levelTable(
  { metric, calibration, speed }: TuneOutcome,
  fit: Fit,
  { color }: Terminal,
): string {
  const { one } = speedWords(speed);
  const columns: [string, (level: LevelResult) => Cell][] = [
    ["", ({ label }) => label],
    [calibration ? "observed" : "target", ({ target }) => targetText(target, metric)],
    ["before", ({ before }) => formatValue(before.value, metric)],
    [one, ({ speed }) => speed === undefined ? "" : speedText(speed)],
    [metric.label, (level) => formatEstimate(measuredOf(level), metric)],
    ["", ({ verdict }) => ({ text: verdict, style: STYLES[verdict] })],
    [`free ${one}`, ({ free }) => free ? speedText(free.speed) : ""],
    ["gives", ({ free }) => free?.measured ? formatValue(free.measured.value, metric) : ""],
  ];
  const shown = columns.filter(([, cell]) => fit.levels.some((level) => cell(level) !== ""));
  return textTable(
    shown.map(([heading]) => heading),
    fit.levels.map((level) => shown.map(([, cell]) => cell(level))),
    { color, align: shown.map(([heading]) => heading ? "right" : "left") },
  );
}

function playerTable({ metric }: TuneOutcome, fit: Fit, { color }: Terminal): string {
  return textTable(
    ["under", ...fit.otherPlayers],
    fit.levels.map(({ label, others }) => [
      label,
      ...others.map((figure) => formatEstimate(measuredOf(figure), metric)),
    ]),
    { color, align: ["left", ...fit.otherPlayers.map(() => "right" as const)] },
  );
}

/** Every fit's speeds side by side. */
function speedTable({ fits, speed }: TuneOutcome, { color }: Terminal): string[] {
  const timed = fits.filter(({ levels }) => levels[0]?.speed !== undefined);
  if (timed.length === 0) return [];
  const labels = timed[0].levels.map(({ level }) => level === undefined ? "" : `level ${level}`);
  const rows = timed.map(({ name, levels, verdict }): Cell[] => [
    name,
    ...levels.map(({ speed }) => speed === undefined ? "" : speedText(speed)),
    { text: verdict, style: STYLES[verdict] },
  ]);
  return [textTable([speed?.label ?? "speed", ...labels, ""], rows, { color })];
}

function measuredOf({ value, low, high }: Figure): Measured {
  return { mean: value, low, high } as Measured;
}
