import { fitResponse, type Reading } from "./fit_response.ts";
import { type Choice, pointOf, type Problem, type Span, spansOf } from "./problem.ts";
import { type Axis, type Prediction, predictor, type Response } from "./response.ts";
import type { Gauge, Probe, Sample } from "./sample.ts";

/** Wave `n` plays from round `n` times this, so that no two waves, and no `run`, share a round. */
export const WAVE_STRIDE = 10_000_000;

/** Fewer counted rounds than this say nothing that the noise model can use. */
const FEWEST_COUNTED = 8;

interface Curve {
  readonly waves: Reading[][];
  axes: readonly Axis[];
  response?: Response;
  /** Left out when `response` is older than the readings. */
  predict?: (point: readonly number[]) => Prediction;
}

/** All that has been measured for one problem, and what it predicts. */
export class Evidence {
  readonly problem: Problem;
  /** The values of every choice that the formula has been played under. */
  readonly tried: (readonly number[])[] = [];
  readonly #gauge: Gauge;
  readonly #curves = new Map<number, Curve>();
  #waves = 0;

  /** `like` lends what it knows of where the responses change, to evidence that will be thin. */
  constructor(problem: Problem, gauge: Gauge, like?: Evidence) {
    this.problem = problem;
    this.#gauge = gauge;
    problem.goals.forEach(({ curve }, goal) => {
      const axes = like?.response(goal).axes ??
        spansOf(problem, goal).map((span) => ({ span, focus: span }));
      this.#curves.set(curve, { waves: [], axes });
    });
  }

  /** The number of the first of some rounds that nothing has used. */
  freshRounds(): number {
    return ++this.#waves * WAVE_STRIDE;
  }

  /** Plays the probes side by side, on the same fresh rounds, and takes in the results. */
  async gather(probes: readonly Probe[]): Promise<void> {
    const wave = this.#distinct(probes);
    this.add(wave, await this.#gauge(wave, this.freshRounds()));
  }

  /** Takes in samples that all began at one round. */
  add(probes: readonly Probe[], samples: readonly Sample[]): void {
    const waves = new Map<Curve, Map<string, Reading>>();
    probes.forEach(({ goal, choice }, index) => {
      if (!choice.speeds && !this.tried.includes(choice.values)) this.tried.push(choice.values);
      if (!(samples[index].counted >= FEWEST_COUNTED)) return;
      const curve = this.#curveOf(goal);
      const point = pointOf(this.problem, choice, goal);
      const wave = waves.get(curve) ?? new Map<string, Reading>();
      waves.set(curve, wave.set(point.join(), { point, sample: samples[index] }));
    });
    for (const [curve, wave] of waves) {
      curve.waves.push([...wave.values()]);
      curve.predict = undefined;
    }
  }

  /** Every reading of a goal's curve. */
  readings(goal: number): Reading[] {
    return this.#curveOf(goal).waves.flat();
  }

  /** The part of a curve's first axis in which its response changes. */
  focusOf(goal: number): Span {
    return this.#curveOf(goal).axes[0].focus;
  }

  /** Says that a curve's response is flat outside this part of its first axis. */
  focusOn(goal: number, focus: Span): void {
    const curve = this.#curveOf(goal);
    curve.axes = curve.axes.with(0, { ...curve.axes[0], focus });
    curve.response = curve.predict = undefined;
  }

  /** The fitted response of a goal's curve. */
  response(goal: number): Response {
    return this.#fitted(goal).response!;
  }

  /** What a goal would measure under a choice. */
  predict(goal: number, choice: Choice): Prediction {
    return this.#fitted(goal).predict!(pointOf(this.problem, choice, goal));
  }

  /** The sample that was taken nearest to a choice, if the goal has any. */
  nearest(goal: number, choice: Choice): Sample | undefined {
    const { waves, axes } = this.#curveOf(goal);
    const here = pointOf(this.problem, choice, goal);
    let [least, nearest]: [number, Sample?] = [Infinity];
    for (const wave of waves) {
      for (const { point, sample } of wave) {
        let distance = 0;
        axes.forEach(({ span: [low, high] }, axis) => {
          distance += Math.abs(point[axis] - here[axis]) / (high - low);
        });
        if (distance <= least) [least, nearest] = [distance, sample];
      }
    }
    return nearest;
  }

  /** About how many rounds would measure a goal under a choice with this standard error. */
  roundsFor(goal: number, choice: Choice, error: number): number {
    const near = this.nearest(goal, choice);
    let variance = near ? near.error * near.error * near.rounds : 0;
    if (this.problem.rate) {
      const rate = Math.min(0.99, Math.max(0.01, this.predict(goal, choice).mean));
      variance = rate * (1 - rate) * (near ? near.rounds / near.worth : 1);
    }
    return Math.ceil(variance / (error * error));
  }

  /** About how many rounds would measure a goal to a quarter of its tolerance, near its target. */
  preciseRounds(goal: number): number {
    const { target, tolerance } = this.problem.goals[goal];
    const gap = ({ sample }: Reading): number => Math.abs(sample.mean - target);
    const near = this.readings(goal).sort((a, b) => gap(a) - gap(b)).slice(0, 3);
    const variances = near.map(({ sample: { error, rounds, worth } }) =>
      this.problem.rate ? 0.25 * rounds / worth : error * error * rounds
    );
    const variance = variances.reduce((sum, one) => sum + one, 0) / Math.max(1, near.length);
    return Math.min(1_000_000, Math.max(1000, 16 * variance / (tolerance * tolerance)));
  }

  #curveOf(goal: number): Curve {
    return this.#curves.get(this.problem.goals[goal].curve)!;
  }

  #fitted(goal: number): Curve {
    const curve = this.#curveOf(goal);
    if (curve.predict) return curve;
    const { rate, goals } = this.problem;

    const frame = { rate, axes: curve.axes, leastQuirk: goals[goal].tolerance / 8 };
    curve.response = fitResponse(frame, curve.waves, curve.response?.texture);
    curve.predict = predictor(curve.response, this.readings(goal).map(({ point }) => point));
    return curve;
  }

  /** One probe for each point of a curve. A campaign's round measures every goal at no more cost. */
  #distinct(probes: readonly Probe[]): Probe[] {
    const { problem } = this;
    const implied = problem.chained
      ? probes.flatMap((probe) => problem.goals.map((_, goal) => ({ ...probe, goal })))
      : probes;
    const byPoint = new Map<string, Probe>();
    for (const probe of implied) {
      const key = `${problem.goals[probe.goal].curve}:${
        pointOf(problem, probe.choice, probe.goal)
      }`;
      if (probe.rounds > (byPoint.get(key)?.rounds ?? 0)) byPoint.set(key, probe);
    }
    return [...byPoint.values()];
  }
}
