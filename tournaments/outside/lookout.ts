import type { Readable } from "node:stream";

/** How long the thread waits. Timers stand still meanwhile, and nothing drains standard error. */
export const WAIT_MILLISECONDS = 2;
const POLLIN = 1;

const system = openSystem();
const request = new Int32Array(2);
const received = new Uint8Array(2 ** 16);

/**
 * What comes down a pipe within a moment, if anything does. It is valid until the next call. A turn
 * of the event loop takes longer than a quick agent takes to answer, so this doubles its pace.
 */
export function readSoon(pipe: Readable | null): Uint8Array | undefined {
  const descriptor: number = Object(pipe)._handle?.fd ?? -1;
  if (!system || descriptor < 0) return undefined;
  request[0] = descriptor;
  request[1] = POLLIN;
  if (system.poll(request, 1, WAIT_MILLISECONDS) < 1) return undefined;
  const size = system.read(descriptor, received, received.length);
  return size > 0 ? received.subarray(0, size) : undefined;
}

/** Deno has no read that both blocks and gives up in time, so these come from the C library. */
function openSystem() {
  try {
    return Deno.dlopen(Deno.build.os === "darwin" ? "libSystem.dylib" : "libc.so.6", {
      poll: { parameters: ["buffer", "u32", "i32"], result: "i32" },
      read: { parameters: ["i32", "buffer", "u32"], result: "i32" },
    }).symbols;
  } catch {
    // There is none, or no permission to use it. The event loop then brings every answer.
  }
}
