/** A symmetric or lower triangular matrix, as its lower half: row `i` has `i + 1` entries. */
export type Triangle = readonly (readonly number[])[];

/** The lower triangle `L` for which `L Lᵀ` is the positive definite `matrix`. */
export function factorize(matrix: Triangle): Triangle {
  const factor: number[][] = [];
  for (const given of matrix) {
    const row = solveLower(factor, given);
    const diagonal = given[factor.length];
    // Rounding can take a nearly singular matrix below zero.
    row.push(Math.sqrt(Math.max(diagonal - dot(row, row), diagonal * 1e-14)));
    factor.push(row);
  }
  return factor;
}

/** The `x` for which `factor · x` is `right`. */
export function solveLower(factor: Triangle, right: readonly number[]): number[] {
  const solution: number[] = [];
  for (let index = 0; index < factor.length; index++) {
    const row = factor[index];
    solution.push((right[index] - dot(solution, row)) / row[index]);
  }
  return solution;
}

/** The sum of products, over the length of `a`. */
export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}
