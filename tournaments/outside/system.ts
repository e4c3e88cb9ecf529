// What makes an exchange with a quick agent cheap, from Linux's C library, since Deno has neither a
// read that blocks and gives up in time, nor a say in where threads run. Elsewhere these do nothing.
import type { Readable } from "node:stream";

/** How long a read blocks. Timers stand still meanwhile, and nothing drains standard error. */
export const WAIT_MILLISECONDS = 2;

const POLLIN = 1;
const THIS_THREAD = 0;
/** A set of cores has a bit for each of 1,024. */
const SET_BYTES = 128;

const library = openLibrary();
const request = new Int32Array(2);
const received = new Uint8Array(2 ** 16);
/** The cores that each thread which is held to one had before. */
const held = new Map<number, Uint8Array>();
let timer: ReturnType<typeof setTimeout> | undefined;

/**
 * What comes down a pipe within a moment, if anything does. It is valid until the next call. A turn
 * of the event loop takes longer than a quick agent takes to answer.
 */
export function readSoon(pipe: Readable | null): Uint8Array | undefined {
  const descriptor: number = Object(pipe)._handle?.fd ?? -1;
  if (!library || descriptor < 0) return undefined;
  request[0] = descriptor;
  request[1] = POLLIN;
  if (library.poll(request, 1, WAIT_MILLISECONDS) < 1) return undefined;
  const size = library.read(descriptor, received, received.length);
  return size > 0 ? received.subarray(0, size) : undefined;
}

/**
 * Holds this thread, and a process's first, to the core at hand until the event loop next turns.
 * The two take turns, and waking an idle core for each takes longer than a quick agent's answer.
 */
export function shareCore(pid: number): void {
  if (!library || held.has(pid)) return;
  if (held.size === 0) timer = setTimeout(freeCores);
  const core = library.sched_getcpu();
  const only = new Uint8Array(SET_BYTES);
  only[core >> 3] = 1 << (core & 7);
  for (const thread of [THIS_THREAD, pid].filter((thread) => !held.has(thread))) {
    const cores = new Uint8Array(SET_BYTES);
    library.sched_getaffinity(thread, SET_BYTES, cores);
    held.set(thread, cores);
    if (cores[core >> 3] & only[core >> 3]) library.sched_setaffinity(thread, SET_BYTES, only);
  }
}

/** Undoes every `shareCore`. Call it before starting a process, which would inherit the one core. */
export function freeCores(): void {
  for (const [thread, cores] of held) library?.sched_setaffinity(thread, SET_BYTES, cores);
  held.clear();
  clearTimeout(timer);
}

function openLibrary() {
  try {
    return Deno.dlopen("libc.so.6", {
      poll: { parameters: ["buffer", "u32", "i32"], result: "i32" },
      read: { parameters: ["i32", "buffer", "u32"], result: "i32" },
      sched_getcpu: { parameters: [], result: "i32" },
      sched_getaffinity: { parameters: ["i32", "u32", "buffer"], result: "i32" },
      sched_setaffinity: { parameters: ["i32", "u32", "buffer"], result: "i32" },
    }).symbols;
  } catch {
    // There is none, or no permission to use it.
  }
}
