import { exp } from "../../arenas/portable_math.ts";
import { dot, type Matrix, matrixOf, solveLinear } from "./linear_system.ts";

/** One player's place in the equilibrium. */
export interface NashPlace {
  /** Its share of its side's mixture. */
  readonly weight: number;
  /** Its mean advantage over the mixture that it faces. */
  readonly average: number;
}

/** Where cooling stops. Weights are then within about this much of the equilibrium. */
const COLDEST = 1e-8;
const MOST_STEPS = 40;

/**
 * Nash averaging. `advantage[i][j]` is what `i` gains against `j` and `j` loses, at most 1 either
 * way. Players with the same entry in `sides` share one mixture.
 *
 * Duplicates are solved as one player and split its weight, so they cannot sway anyone's average.
 */
export function nashAverages(advantage: Matrix, sides?: readonly number[]): NashPlace[] {
  const side = sides ?? advantage.map(() => 0);
  const copies = [
    ...Map.groupBy(advantage.keys(), (i) => `${side[i]} ${advantage[i].map((x) => x.toFixed(12))}`)
      .values(),
  ];
  const game = matrixOf(copies.length, copies.length, (i, j) => {
    return advantage[copies[i][0]][copies[j][0]];
  });
  const weights = equilibrium(game, copies.map(([first]) => side[first]));
  const places: NashPlace[] = [];
  copies.forEach((players, i) => {
    const place = { weight: weights[i] / players.length, average: dot(game[i], weights) };
    for (const player of players) places[player] = place;
  });
  return places;
}

/**
 * Each side plays a softmax of its gains over a temperature. As that cools, the fixed point tends
 * to the equilibrium of greatest entropy, and Newton's method follows it there.
 */
function equilibrium(game: Matrix, sides: readonly number[]): number[] {
  let logits = game.map(() => 0);
  for (let temperature = 1; temperature > COLDEST; temperature /= 2) {
    const missOf = (trial: readonly number[]): number[] => {
      const weights = softmax(trial, sides);
      return game.map((row, i) => dot(row, weights) - temperature * trial[i]);
    };
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const miss = missOf(logits);
      const size = dot(miss, miss);
      if (Math.sqrt(size) < temperature * 1e-6) break;
      const [step] = solveLinear(slopes(game, sides, softmax(logits, sides), temperature), [miss]);
      const moved = (length: number): number[] => logits.map((x, i) => x + length * step[i]);
      const improves = (trial: readonly number[]): boolean => dot(trial, trial) < size;
      let length = 1;
      while (length > 1e-6 && !improves(missOf(moved(length)))) length /= 2;
      if (length <= 1e-6) break;
      logits = moved(length);
    }
  }
  return softmax(logits, sides);
}

/** How fast each player's miss shrinks as each logit grows. */
function slopes(
  game: Matrix,
  sides: readonly number[],
  weights: readonly number[],
  temperature: number,
): Matrix {
  return game.map((row, i) => {
    const against: number[] = [0, 0];
    row.forEach((gain, j) => against[sides[j]] += gain * weights[j]);
    return row.map((gain, j) =>
      (i === j ? temperature : 0) - weights[j] * (gain - against[sides[j]])
    );
  });
}

function softmax(logits: readonly number[], sides: readonly number[]): number[] {
  const highest = [-Infinity, -Infinity];
  logits.forEach((logit, i) => highest[sides[i]] = Math.max(highest[sides[i]], logit));
  const powers = logits.map((logit, i) => exp(logit - highest[sides[i]]));
  const totals = [0, 0];
  powers.forEach((power, i) => totals[sides[i]] += power);
  return powers.map((power, i) => power / totals[sides[i]]);
}
