import type { Board, Figure } from "../../arenas/recorder.ts";
import { ByteReader, ByteWriter, SMALL_ARRAYS } from "./bytes.ts";

/** The seat of heat that is no seat's. */
export const NO_SEAT = -1;

/** A board with more squares than this along a side gets larger squares. */
const MOST_SQUARES = 256;

/** A round's heat and tallies. */
export interface Counts {
  /** A hash of the board and its walls. Heat may be added up only over rounds that share one. */
  readonly layout: number;
  readonly tallies: readonly { name: string; label: string; count: number }[];
  /** Adds each seat's share of each heat map to a weight for every square, in reading order. */
  addHeat(weightsFor: (map: string, seat: number) => Float32Array): void;
}

/** How a board is cut into squares for heat maps. */
export function gridOf(board: Required<Board>): { columns: number; rows: number; square: number } {
  const { width, height } = board;
  const square = Math.max(board.square, width / MOST_SQUARES, height / MOST_SQUARES);
  const across = (length: number): number => Math.max(1, Math.ceil(length / square));
  return { columns: across(width), rows: across(height), square };
}

/** Adds up a round's heat and tallies, into the bytes that `readCounts` reads. */
export class Counter {
  readonly #left: number;
  readonly #top: number;
  readonly #grid: ReturnType<typeof gridOf>;
  /** For each heat map, a weight for every square, by seat + 1. */
  readonly #heat = new Map<string, (Float32Array | undefined)[]>();
  readonly #tallies = new Map<string, Map<string, number>>();
  /** The heat map that was last added to, since it is most often the next as well. */
  #latest?: { map: string; layers: (Float32Array | undefined)[] };
  #layout = 0;

  constructor(board: Required<Board>) {
    this.#left = board.left;
    this.#top = board.top;
    this.#grid = gridOf(board);
    this.#mix(board.width, board.height);
  }

  wall({ x, y, width, height = width }: Figure): void {
    this.#mix(x, y);
    this.#mix(width, height);
  }

  heat(map: string, x: number, y: number, weight: number, seat: number): void {
    const { columns, rows, square } = this.#grid;
    const column = Math.max(0, Math.min(columns - 1, (x - this.#left) / square | 0));
    const row = Math.max(0, Math.min(rows - 1, (y - this.#top) / square | 0));
    this.layer(map, seat)[row * columns + column] += weight;
  }

  /** A seat's weights so far in one heat map, square by square, to be added to. */
  layer(map: string, seat: number): Float32Array {
    if (this.#latest?.map !== map) {
      this.#latest = { map, layers: this.#heat.get(map) ?? [] };
      this.#heat.set(map, this.#latest.layers);
    }
    const { columns, rows } = this.#grid;
    return this.#latest.layers[seat + 1] ??= SMALL_ARRAYS.cut(Float32Array, columns * rows);
  }

  tally(name: string, label: string, count: number = 1): void {
    let counts = this.#tallies.get(name);
    if (!counts) this.#tallies.set(name, counts = new Map());
    counts.set(label, (counts.get(label) ?? 0) + count);
  }

  /** Weights that are not whole are rounded to about `1 / levels` of their layer's greatest. */
  finish(levels: number = 4000): Uint8Array {
    const heat = new ByteWriter();
    for (const [map, layers] of this.#heat) {
      layers.forEach((layer, index) => {
        heat.word(map);
        heat.count(index);
        writeLayer(heat, layer!, levels);
      });
    }
    const out = new ByteWriter();
    out.count(this.#layout);
    out.block(heat.finish());
    for (const [name, counts] of this.#tallies) {
      for (const [label, count] of counts) {
        out.word(name);
        out.word(label);
        out.count(count);
      }
    }
    return out.finish();
  }

  #mix(first: number, second: number): void {
    const mixed = Math.imul(this.#layout ^ (first * 64), 0x01000193);
    this.#layout = Math.imul(mixed ^ (mixed >>> 15) ^ (second * 64), 0x2c1b3c6d) + 1 | 0;
  }
}

/** Each square with heat is its distance from the last and its weight. A distance of 0 ends them. */
function writeLayer(out: ByteWriter, layer: Float32Array, levels: number): void {
  let most = 0;
  let whole = true;
  for (let square = 0; square < layer.length; square++) {
    const weight = layer[square];
    if (weight === 0) continue;
    if (weight > most) most = weight;
    whole &&= weight === Math.floor(weight);
  }
  const parts = whole ? 1 : Math.ceil(levels / most);
  out.count(parts);
  let last = -1;
  for (let square = 0; square < layer.length; square++) {
    if (!(layer[square] > 0)) continue;
    out.count(square - last);
    out.count(Math.round(layer[square] * parts));
    last = square;
  }
  out.count(0);
}

/** Unpacks `Scene.counts`. */
export function readCounts(bytes: Uint8Array): Counts {
  const input = new ByteReader(bytes);
  const layout = input.count();
  const heat = input.block();
  const tallies = [];
  while (!input.done) {
    tallies.push({ name: input.word(), label: input.word(), count: input.count() });
  }
  return { layout, tallies, addHeat: (weightsFor) => addHeat(new ByteReader(heat), weightsFor) };
}

function addHeat(input: ByteReader, weightsFor: Parameters<Counts["addHeat"]>[0]): void {
  while (!input.done) {
    const weights = weightsFor(input.word(), input.count() - 1);
    const parts = input.count();
    for (let square = -1, gap = input.count(); gap > 0; gap = input.count()) {
      weights[square += gap] += input.count() / parts;
    }
  }
}
