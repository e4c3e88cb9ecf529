import { printable } from "../../arenas/files/nearest.ts";
import type { Summary } from "../../tournaments/statistics/summary.ts";
import { rowsOf, type StandingsTable, standingsTable } from "../standings_table.ts";

const LATEX_SIGNS: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': "\\texttt{\\char34}",
  "`": "\\textasciigrave{}",
  "'": "\\textquotesingle{}",
  "±": "$\\pm$",
  "–": "--",
  // At the start of a row, these would be read as part of the line break before it.
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
};

/** The standings of every list, as GitHub-flavoured Markdown tables. */
export function standingsMarkdown(summary: Summary): string {
  return tablesOf(summary).map(({ title, columns, notes }) => {
    const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
    return [
      `**${markdownText(title)}**\n`,
      line(columns.map(({ heading }) => markdownText(heading))),
      line(columns.map(({ align }) => align === "right" ? "---:" : ":---")),
      ...rowsOf(columns).map((row) => line(row.map(markdownText))),
      ...notes.map((note) => `\n${markdownText(note)}`),
      "",
    ].join("\n");
  }).join("\n");
}

/** The standings of every list, as LaTeX tables that need no package. */
export function standingsLatex(summary: Summary): string {
  return tablesOf(summary).map(({ title, columns, notes }) => {
    const line = (cells: readonly string[]): string =>
      `    ${cells.map(latexText).join(" & ")} \\\\`;
    return [
      "\\begin{table}",
      "  \\centering",
      `  \\caption{${latexText([`${title}.`, ...notes].join(" "))}}`,
      `  \\begin{tabular}{${columns.map(({ align }) => align[0]).join("")}}`,
      "    \\hline",
      line(columns.map(({ heading }) => heading)),
      "    \\hline",
      ...rowsOf(columns).map(line),
      "    \\hline",
      "  \\end{tabular}",
      "\\end{table}",
      "",
    ].join("\n");
  }).join("\n");
}

function tablesOf(summary: Summary): StandingsTable[] {
  return summary.standings.map((standings) => standingsTable(summary, standings));
}

/** The colon, the at sign and the dot of "www." are escaped because they would make a link. */
function markdownText(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~$:@]|(?<=www)\./gi, "\\$&");
}

function latexText(text: string): string {
  return printable(text).replace(
    /[\\^~<>|"`'±–[\]*{}$&#_%]|-(?=-)/g,
    (sign) => sign === "-" ? "-{}" : LATEX_SIGNS[sign] ?? `\\${sign}`,
  );
}
