// Loads the heavy half of mod.ts on demand.
import type { Kit } from "./agents/kit.ts";

/** The module that exports each function. */
export const HOMES = {
  bradleyTerry: () => import("./tournaments/statistics/bradley_terry.ts"),
  checkConformance: () => import("./agents/conformance/mod.ts"),
  checkExperiment: () => import("./tournaments/statistics/check.ts"),
  compareEntrants: () => import("./tournaments/statistics/compare.ts"),
  compareRuns: () => import("./tournaments/statistics/changes.ts"),
  exportRounds: () => import("./reports/export.ts"),
  findMatchup: () => import("./reports/replay/watch.ts"),
  listArenas: () => import("./tournaments/experiments/listing.ts"),
  mergeStores: () => import("./tournaments/store/merge.ts"),
  methodsParagraph: () => import("./reports/paper/methods.ts"),
  nashAverages: () => import("./tournaments/statistics/nash.ts"),
  openEnvironment: () => import("./tournaments/training/open.ts"),
  openExperiment: () => import("./tournaments/experiments/experiment.ts"),
  openRun: () => import("./tournaments/run.ts"),
  planExperiment: () => import("./tournaments/experiments/experiment.ts"),
  reportOnRun: () => import("./reports/report_on_run.ts"),
  roundText: () => import("./reports/replay/watch.ts"),
  runExperiment: () => import("./reports/run_experiment.ts"),
  runPlan: () => import("./tournaments/run.ts"),
  runShard: () => import("./tournaments/run.ts"),
  serveEnvironment: () => import("./tournaments/training/open.ts"),
  serveQueue: () => import("./tournaments/queue/worker.ts"),
  standingsLatex: () => import("./reports/paper/tables.ts"),
  standingsMarkdown: () => import("./reports/paper/tables.ts"),
  summarize: () => import("./tournaments/statistics/summarize.ts"),
  summaryText: () => import("./reports/terminal/summary.ts"),
  tuneExperiment: () => import("./reports/tune_experiment.ts"),
  validate: () => import("./tournaments/validation/validate.ts"),
  watchRound: () => import("./reports/replay/watch.ts"),
  wilson: () => import("./tournaments/statistics/intervals.ts"),
  writeReplayPage: () => import("./reports/html/report.ts"),
  writeReport: () => import("./reports/html/report.ts"),
  writeStarter: () => import("./examples/starters.ts"),
};

type Home<Name extends keyof typeof HOMES> = Awaited<ReturnType<typeof HOMES[Name]>>;

/** Each function as its module declares it. */
export type Functions = {
  [Name in keyof typeof HOMES]: Name extends keyof Home<Name> ? Home<Name>[Name] : never;
};

/** A function that takes what `Work` takes, and promises what it gives. */
export type Lazy<Work> = Work extends (...args: infer Args) => infer Result
  ? (...args: Args) => Promise<Awaited<Result>>
  : never;

/** Throws an `InputError` for a name that is not built in. */
export async function loadKit(arena: string): Promise<Kit> {
  const { BUILT_IN_KITS } = await import("./agents/catalog.ts");
  const { lookUp } = await import("./arenas/files/values.ts");
  return await lookUp(BUILT_IN_KITS, arena, "arena")();
}
