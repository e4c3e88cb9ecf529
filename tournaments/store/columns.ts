import { Buffer } from "node:buffer";
import { roundsIn } from "../execution/spans.ts";
import type { Column } from "../results.ts";
import { padded, Slab } from "../slab.ts";

/** A column, or the one value that all its rounds share. */
export type Packed = Column | number;

/** A column's type byte is its index here, or `CONSTANT`. */
const TYPES = [Uint8Array, Uint16Array, Int32Array, Float64Array] as const;
const CONSTANT = 4;
const WIDEST = 3;

/** Part of a batch: `count` of its rounds, after the first `skip`. */
export interface Piece {
  readonly columns: readonly Packed[];
  readonly skip: number;
  readonly count: number;
}

/** What `packColumns` cuts from by default. A worker recycles it once it has sent a batch. */
export const BATCH_BYTES: Slab = new Slab();

/** Packs columns of equal length, each in the narrowest type that holds it. */
export function packColumns(columns: readonly Column[], slab: Slab = BATCH_BYTES): Uint8Array {
  return packPieces([{ columns, skip: 0, count: columns[0].length }], slab);
}

/**
 * Packs pieces end to end. The bytes depend on the values alone, not on the pieces or the types that
 * they came in, so they can be hashed.
 */
export function packPieces(pieces: readonly Piece[], slab: Slab = new Slab()): Uint8Array {
  const count = roundsIn(pieces);
  const types = pieces[0].columns.map((_, index) => typeFor(partsOf(pieces, index)));
  const { starts, size } = layOut(types, count);
  const bytes = slab.cut(Uint8Array, size);
  const { buffer, byteOffset } = bytes;
  new Uint32Array(buffer, byteOffset, 1)[0] = types.length;
  bytes.set(types, 4);
  types.forEach((type, index) => {
    const start = byteOffset + starts[index];
    if (type !== CONSTANT) fill(new TYPES[type](buffer, start, count), pieces, index);
    else new Float64Array(buffer, start, 1)[0] = firstOf(partsOf(pieces, index)[0]);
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

/** Lays pieces end to end, in new columns of `count` rounds. What they do not fill is 0. */
export function joinPieces(
  pieces: readonly Piece[],
  width: number,
  count: number,
  slab: Slab = new Slab(),
): Column[] {
  return Array.from({ length: width }, (_, index) => {
    const type = pieces.reduce((most, { columns }) => Math.max(most, typeOf(columns[index])), 0);
    return fill(slab.cut<Column>(TYPES[type], count), pieces, index);
  });
}

function partsOf(pieces: readonly Piece[], index: number): Packed[] {
  return pieces.map(({ columns: { [index]: whole }, skip, count }) =>
    typeof whole === "number" ? whole : whole.subarray(skip, skip + count)
  );
}

function fill(column: Column, pieces: readonly Piece[], index: number): Column {
  let at = 0;
  partsOf(pieces, index).forEach((part, place) => {
    const end = at + pieces[place].count;
    if (typeof part !== "number") column.set(part, at);
    else if (part !== 0) column.fill(part, at, end);
    at = end;
  });
  return column;
}

/** Every part starts on a multiple of 8 bytes, so that it can be read in place. */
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

function firstOf(part: Packed): number {
  return typeof part === "number" ? part : part[0];
}

function typeFor(parts: readonly Packed[]): number {
  const first = firstOf(parts[0]);
  if (parts.every((part) => isAll(part, first))) return CONSTANT;
  return parts.reduce((most: number, part) => Math.max(most, narrowestFor(part)), 0);
}

function narrowestFor(part: Packed): number {
  if (typeof part === "number" || part instanceof Uint8Array) return typeOf(part);
  // Past this, nothing that is left could need more than the type that it is in.
  const enough = part instanceof Uint16Array ? 255 : 2 ** 31 - 1;
  let bits = 0;
  for (let round = 0; round < part.length && bits <= enough; round++) {
    const value = part[round];
    if ((value | 0) !== value) return WIDEST;
    bits |= value;
  }
  return typeOfBits(bits);
}

function isAll(part: Packed, value: number): boolean {
  if (typeof part === "number") return part === value;
  if (part[0] !== value) return false;
  // Each round equals the next if the column equals itself moved on by one, which is quick to ask.
  const bytes = new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
  const width = part.BYTES_PER_ELEMENT;
  return Buffer.compare(bytes.subarray(0, -width), bytes.subarray(width)) === 0;
}
