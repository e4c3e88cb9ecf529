/** A square or oblong table of numbers, by rows. */
export type Matrix = readonly (readonly number[])[];

/** A table whose entries follow from their row and column. */
export function matrixOf(
  rows: number,
  columns: number,
  entry: (row: number, column: number) => number,
): number[][] {
  return Array.from(
    { length: rows },
    (_, row) => Array.from({ length: columns }, (_, column) => entry(row, column)),
  );
}

/** The sum of the products of two lists. */
export function dot(left: readonly number[], right: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += left[at] * right[at];
  return sum;
}

/** For each of `targets`, the `x` for which `matrix · x` is that target. */
export function solveLinear(matrix: Matrix, targets: Matrix): number[][] {
  const size = matrix.length;
  const rows = matrix.map((row, at) => Float64Array.of(...row, ...targets.map((t) => t[at])));
  for (let lead = 0; lead < size; lead++) {
    let largest = lead;
    for (let at = lead + 1; at < size; at++) {
      if (Math.abs(rows[at][lead]) > Math.abs(rows[largest][lead])) largest = at;
    }
    [rows[lead], rows[largest]] = [rows[largest], rows[lead]];
    const pivot = rows[lead];
    for (const row of rows) {
      if (row === pivot || row[lead] === 0) continue;
      const factor = row[lead] / pivot[lead];
      for (let at = lead; at < row.length; at++) row[at] -= factor * pivot[at];
    }
  }
  return targets.map((_, target) => rows.map((row, at) => row[size + target] / row[at]));
}
