import type { VNode } from "preact";
import type { Spread } from "../../tournaments/statistics/summary.ts";
import { Select } from "../page/controls.tsx";
import { Figure } from "../page/figure.tsx";
import type { BandPlot, BoxPlot, Series } from "../page/plot.ts";
import { type Exploring, type Group, sentences } from "./exploration.ts";
import { Filters } from "./filters.tsx";

/** How long rounds last, and how long the player survives. */
export function LengthsSection({ at }: Exploring): VNode {
  const { arena, dimensions } = at.summary;
  const duration = arena.metrics[arena.presentation.duration!];
  const choices = [...new Set([...at.freeLists, ...at.free])];
  const by: number | undefined =
    choices.find((index) => dimensions[index].name === at.view.get("by")) ?? choices[0];
  const axes = by === undefined ? [] : [by];
  const base = at.baseFor(axes);
  const scope = at.describe(base, axes);
  const measured = (groups: Group[]) =>
    groups.flatMap(({ where, ...group }) => {
      const spread = at.report.cube.get(where)?.spread;
      return spread ? [{ ...group, spread }] : [];
    });
  const lines = at.lines(by, base);
  const [all, drawn] = [measured(at.groups(by, base)), measured(lines.groups)];
  const boxes: BoxPlot = {
    kind: "boxes",
    of: dimensions[by]?.name ?? "matchup",
    measure: { ...duration, kind: "amount" },
    rows: all.map(({ spread: { p5, q1, median, q3, p95 }, ...group }) => ({
      ...group,
      quantiles: [p5, q1, median, q3, p95],
    })),
  };
  const curves = (label: string, pointsOf: (spread: Spread) => Series["points"]): BandPlot => ({
    kind: "bands",
    x: duration,
    y: { label, kind: "rate" },
    range: [0, 0],
    series: drawn.map(({ spread, ...group }) => ({
      ...group,
      line: "plain",
      points: pointsOf(spread),
    })),
  });
  const survival = curves(
    "still undefeated",
    ({ step, survival = [] }) => [1, ...survival].map((mean, bin) => ({ x: bin * step, mean })),
  );
  const ended = curves("rounds that have ended", ({ step, shares }) => {
    let sum = 0;
    return [0, ...shares].map((share, bin) => ({ x: bin * step, mean: Math.min(1, sum += share) }));
  });
  return (
    <>
      <Filters at={at}>
        {choices.length > 1 && (
          <Select
            label="Split by"
            value={dimensions[by].name}
            options={choices.map((index) => [dimensions[index].name, dimensions[index].name])}
            onChange={(by) => at.view.set({ by })}
          />
        )}
      </Filters>
      {all.length === 0 ? <p>No round here was played out.</p> : (
        <div class="columns">
          <Figure
            title={`Spread of ${duration.label}`}
            note={sentences(
              scope,
              "The mark is the median. The box holds the middle half of the rounds, and the line 90%.",
            )}
            plot={boxes}
          />
          {drawn.some(({ spread }) => spread.survival)
            ? (
              <Figure
                title="Survival"
                note={sentences(
                  scope,
                  lines.note,
                  "Life-table estimates: a round that ends in any way but defeat is censored there.",
                )}
                plot={survival}
              />
            )
            : <Figure title="When rounds end" note={sentences(scope, lines.note)} plot={ended} />}
        </div>
      )}
    </>
  );
}
