import type { VNode } from "preact";
import { capitalized } from "../../tournaments/statistics/wording.ts";
import { speedText, speedWords } from "../../tournaments/tuning/phrases.ts";
import type { Tuning } from "../../tournaments/tuning/tuning.ts";
import { Snippet } from "../page/controls.tsx";
import { type Cell, csvOf, type Sheet } from "../page/sheet.ts";
import { Table } from "../page/table.tsx";
import { speedMeasure } from "./levels.ts";

/** Every fit's speed on every level, to read and to take away. */
export function Speeds({ tuning }: { tuning: Tuning }): VNode {
  const fits = tuning.fits.filter(({ levels }) => levels.length > 0);
  const measure = speedMeasure(tuning);
  const title = capitalized(speedWords(tuning.speed).many);
  const lines = fits.flatMap((fit) => {
    const name = fits.length > 1 ? fit.name : measure.label;
    const speeds = fit.levels.map(({ speed }) => speed ?? null);
    if (!fit.levels[0].free) return [{ name, speeds }];
    return [{ name, speeds }, {
      name: `${name} (free)`,
      speeds: fit.levels.map(({ free }) => free!.speed),
    }];
  });
  const sheet: Sheet = {
    columns: [
      { label: "level", measure: { label: "level", kind: "count" } },
      ...lines.map(({ name }) => ({ label: name, measure })),
    ],
    rows: fits[0].levels.flatMap(({ level, speed }, index): Cell[][] =>
      speed === undefined ? [] : [[level ?? null, ...lines.map(({ speeds }) => speeds[index])]]
    ),
  };
  const records = fits.map((fit) => ({
    name: fit.name,
    rules: fit.rules,
    levels: fit.levels.filter(({ speed }) => speed !== undefined).map(({ level, speed, free }) => (
      { level, speed, freeSpeed: free?.speed }
    )),
  }));
  return (
    <>
      <figure class="tabular" aria-label={`${title} by level`}>
        <Table
          title={`${title} by level`}
          sheet={sheet}
          present={(row, column) =>
            column > 0 ? speedText(Number(sheet.rows[row][column])) : undefined}
        />
      </figure>
      <div class="columns">
        <Snippet title={`${title} as JSON`} extension="json" text={compactJson(records)} />
        <Snippet title={`${title} as CSV`} extension="csv" text={csvOf(sheet)} />
      </div>
    </>
  );
}

/** JSON with each innermost object on one line. A single fit is not wrapped in a list. */
function compactJson(records: readonly object[]): string {
  return JSON.stringify(records.length === 1 ? records[0] : records, null, 2)
    .replace(/\{\n[^{}[\]]*\n *\}/g, (object) => object.replace(/\n */g, " "));
}
