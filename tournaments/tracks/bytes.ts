import { Slab } from "../slab.ts";

/** A recorded round needs dozens, which would take longer to get and to collect than to fill. */
export const SMALL_ARRAYS: Slab = new Slab(2 ** 16);

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Appends 32-bit integers, seven bits to a byte, and words, each of which is spelled out once. */
export class ByteWriter {
  #bytes = SMALL_ARRAYS.cut(Uint8Array, 64);
  #size = 0;
  readonly #words = new Map<string, number>();

  /** A whole number from 0 to 2^32 - 1. */
  count(value: number): void {
    if (this.#size + 5 > this.#bytes.length) this.#grow(5);
    const bytes = this.#bytes;
    let size = this.#size;
    for (value >>>= 0; value >= 128; value >>>= 7) bytes[size++] = value | 128;
    bytes[size++] = value;
    this.#size = size;
  }

  /** A whole number of either sign. Small ones take one byte. */
  integer(value: number): void {
    this.count((value << 1) ^ (value >> 31));
  }

  word(text: string): void {
    const known = this.#words.get(text);
    if (known !== undefined) return this.count(known);
    this.count(this.#words.size);
    this.#words.set(text, this.#words.size);
    const room = SMALL_ARRAYS.cut(Uint8Array, 3 * text.length);
    this.block(room.subarray(0, encoder.encodeInto(text, room).written));
  }

  block(bytes: Uint8Array): void {
    this.count(bytes.length);
    if (this.#size + bytes.length > this.#bytes.length) this.#grow(bytes.length);
    this.#bytes.set(bytes, this.#size);
    this.#size += bytes.length;
  }

  /** Any number, exactly. */
  exact(value: number): void {
    const whole = value === (value << 2) >> 2;
    this.integer(whole ? value << 1 : 1);
    if (!whole) this.word(String(value));
  }

  /** What has been written, as a view of a larger buffer. */
  finish(): Uint8Array {
    return this.#bytes.subarray(0, this.#size);
  }

  #grow(extra: number): void {
    const larger = SMALL_ARRAYS.cut(Uint8Array, 4 * this.#size + extra);
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}

/** Reads back what a `ByteWriter` wrote, by the same calls in the same order. */
export class ByteReader {
  readonly #bytes: Uint8Array;
  #at = 0;
  readonly #words: string[] = [];

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.#at >= this.#bytes.length;
  }

  count(): number {
    let value = 0;
    for (let shift = 0;; shift += 7) {
      const byte = this.#bytes[this.#at++] ?? 0;
      value |= (byte & 127) << shift;
      if (byte < 128) return value >>> 0;
    }
  }

  integer(): number {
    const folded = this.count();
    return (folded >>> 1) ^ -(folded & 1);
  }

  word(): string {
    const index = this.count();
    if (index === this.#words.length) this.#words.push(decoder.decode(this.block()));
    return this.#words[index];
  }

  block(): Uint8Array {
    const size = this.count();
    return this.#bytes.subarray(this.#at, this.#at += size);
  }

  exact(): number {
    const marked = this.integer();
    return marked === 1 ? Number(this.word()) : marked >> 1;
  }
}
