import { printable } from "../../arenas/files/nearest.ts";
import { type Style, styled, type TerminalOptions, widthOf } from "./text.ts";

/** A cell's text, which may be a user's. */
export type Cell = string | { readonly text: string; readonly style?: Style };

/** How `textTable` lays out its columns. */
export interface TableOptions extends Pick<TerminalOptions, "color"> {
  /** For each column; to the left if not given. */
  readonly align?: readonly ("left" | "right")[];
  readonly indent?: string;
}

/** Rows under a header, in aligned columns. */
export function textTable(
  header: readonly string[],
  rows: readonly (readonly Cell[])[],
  { color, align = [], indent = "  " }: TableOptions = {},
): string {
  const cells = [header.map((text): Cell => ({ text, style: "dim" })), ...rows].map((row) =>
    row.map((cell) => {
      const { text, style } = typeof cell === "string" ? { text: cell, style: undefined } : cell;
      const shown = printable(text);
      return { text: shown, style, width: widthOf(shown) };
    })
  );
  const widths = header.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.width ?? 0), 0)
  );
  return cells.map((row) => {
    const padded = row.map(({ text, style, width }, column) => {
      const gap = " ".repeat(widths[column] - width);
      const shown = styled(text, style, color);
      return align[column] === "right" ? gap + shown : shown + gap;
    });
    return (indent + padded.join("  ")).trimEnd();
  }).join("\n");
}
