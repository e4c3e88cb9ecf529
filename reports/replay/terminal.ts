import process from "node:process";
import { printable } from "../../arenas/files/nearest.ts";
import type { Tone } from "../../arenas/recorder.ts";
import type { Shown } from "../../tournaments/tracks/frame.ts";
import {
  paragraph,
  type Style,
  styled,
  terminalOf,
  type TerminalOptions,
  widthOf,
} from "../terminal/text.ts";
import type { Film } from "./film.ts";
import { describeNote, showReading } from "./result.ts";

type Seats = readonly { readonly name: string; readonly agent: string }[];

const STYLES: Partial<Record<Tone, Style>> = {
  wall: "dim",
  muted: "dim",
  prize: "yellow",
  danger: "red",
  good: "green",
};
const WIDEST_BOARD = 100;
const SKETCH_WIDTH = 60;
const FRAMES_A_SECOND = 20;

/** A board as rows of characters, which are about twice as tall as they are wide. */
class Raster {
  readonly rows: string[][];
  readonly #across: number;
  readonly #left: number;
  readonly #top: number;

  constructor({ board, figures }: ReturnType<Film["at"]>, columns: number) {
    const walled = figures.some(({ tone }) => tone === "wall");
    // A maze reads best with a row for each cell, and text needs all the room that there is.
    const most = figures.some(({ shape }) => shape === "text")
      ? Infinity
      : walled
      ? 2
      : SKETCH_WIDTH / board.width;
    this.#across = Math.min(most, Math.min(columns, WIDEST_BOARD) / board.width);
    this.#left = board.left;
    this.#top = board.top;
    const height = Math.max(1, Math.round(board.height * this.#across / 2));
    const width = Math.max(1, Math.round(board.width * this.#across));
    this.rows = Array.from({ length: height }, () => Array(width).fill(" "));
  }

  draw(figure: Shown, color: boolean): void {
    const { shape, x, y, width, height = width, tone, leads, faded, heading } = figure;
    const style = faded ? "dim" : leads ? "bold" : tone && STYLES[tone];
    const put = (column: number, row: number, character: string): void => {
      if (this.rows[row]?.[column] !== undefined) {
        this.rows[row][column] = styled(character, style, color);
      }
    };
    const glyph = glyphOf(figure);
    const [column, row] = this.#cellOf(x, y).map((place) => Math.ceil(place) - 1);
    if (shape === "text") {
      const cells = [...printable(figure.text ?? "")]
        .flatMap((character) => widthOf(character) > 1 ? [character, ""] : character)
        .slice(0, Math.ceil(width * this.#across));
      cells.forEach((cell, index) => put(column - (cells.length >> 1) + index + 1, row, cell));
    } else if (glyph === undefined) return;
    else if (
      shape === "box" && heading === undefined && Math.max(width, height) * this.#across >= 2
    ) {
      const [left, top] = this.#cellOf(x - width / 2, y - height / 2).map(Math.round);
      const [right, bottom] = this.#cellOf(x + width / 2, y + height / 2).map(Math.round);
      // A box that is thinner than a character still takes one.
      for (let down = Math.max(0, Math.min(top, bottom - 1)); down < Math.max(bottom, 1); down++) {
        for (
          let along = Math.max(0, Math.min(left, right - 1));
          along < Math.max(right, 1);
          along++
        ) put(along, down, glyph);
      }
    } else put(Math.max(0, column), Math.max(0, row), glyph);
  }

  #cellOf(x: number, y: number): [number, number] {
    return [(x - this.#left) * this.#across, (y - this.#top) * this.#across / 2];
  }
}

function glyphOf({ glyph, leads, seat }: Shown): string | undefined {
  const [first] = printable(glyph ?? (leads ? seat!.toString(36) : ""));
  return first && widthOf(first) > 1 ? "*" : first;
}

/** One moment of a replay as text: the board, its readouts, and what each seat is doing. */
export function frameText(
  film: Film,
  time: number,
  seats: Seats,
  { width, color }: Required<TerminalOptions>,
): string {
  const frame = film.at(time);
  const raster = new Raster(frame, width);
  for (const figure of frame.figures) raster.draw(figure, color);
  const readings = [
    `${Math.min(time, film.length).toFixed(1)} of ${film.length.toFixed(1)} s`,
    ...film.stages > 1 ? [`stage ${frame.stage}`] : [],
    ...[...frame.readouts].map(([name, value]) => `${name} ${showReading(value)}`),
  ];
  const cast = seats.map(({ name, agent }, seat) => {
    const lead = frame.figures.find((figure) => figure.leads && figure.seat === seat);
    const note = describeNote(frame.notes.get(seat));
    return printable(`${lead ? glyphOf(lead) : " "} ${name}: ${agent}${note && `, ${note}`}`);
  });
  const board = raster.rows.map((row) => row.join("").trimEnd());
  return [...board, paragraph(readings.join(", "), width), ...cast].join("\n");
}

/** Plays a replay in place on a terminal, up to its last frame, which it leaves for the caller. */
export async function animate(
  film: Film,
  seats: Seats,
  { speed, ...options }: TerminalOptions & { speed: number },
): Promise<void> {
  const terminal = terminalOf(options);
  const started = performance.now();
  let drawn = 0;
  const redraw = (lines: readonly string[]): void => {
    const back = drawn > 0 ? `\x1b[${drawn}F` : "";
    process.stdout.write(`${back}${lines.map((line) => `${line}\x1b[K\n`).join("")}\x1b[J`);
    drawn = lines.length;
  };
  for (let time = 0; time < film.length; time = (performance.now() - started) / 1000 * speed) {
    const caption = printable(film.at(time).captions.at(-1)?.value ?? "").slice(0, terminal.width);
    const lines = [...frameText(film, time, seats, terminal).split("\n"), caption];
    // The cursor cannot go back above the top of the window.
    redraw(lines.slice(0, (Deno.consoleSize().rows || Infinity) - 1));
    await new Promise((resolve) => setTimeout(resolve, 1000 / FRAMES_A_SECOND));
  }
  redraw([]);
}
