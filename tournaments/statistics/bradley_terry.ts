import { exp } from "../../arenas/portable_math.ts";
import { dot, type Matrix, matrixOf, solveLinear } from "./linear_system.ts";

/** How `bradleyTerry` treats the games. */
export interface BradleyTerryOptions {
  /** Drawn games added to each pair that met, which keep an unbeaten player finite. 1 by default. */
  readonly prior?: number;
  /** The covariance of the players' total wins. Without it, games are taken as independent. */
  readonly covariance?: Matrix;
}

/** Fitted strengths. Only their differences mean anything. */
export interface Abilities {
  /** Natural logarithms of strength, which add up to 0. */
  readonly abilities: readonly number[];
  /** The standard error of a weighted sum of the abilities, whose weights add up to 0. */
  errorOf(weights: readonly number[]): number;
}

const MOST_STEPS = 200;
/** Newton's method overshoots where one player nearly always wins, unless its steps are held in. */
const LONGEST_STEP = 1;

/** Fits `wins[i][j]`, how often `i` beat `j`. The games have to connect all the players. */
export function bradleyTerry(wins: Matrix, options: BradleyTerryOptions = {}): Abilities {
  const { prior = 1, covariance } = options;
  const size = wins.length;
  const met = matrixOf(size, size, (i, j) => +(i !== j && wins[i][j] + wins[j][i] > 0));
  const won = matrixOf(size, size, (i, j) => met[i][j] * (wins[i][j] + prior / 2));
  let abilities: number[] = new Array(size).fill(0);
  let information: Matrix = [];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const chance = matrixOf(size, size, (i, j) => 1 / (1 + exp(abilities[j] - abilities[i])));
    const surplus = won.map((row, i) =>
      row.reduce((sum, count, j) => sum + count * chance[j][i] - won[j][i] * chance[i][j], 0)
    );
    // Adding 1 throughout pins the abilities' sum, and changes nothing for weights that add up to 0.
    information = laplacian(size, (i, j) => (won[i][j] + won[j][i]) * chance[i][j] * chance[j][i])
      .map((row) => row.map((entry) => entry + 1));
    const [step] = solveLinear(information, [surplus]);
    const length = Math.max(...step.map(Math.abs));
    abilities = abilities.map((value, i) => value + step[i] * Math.min(1, LONGEST_STEP / length));
    if (length < 1e-10) break;
  }
  const inverse = solveLinear(information, matrixOf(size, size, (i, j) => +(i === j)));
  const ofPrior = laplacian(size, (i, j) => met[i][j] * prior / 2);
  const noise = covariance && matrixOf(size, size, (i, j) => covariance[i][j] + ofPrior[i][j]);
  return {
    abilities,
    errorOf(weights: readonly number[]): number {
      const pull = inverse.map((row) => dot(row, weights));
      return Math.sqrt(Math.max(0, dot(pull, noise?.map((row) => dot(row, pull)) ?? weights)));
    },
  };
}

/** The matrix that sums `link` times the squared difference over every pair. */
function laplacian(size: number, link: (i: number, j: number) => number): number[][] {
  const matrix = matrixOf(size, size, (i, j) => i === j ? 0 : -link(i, j));
  matrix.forEach((row, i) => row[i] = -row.reduce((sum, entry) => sum + entry, 0));
  return matrix;
}
