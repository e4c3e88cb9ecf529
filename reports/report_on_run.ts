import { dirname } from "node:path";
import { openRun } from "../tournaments/run.ts";
import { compareRuns } from "../tournaments/statistics/changes.ts";
import { summarize } from "../tournaments/statistics/summarize.ts";
import type { RunChanges, Summary } from "../tournaments/statistics/summary.ts";
import { writeReport } from "./html/report.ts";

/** What `skirmish report --json` prints. */
export interface ReportOutcome extends Summary {
  readonly changes?: RunChanges;
  /** The path of the page that was written. */
  readonly report: string;
}

/**
 * Does what `skirmish report` does: writes `report.html` for a stored run, in its own folder or in
 * `out`. With `before`, an earlier run, the report opens with what changed.
 */
export async function reportOnRun(
  path: string,
  { before, out }: { before?: string; out?: string } = {},
): Promise<ReportOutcome> {
  using run = openRun(path);
  using earlier = before === undefined ? undefined : openRun(before);
  const changes = earlier && compareRuns(earlier, run);
  const summary = summarize(run);
  const folder = out ?? (Deno.statSync(path).isFile ? dirname(path) : path);
  return { ...summary, changes, report: await writeReport(run, summary, folder, { changes }) };
}
