// V8 frees a typed array's memory only when it next collects, and code that works on numbers gives
// it little cause to. Left to that, the columns of a long run pile up by the tens of megabytes.

/** A kind of typed array. */
interface ArrayType<Cut> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Cut;
  readonly BYTES_PER_ELEMENT: number;
}

/** Memory that arrays are cut from, which is quicker than giving each a buffer of its own. */
export class Slab {
  readonly #least: number;
  #buffer = new ArrayBuffer(0);
  /** Bytes cut from `#buffer`, and from all buffers since `recycle`. */
  #used = 0;
  #total = 0;

  /** `least` is how many bytes it takes at a time. With none, each array has its own buffer. */
  constructor(least: number = 0) {
    this.#least = least;
  }

  /** An array of zeros, which starts on a multiple of 8 bytes. */
  cut<Cut>(Type: ArrayType<Cut>, length: number): Cut {
    const bytes = padded(length * Type.BYTES_PER_ELEMENT);
    if (this.#used + bytes > this.#buffer.byteLength) {
      this.#buffer = new ArrayBuffer(Math.max(bytes, this.#least));
      this.#used = 0;
    }
    this.#used += bytes;
    this.#total += bytes;
    return new Type(this.#buffer, this.#used - bytes, length);
  }

  /** A copy of some numbers, as doubles. */
  doubles(numbers: ArrayLike<number>): Float64Array {
    const copy = this.cut(Float64Array, numbers.length);
    copy.set(numbers);
    return copy;
  }

  /** A copy of some bytes, whose own buffer is released. */
  absorb(bytes: Uint8Array): Uint8Array {
    const copy = this.cut(Uint8Array, bytes.length);
    copy.set(bytes);
    release(bytes);
    return copy;
  }

  /** Takes back all that was cut, which must not be used again. */
  recycle(): this {
    if (this.#total > this.#buffer.byteLength) this.#buffer = new ArrayBuffer(2 * this.#total);
    else new Uint8Array(this.#buffer, 0, this.#used).fill(0);
    this.#used = this.#total = 0;
    return this;
  }
}

/** Rounds up to a multiple of 8 bytes, on which an array of any type can start. */
export function padded(bytes: number): number {
  return (bytes + 7) & ~7;
}

/**
 * Frees an array's buffer now, which leaves it empty. It should be the only array ever made on that
 * buffer, or else V8 gives up its quick access to all typed arrays in the process.
 */
export function release({ buffer }: Uint8Array): void {
  (buffer as ArrayBuffer).transfer(0);
}
