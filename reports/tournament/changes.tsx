import type { VNode } from "preact";
import type { ChangeRow, RunChanges } from "../../tournaments/statistics/summary.ts";
import { listOf, metricOf } from "../../tournaments/statistics/wording.ts";
import { Select } from "../page/controls.tsx";
import { Figure } from "../page/figure.tsx";
import { Findings } from "../page/page.tsx";
import { cellsOf, columnsOf } from "../page/sheet.ts";
import { TableFigure } from "../page/table.tsx";
import { changeIn, colourIf } from "./comparisons.tsx";
import type { Exploring } from "./exploration.ts";

/** What changed since an earlier run. */
export function ChangesSection({ at, changes }: Exploring & { changes: RunChanges }): VNode {
  const { overall, margins, matchups, rules, paired, onlyBefore, onlyAfter } = changes;
  const metrics = Object.keys(overall.changes);
  const metric = metrics.find((name) => name === at.view.get("metric")) ?? changes.headline;
  const measure = metricOf(at.summary.arena, metric);
  const differenceOf = (row: ChangeRow) => row.changes[metric]?.difference;
  const basis = paired
    ? "After less before, paired on the rounds that both runs played with the same luck."
    : "After less before. The runs have different seeds, so the intervals are not paired.";
  const unshared = ([[onlyBefore, "earlier"], [onlyAfter, "later"]] as const)
    .filter(([labels]) => labels.length > 0)
    .map(([labels, run]) =>
      `Only the ${run} run has ${listOf(labels.map((label) => `“${label}”`), 4)}.`
    );
  return (
    <>
      <Findings findings={changes.findings} cautions={unshared} />
      {rules.length > 0 && (
        <TableFigure
          title="Rules that changed"
          sheet={{
            columns: [{ label: "rule" }, { label: "before" }, { label: "after" }],
            rows: rules.map(({ name, before, after }) => [name, before, after]),
          }}
        />
      )}
      <div class="controls">
        <Select
          label="Metric"
          value={metric}
          options={metrics.map((name) => [name, metricOf(at.summary.arena, name).label])}
          onChange={(metric) => at.view.set({ metric })}
        />
      </div>
      <Figure
        title={`Change in ${measure.label}`}
        note={`${basis} Those in grey do not settle the sign.`}
        plot={{
          kind: "intervals",
          of: "matchups",
          measure: changeIn(measure),
          reference: 0,
          rows: [overall, ...margins].map((row) => {
            const { decided, ...value } = differenceOf(row) ?? { mean: null, decided: false };
            return { name: row.label, colour: colourIf(decided), ...value };
          }),
        }}
      />
      <TableFigure
        title="Change in each matchup"
        limit={10}
        sheet={{
          columns: [
            { label: "matchup" },
            { label: "before", measure },
            { label: "after", measure },
            ...columnsOf(changeIn(measure, "change")),
            { label: "verdict" },
          ],
          rows: matchups.map((row) => [
            row.label,
            row.changes[metric]?.before.mean ?? null,
            row.changes[metric]?.after.mean ?? null,
            ...cellsOf(differenceOf(row) ?? { mean: null }),
            differenceOf(row)?.decided ? "changed" : "undecided",
          ]),
        }}
        note="The intervals of all rows hold jointly at 95%. The rest of this report is the later run."
      />
    </>
  );
}
