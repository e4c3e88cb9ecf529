// What a file looks like, for when no reader accepts it.
import { InputError } from "../../arenas/errors.ts";
import { printable } from "../../arenas/files/nearest.ts";
import type { Source } from "../../arenas/settings.ts";
import { isFile } from "../read_source.ts";

const PROGRAM = /\.(py|sh|rb|pl|php|lua|r|jl|go|rs|c|cc|cpp|cs|java|kt|jar|exe)$/i;

/** A row of at least three cells, each of one character. */
const GRID_ROW = /^[\uFEFF,;\t|]*"?[^,;\t|"]"?(?:[,;\t|] *"?[^,;\t|"]"?){2,}[,;\t| ]*$/;

/** True if most of a file's first rows are those of a grid, as no table of named things has. */
export function isGrid({ text }: Source): boolean {
  const rows = text.split(/[\r\n]+/, 50).filter((row) => /[^,;|\s]/.test(row));
  return rows.filter((row) => row.length < 10_000 && GRID_ROW.test(row)).length > rows.length / 2;
}

/** Throws for a program in another language: only its experiment says how to start it. */
export function refuseProgram(file: string): void {
  if (!PROGRAM.test(file) || !isFile(file)) return;
  const beside = [".yaml", ".yml", ".json"].map((end) => file.replace(PROGRAM, end)).find(isFile);
  const command = `skirmish validate ${printable(beside ?? "EXPERIMENT")} --allow-exec`;
  throw new InputError("this is a program, which is tried through the experiment that enters it", {
    place: { file },
    hint: beside
      ? `Run "${command}".`
      : `Enter it as { name: bot, command: [...], files: [...] }, then run "${command}".`,
  });
}
