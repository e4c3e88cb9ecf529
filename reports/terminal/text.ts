import { printable } from "../../arenas/files/nearest.ts";

/** How text for a terminal is laid out. */
export interface TerminalOptions {
  /** By default, true if standard output is a terminal and `NO_COLOR` is not set. */
  readonly color?: boolean;
  /** In columns. By default the terminal's, or 100. */
  readonly width?: number;
}

const STYLES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39] };

/** A way to make text stand out. */
export type Style = keyof typeof STYLES;

const WIDEST_PROSE = 100;
const PLAIN = /^[ -~±–…]*$/;
const WIDE =
  /^[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]|\ufe0f/u;

/** Fills in the options from standard output. */
export function terminalOf({ color, width }: TerminalOptions = {}): Required<TerminalOptions> {
  const attached = Deno.stdout.isTerminal();
  return {
    color: color ?? (attached && !Deno.noColor),
    width: width ?? ((attached && Deno.consoleSize().columns) || WIDEST_PROSE),
  };
}

/** Text in a style, if there is one and colour is on. */
export function styled(text: string, style: Style | undefined, color: boolean | undefined): string {
  return color && style && text
    ? `\x1b[${STYLES[style][0]}m${text}\x1b[${STYLES[style][1]}m`
    : text;
}

/** How many columns printable text takes: two for each East Asian character or emoji. */
export function widthOf(text: string): number {
  if (PLAIN.test(text)) return text.length;
  let width = 0;
  for (const { segment } of new Intl.Segmenter().segment(text)) width += WIDE.test(segment) ? 2 : 1;
  return width;
}

/** Text that may hold a user's, made printable and broken into lines that hang after `lead`. */
export function paragraph(text: string, width: number, lead: string = ""): string {
  const room = Math.min(width, WIDEST_PROSE) - lead.length;
  const lines: string[] = [];
  for (const word of printable(text).split(" ")) {
    const longer = lines.length > 0 && `${lines.at(-1)} ${word}`;
    if (longer && widthOf(longer) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lead + lines.join(`\n${" ".repeat(lead.length)}`);
}
