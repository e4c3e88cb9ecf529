import { closeSync, constants, openSync, readSync } from "node:fs";
import type { Readable } from "node:stream";

const WATCH_MILLISECONDS = 0.25;
const MISSES_BEFORE_REST = 4;
const REST = 200;

/**
 * Watches a pipe for a moment without sleeping. Waking from the event loop takes longer than a
 * quick agent takes to answer, so this doubles its pace. For a slow agent it rests, and costs little.
 */
export class Lookout {
  readonly #buffer = new Uint8Array(1 << 16);
  #pipe?: number;
  #misses = 0;
  #resting = 0;

  constructor(stream: Readable) {
    try {
      const { fd } = Reflect.get(stream, "_handle");
      this.#pipe = openSync(`/dev/fd/${fd}`, constants.O_RDONLY | constants.O_NONBLOCK);
    } catch {
      // Not every system can open a pipe twice. The event loop then brings every answer.
    }
  }

  /** Hands what arrives to `receive` until that returns true, or the moment has passed. */
  watch(receive: (bytes: Uint8Array) => boolean): void {
    if (this.#pipe === undefined || this.#resting-- > 0) return;
    const deadline = performance.now() + WATCH_MILLISECONDS;
    do {
      const size = this.#read(this.#pipe);
      if (size > 0 && receive(this.#buffer.subarray(0, size))) return void (this.#misses = 0);
    } while (performance.now() < deadline);
    if (++this.#misses >= MISSES_BEFORE_REST) this.#resting = REST;
  }

  close(): void {
    if (this.#pipe !== undefined) closeSync(this.#pipe);
    this.#pipe = undefined;
  }

  #read(pipe: number): number {
    try {
      return readSync(pipe, this.#buffer);
    } catch {
      return 0; // Nothing has come yet.
    }
  }
}
