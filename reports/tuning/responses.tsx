import type { VNode } from "preact";
import { capitalized } from "../../tournaments/statistics/wording.ts";
import type { Curve } from "../../tournaments/tuning/tuning.ts";
import { Figure, type Panel } from "../page/figure.tsx";
import { showValue } from "../page/numbers.ts";
import type { Series } from "../page/plot.ts";
import { TableFigure } from "../page/table.tsx";
import { type FitProps, FREE, TUNED, valueOf } from "./levels.ts";

/** How the metric responds on each stage, under each player. */
export function Responses({ tuning, fit }: FitProps): VNode {
  const { metric } = tuning;
  const own = fit.curves.filter(({ player }) => player === undefined);

  const lineOf = ({ player, points }: Curve): Series => ({
    name: player ?? fit.player,
    colour: player === undefined ? TUNED : FREE + 1 + fit.otherPlayers.indexOf(player),
    line: "plain",
    points,
  });
  const panels = own.map(({ levels }): Panel => {
    const targets = levels.map((index) => {
      const { free, speed, target } = fit.levels[index];
      return { x: free ? speed! : fit.values[0].value, mean: target };
    });
    const series: Series[] = [
      ...fit.curves.filter((curve) => curve.levels[0] === levels[0]).map(lineOf),
      { name: "target, where the answer puts it", colour: "ink", line: "markers", points: targets },
    ];
    return {
      title: own.length > 1 ? capitalized(fit.levels[levels[0]].label) : undefined,
      plot: { kind: "bands", x: fit.axis!, y: metric, series },
    };
  });
  return (
    <>
      <Figure
        title={`${capitalized(metric.label)} against ${fit.axis!.label}`}
        note="Curves fitted to the rounds played, with 95% bands, over the range that was measured. All else is as in the answer. A target that lies off its curve is missed."
        panels={panels}
      />
      {fit.otherPlayers.length > 0 && (
        <TableFigure
          title="The answer under other players"
          note="Measured, with 95% intervals."
          sheet={{
            columns: [
              { label: "level" },
              ...fit.otherPlayers.map((label) => ({ label, measure: metric })),
            ],
            rows: fit.levels.map((
              { label, others },
            ) => [label, ...others.map(({ value }) => value)]),
          }}
          present={(row, column) =>
            column > 0 ? showValue(valueOf(fit.levels[row].others[column - 1]), metric) : undefined}
        />
      )}
    </>
  );
}
