import type { ComponentChildren, VNode } from "preact";
import { capitalized, metricOf } from "../../tournaments/statistics/wording.ts";
import { Select } from "../page/controls.tsx";
import type { Exploring } from "./exploration.ts";

/** With other filters, the replays go back to following them. */
const UNWATCHED = { matchup: undefined, round: undefined, beside: undefined, time: undefined };

export function MetricSelect({ at }: Exploring): VNode {
  return (
    <Select
      label="Metric"
      value={at.metric}
      options={at.metrics.map((name) => [name, metricOf(at.summary.arena, name).label])}
      onChange={(metric) => at.view.set({ metric })}
    />
  );
}

/** The filters, which all sections share, after a section's own controls. */
export function Filters(
  { at, children }: Exploring & { children?: ComponentChildren },
): VNode | null {
  const { dimensions } = at.summary;
  if (at.varied.length === 0 && !children) return null;
  const clear = (): void =>
    at.view.set(Object.fromEntries(dimensions.map(({ name }) => [`only.${name}`, undefined])));
  return (
    <div class="controls">
      {children}
      {at.varied.map((index) => {
        const { name, labels } = dimensions[index];
        return (
          <Select
            key={name}
            label={capitalized(name)}
            value={String(at.where[index] ?? "all")}
            options={[
              ["all", "all"],
              ...labels.map((label, value) => [`${value}`, label] as const),
            ]}
            onChange={(value) => at.view.set({ ...UNWATCHED, [`only.${name}`]: labels[+value] })}
          />
        );
      })}
      {at.free.length < at.varied.length && <button type="button" onClick={clear}>Show all</button>}
    </div>
  );
}
