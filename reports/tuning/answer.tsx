import type { VNode } from "preact";
import { formatNumber } from "../../tournaments/statistics/wording.ts";
import { gapText, speedText, speedWords } from "../../tournaments/tuning/phrases.ts";
import { Figure } from "../page/figure.tsx";
import { showValue } from "../page/numbers.ts";
import type { Series } from "../page/plot.ts";
import { TableFigure } from "../page/table.tsx";
import {
  byLevel,
  type FitProps,
  FREE,
  placeOf,
  seriesOf,
  speedMeasure,
  targetSeries,
  TUNED,
  valueOf,
} from "./levels.ts";

const NUMBER = { label: "value" };

/** The fitted values, and what they were measured to give. */
export function Answer(props: FitProps): VNode {
  return (
    <>
      <Values {...props} />
      <div class="columns">
        <Achieved {...props} />
        {props.fit.levels.length > 1 && props.fit.levels[0].free && <FormulaCost {...props} />}
      </div>
      <Levels {...props} />
    </>
  );
}

function Values({ fit: { values } }: FitProps): VNode {
  const columns = ["fitted", "95% low", "95% high", "before", "lower bound", "upper bound"];
  const rows = values.map((
    { name, value, low, high, before, bounds },
  ) => [name, value, low, high, before, ...bounds]);
  return (
    <TableFigure
      title="Fitted values"
      note="The interval holds the values that the evidence cannot show to fit worse. Values trade against each other, so not every combination within the intervals fits."
      sheet={{
        columns: [{ label: "rule" }, ...columns.map((label) => ({ label, measure: NUMBER }))],
        rows,
      }}
      present={(row, column) => column === 1 ? <b>{rows[row][1]}</b> : String(rows[row][column])}
    />
  );
}

function Achieved({ tuning, fit }: FitProps): VNode {
  const series: Series[] = [
    targetSeries({ tuning, fit }),
    seriesOf(fit, { name: "before", colour: "muted" }, ({ before }) => valueOf(before)),
    seriesOf(fit, { name: "after", colour: TUNED }, valueOf),
  ];
  if (fit.levels[0].free?.measured) {
    const name = `with free ${speedWords(tuning.speed).many}`;
    const look = { name, colour: FREE, line: "markers" } as const;
    series.push(seriesOf(fit, look, ({ free }) => valueOf(free!.measured!)));
  }
  const [only, other] = fit.levels;
  const rows = [
    { name: "before", colour: "muted" as const, ...valueOf(only.before) },
    { name: "after", colour: TUNED, ...valueOf(only) },
  ];
  return (
    <Figure
      title="Target against achieved"
      note="Measured on rounds that the search never used, with 95% intervals."
      plot={other
        ? byLevel(fit, tuning.metric, series)
        : { kind: "intervals", of: "rules", measure: tuning.metric, rows, reference: only.target }}
    />
  );
}

function FormulaCost({ tuning, fit }: FitProps): VNode {
  const { culprits } = fit;
  const { one, many } = speedWords(tuning.speed);
  const series: Series[] = [
    seriesOf(fit, { name: "formula", colour: TUNED, line: "plain" }, ({ speed }) => (
      { mean: speed! }
    )),
    seriesOf(fit, { name: `free ${one}`, colour: FREE, line: "markers" }, ({ free }) => (
      { mean: free!.speed, low: free!.low, high: free!.high }
    )),
  ];
  if (culprits?.speeds) {
    const look = { name: "line through the others", colour: "ink", line: "dashed" } as const;
    series.push(seriesOf(fit, look, (_, index) => ({ mean: culprits.speeds![index] })));
  }
  const speeds = series.flatMap(({ points }) => points.map(({ mean }) => mean!));
  const [least, most] = [Math.min(...speeds), Math.max(...speeds)];
  // The guides' labels need room above the highest point.
  const range = [least, most + (most - least) / 6] as const;
  const guides = culprits?.levels.map((index) => (
    { axis: "x" as const, at: placeOf(fit, index), label: "breaks it" }
  ));
  return (
    <Figure
      title={`The formula against free ${many}`}
      note={`A free ${one} is what a level would have by itself. Where it lies off the line, the formula costs that level its target.`}
      plot={{ ...byLevel(fit, speedMeasure(tuning), series), guides, range }}
    />
  );
}

function Levels({ tuning, fit }: FitProps): VNode {
  const { metric } = tuning;
  const { levels } = fit;
  const timed = levels[0].speed !== undefined;
  const columns = [
    { label: "level" },
    { label: "verdict" },
    { label: tuning.calibration ? "observed" : "target", measure: metric },
    { label: "after", measure: metric },
    { label: "miss", measure: { ...metric, difference: true } },
    { label: "before", measure: metric },
    { label: "rounds", measure: { label: "rounds", kind: "count" as const } },
    ...timed ? [{ label: speedMeasure(tuning).label, measure: NUMBER }] : [],
  ];
  const rows = levels.map(({ label, verdict, target, value, before, rounds, speed }) => [
    ...[label, verdict, target, value, value === null ? null : value - target],
    ...[before.value, rounds, ...timed ? [speed ?? null] : []],
  ]);
  const present = (row: number, column: number): VNode | string | undefined => {
    const level = levels[row];
    if (column === 1) return <span class={`verdict ${level.verdict}`}>{level.verdict}</span>;
    if (column === 3) return showValue(valueOf(level), metric);
    return column === 7 && level.speed !== undefined ? speedText(level.speed) : undefined;
  };
  const tolerances = [...new Set(levels.map(({ tolerance }) => gapText(tolerance, metric)))];
  return (
    <TableFigure
      title="Level by level"
      note={`A level is reached within ${tolerances.join(", ")} of its target. "Before" is from ` +
        `${formatNumber(levels[0].before.rounds)} rounds, and so is rougher.`}
      sheet={{ columns, rows }}
      present={present}
    />
  );
}
