// Times every feature through every interface, and prints one table.
// Usage: deno task bench [WORD...]   (only the rows whose text has every word)
import { existsSync } from "node:fs";
import { join } from "node:path";
import { reference } from "../tests/support/needs.ts";
import { allRows } from "./all_rows.ts";
import type { Row, Timing } from "./row.ts";

/** The yardstick's reading on the machine that the peers were timed on. */
const PEERS_YARDSTICK = 25e6;

async function output(...args: string[]): Promise<string> {
  const command = new Deno.Command(Deno.execPath(), { args, stdin: "null", stderr: "inherit" });
  const { success, stdout } = await command.output();
  if (!success) throw new Error(`deno ${args.join(" ")} failed`);
  return new TextDecoder().decode(stdout);
}

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

function figureOf({ unit }: Row, { count, seconds }: Timing): string {
  if (unit) return `${compact.format(count / seconds)} ${unit}/s`;
  const each = seconds / count;
  if (each < 1e-6) return `${compact.format(each * 1e9)} ns`;
  if (each < 1e-3) return `${compact.format(each * 1e6)} µs`;
  return each < 1 ? `${compact.format(each * 1e3)} ms` : `${compact.format(each)} s`;
}

const script = reference && join(reference, "..", "yardstick.ts");
const yardstick = script && existsSync(script) ? Number(await output("run", script)) : undefined;
console.log(
  yardstick
    ? `The yardstick reads ${compact.format(yardstick)} cell moves/s.\n`
    : "Without SKIRMISH_REFERENCE there are no ratios to peers, and no rows on reference maps.\n",
);
console.log("| Feature | Via | Input | Measured | Ratio | Note |\n" + "| --- ".repeat(6) + "|");

for (const [index, row] of (await allRows()).entries()) {
  const label = `${row.feature} | ${row.via} | ${row.input}`;
  if (row.skip || !Deno.args.every((word) => label.includes(word))) continue;
  const printed = await output("run", "-A", join(import.meta.dirname!, "one_row.ts"), `${index}`);
  const timing: Timing = JSON.parse(printed.trim().split("\n").at(-1)!);
  const peer = yardstick && row.baseline && row.baseline.rate * yardstick / PEERS_YARDSTICK;
  const ratio = peer
    ? `${(timing.count / timing.seconds / peer).toFixed(2)}x ${row.baseline!.name}`
    : "";
  console.log(`| ${label} | ${figureOf(row, timing)} | ${ratio} | ${timing.note ?? ""} |`);
}
