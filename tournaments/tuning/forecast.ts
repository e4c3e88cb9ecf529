import { type Formula, pointOf, type Span } from "./search/problem.ts";
import { placeOf, predict, type Prediction } from "./search/response.ts";
import type { Forecast, SpeedFormula, Term } from "./tuning.ts";

/** A level's speed under some values of the knobs. */
export function speedBy(formula: SpeedFormula, values: readonly number[], goal: number): number {
  const of = (term: Term): number => "knob" in term ? values[term.knob] : term.fixed[goal];
  const { levels, base, step, cap } = formula;
  return of(base) + Math.min(levels[goal], cap ? of(cap) : Infinity) * of(step);
}

/** The formula as the search uses it. */
export function formulaOf(formula: SpeedFormula, range: Span): Formula {
  const terms = [formula.base, formula.step, formula.cap];
  return {
    knobs: terms.flatMap((term) => term && "knob" in term ? [term.knob] : []),
    range,
    speedOf: (values, goal) => speedBy(formula, values, goal),
  };
}

/**
 * What a level is predicted to give under some values. There is no prediction beyond the measured
 * points, nor where its standard error would pass `greatestError`.
 */
export function forecastAt(
  forecast: Forecast,
  values: readonly number[],
  goal: number,
  greatestError: number,
): Prediction | undefined {
  const response = forecast.responses[forecast.curves[goal]];
  const formula = forecast.formula && formulaOf(forecast.formula, response.axes[0].span);
  const point = pointOf({ formula, chained: forecast.chained }, { values }, goal);
  const measured = placeOf(response.axes, response.texture, point).at.every((here, axis) =>
    response.places.some(({ at }) => at[axis] <= here + 1e-9) &&
    response.places.some(({ at }) => at[axis] >= here - 1e-9)
  );
  const prediction = predict(response, point);
  return measured && prediction.error <= greatestError ? prediction : undefined;
}
