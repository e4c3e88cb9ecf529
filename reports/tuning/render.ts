import { stringify } from "yaml";
import type { Tuning } from "../../tournaments/tuning/tuning.ts";
import { renderPage } from "../html/shell.ts";
import script from "./bundle.js" with { type: "text" };
import styles from "./tuning.css" with { type: "text" };

/** What the tuning report's page is given. */
export interface TuningData extends Tuning {
  /** The experiment as YAML. */
  readonly source: string;
}

/** The tuning report: one HTML file that needs no network. */
export function renderTuning(tuning: Tuning): string {
  const source = stringify(tuning.experiment, { aliasDuplicateObjects: false });
  return renderPage({
    title: `Tuning ${tuning.arena}`,
    findings: tuning.fits.flatMap(({ headline, reasons }) => [headline, ...reasons]),
    data: { ...tuning, source } satisfies TuningData,
    script,
    styles,
  });
}
