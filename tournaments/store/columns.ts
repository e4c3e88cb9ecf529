import type { Column } from "../results.ts";

/** A column, or the one value that all its rounds share. */
export type Packed = Column | number;

/** A column's type byte is its index here, or `CONSTANT`. */
const TYPES = [Uint8Array, Uint16Array, Int32Array, Float64Array] as const;
const CONSTANT = 4;
const WIDEST = 3;

/** Every part starts on a multiple of 8 bytes, so that it can be read in place. */
const padded = (bytes: number): number => (bytes + 7) & ~7;

/**
 * Packs columns of equal length, each in the narrowest type that holds it. The bytes depend on the
 * values alone, not on the types that they came in, so they can be hashed.
 */
export function packColumns(columns: readonly Column[]): Uint8Array {
  const count = columns[0].length;
  const types = columns.map(typeFor);
  const { starts, size } = layOut(types, count);
  const bytes = new Uint8Array(size);
  new Uint32Array(bytes.buffer, 0, 1)[0] = columns.length;
  bytes.set(types, 4);
  columns.forEach((column, index) => {
    const type = types[index];
    if (type === CONSTANT) new Float64Array(bytes.buffer, starts[index], 1)[0] = column[0];
    else new TYPES[type](bytes.buffer, starts[index], count).set(column);
  });
  return bytes;
}

/** The columns that `packColumns` packed, as views of `bytes` where they can be. */
export function unpackColumns(bytes: Uint8Array, count: number): Packed[] {
  const aligned = bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes);
  const { byteOffset } = aligned;
  const buffer = aligned.buffer as ArrayBuffer;
  const [width] = new Uint32Array(buffer, byteOffset, 1);
  const types = [...aligned.subarray(4, 4 + width)];
  const { starts } = layOut(types, count);
  return types.map((type, index) => {
    const start = byteOffset + starts[index];
    return type === CONSTANT
      ? new Float64Array(buffer, start, 1)[0]
      : new TYPES[type](buffer, start, count);
  });
}

/** Part of a batch: `count` of its rounds, after the first `skip`. */
export interface Piece {
  readonly columns: readonly Packed[];
  readonly skip: number;
  readonly count: number;
}

/** Lays pieces end to end, in new columns of `count` rounds. What they do not fill is 0. */
export function joinPieces(pieces: readonly Piece[], width: number, count: number): Column[] {
  return Array.from({ length: width }, (_, index) => {
    const type = pieces.reduce((most, { columns }) => Math.max(most, typeOf(columns[index])), 0);
    const joined = new TYPES[type](count);
    let at = 0;
    for (const piece of pieces) {
      const part = piece.columns[index];
      if (typeof part === "number") joined.fill(part, at, at + piece.count);
      else joined.set(part.subarray(piece.skip, piece.skip + piece.count), at);
      at += piece.count;
    }
    return joined;
  });
}

function layOut(types: readonly number[], count: number): { starts: number[]; size: number } {
  let size = padded(4 + types.length);
  const starts = types.map((type) => {
    const start = size;
    size += type === CONSTANT ? 8 : padded(count * TYPES[type].BYTES_PER_ELEMENT);
    return start;
  });
  return { starts, size };
}

function typeOf(part: Packed): number {
  if (typeof part !== "number") return TYPES.findIndex((Type) => part instanceof Type);
  return (part | 0) === part ? typeOfBits(part) : WIDEST;
}

/** The type for whole numbers, given all their bits ORed together. */
function typeOfBits(bits: number): number {
  return bits >>> 8 === 0 ? 0 : bits >>> 16 === 0 ? 1 : 2;
}

function typeFor(column: Column): number {
  if (isConstant(column)) return CONSTANT;
  if (column instanceof Uint8Array) return 0;
  let bits = 0;
  for (let round = 0; round < column.length; round++) {
    const value = column[round];
    if ((value | 0) !== value) return WIDEST;
    bits |= value;
  }
  return typeOfBits(bits);
}

function isConstant(column: Column): boolean {
  const first = column[0];
  for (let round = 1; round < column.length; round++) {
    if (column[round] !== first) return false;
  }
  return true;
}
