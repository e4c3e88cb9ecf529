import { packColumns } from "../store/columns.ts";

/** A batch's numbers as they come in, column after column. */
export class Sheet {
  /** How many rounds it holds. */
  count = 0;
  #values = new Float64Array();
  #stride = 0;

  clear(width: number, capacity: number): void {
    // Columns that lay a power of two apart would fight over the same lines of the cache.
    this.#stride = (capacity | 15) + 9;
    const size = width * this.#stride;
    if (this.#values.length < size) this.#values = new Float64Array(size);
    this.count = 0;
  }

  /** Returns false, and adds nothing, if some value is not a finite number. */
  add(row: Float64Array): boolean {
    const values = this.#values;
    const stride = this.#stride;
    let check = 0;
    for (let column = 0, at = this.count; column < row.length; column++, at += stride) {
      const value = row[column];
      // Adding 0 turns -0 into 0, as a narrow column would.
      values[at] = value + 0;
      check += value * 0;
    }
    if (check !== 0) return false;
    this.count++;
    return true;
  }

  pack(width: number): Uint8Array {
    const column = (_: unknown, index: number): Float64Array =>
      this.#values.subarray(index * this.#stride, index * this.#stride + this.count);
    return packColumns(Array.from({ length: width }, column));
  }
}
