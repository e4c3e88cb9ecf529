/// <reference lib="dom" />
import type { VNode } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { criticalValue } from "../../tournaments/statistics/distributions.ts";
import { listOf } from "../../tournaments/statistics/wording.ts";
import { forecastAt, speedBy } from "../../tournaments/tuning/forecast.ts";
import { speedText, speedWords } from "../../tournaments/tuning/phrases.ts";
import { FINEST, type Lattice, latticeOf, snap } from "../../tournaments/tuning/search/lattice.ts";
import type { Fit } from "../../tournaments/tuning/tuning.ts";
import { Figure } from "../page/figure.tsx";
import type { Plot, Value } from "../page/plot.ts";
import { useView } from "../page/view.ts";
import { byLevel, type FitProps, seriesOf, targetSeries, TUNED } from "./levels.ts";

/** The greatest standard error, in tolerances, of a prediction that is shown. */
const VAGUEST = 0.7;

/** A slider for each fitted value, and the curve that is predicted for where they stand. */
export function Sliders({ tuning, fit }: FitProps): VNode {
  const view = useView();
  const tracks = useMemo(() => fit.values.map((_, knob) => trackOf(fit, knob)), [fit]);
  // The URL takes a value only when a drag ends, since browsers limit how often it may change.
  const [dragged, setDragged] = useState<readonly number[]>();
  const kept = view.get("values")?.split(",").map(Number);
  const values = dragged ??
    fit.values.map(({ value }, knob) =>
      Number.isFinite(kept?.[knob]) ? snap(tracks[knob], kept![knob]) : value
    );
  const keep = (values?: readonly number[]): void => {
    setDragged(undefined);
    view.set({ values: values?.join() });
  };

  const predictions = fit.levels.map((_, goal) => predictionOf(fit, values, goal));
  const unknown = fit.levels.filter((_, goal) => !predictions[goal]).map(({ label }) => label);
  return (
    <>
      <div class="controls">
        {fit.values.map(({ name }, knob) => (
          <Slider
            key={name}
            name={name}
            track={tracks[knob]}
            value={values[knob]}
            onDrag={(value) => setDragged(values.with(knob, value))}
            onDrop={(value) => keep(values.with(knob, value))}
          />
        ))}
        <button type="button" onClick={() => keep()}>Back to the answer</button>
      </div>
      <Figure
        title={`Predicted ${tuning.metric.label}`}
        plot={plotOf({ tuning, fit }, values, predictions)}
        note={
          <>
            A prediction from the fitted curves, not a measurement, with its 95% band.{" "}
            <b role="status">
              {unknown.length > 0 &&
                `No prediction for ${listOf(unknown)}: too little was measured there.`}
            </b>
          </>
        }
      />
    </>
  );
}

function plotOf(
  { tuning, fit }: FitProps,
  values: readonly number[],
  predictions: readonly (Value | undefined)[],
): Plot {
  const look = { name: "predicted", colour: TUNED };
  const valueAt = (goal: number): Value => predictions[goal] ?? { mean: null };
  if (fit.levels.length === 1) {
    const [{ target }] = fit.levels;
    const rows = [{ ...look, ...valueAt(0) }];
    return { kind: "intervals", of: "figure", measure: tuning.metric, rows, reference: target };
  }
  const predicted = seriesOf(fit, look, (_, goal) => valueAt(goal));
  const plot = byLevel(fit, tuning.metric, [targetSeries({ tuning, fit }), predicted]);
  const { formula } = fit.forecast!;
  if (!formula) return plot;
  const ticks = plot.ticks!.map(({ at, label }, goal) => (
    { at, label: [...label, speedText(speedBy(formula, values, goal))] }
  ));
  return {
    ...plot,
    ticks,
    x: { ...plot.x, label: `level and its ${speedWords(tuning.speed).one}` },
  };
}

interface SliderProps {
  readonly name: string;
  readonly track: Lattice;
  readonly value: number;
  onDrag(value: number): void;
  onDrop(value: number): void;
}

function Slider({ name, track, value, onDrag, onDrop }: SliderProps): VNode {
  const id = useId();
  return (
    <div class="control slider">
      <div class="reading">
        <label for={id}>{name}</label>
        <output for={id}>{value}</output>
      </div>
      <input
        id={id}
        type="range"
        min={track.low}
        max={track.high}
        step={track.step}
        value={value}
        onInput={(event) => onDrag(event.currentTarget.valueAsNumber)}
        onChange={(event) => onDrop(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

function predictionOf(fit: Fit, values: readonly number[], goal: number): Value | undefined {
  const forecast = fit.forecast!;
  const prediction = forecastAt(forecast, values, goal, VAGUEST * fit.levels[goal].tolerance);
  if (!prediction) return undefined;
  const { mean, error } = prediction;
  const [least, most] = forecast.responses[0].rate ? [0, 1] : [-Infinity, Infinity];
  const margin = criticalValue() * error;
  return { mean, low: Math.max(least, mean - margin), high: Math.min(most, mean + margin) };
}

/** The stretch of one value's bounds over which most levels have a prediction. */
function trackOf(fit: Fit, knob: number): Lattice {
  const answer = fit.values.map(({ value }) => value);
  const { bounds: [low, high], integer, value } = fit.values[knob];
  const [coarse, fine] = [FINEST / 10, FINEST].map((steps) =>
    latticeOf({ low, high, integer }, steps)
  );
  const lattice = snap(coarse, value) === value ? coarse : fine;
  const known = Array.from(
    { length: 101 },
    (_, step) => snap(lattice, low + (high - low) * step / 100),
  )
    .filter((tried) => {
      const values = answer.with(knob, tried);
      return fit.levels.filter((_, goal) => predictionOf(fit, values, goal)).length >
        0.75 * fit.levels.length;
    });
  const [from, to] = [Math.min(value, ...known), Math.max(value, ...known)];
  return from < to ? { ...lattice, low: from, high: to } : lattice;
}
