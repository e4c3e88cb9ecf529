import type { Figure, Look, Note } from "../../arenas/recorder.ts";
import type { Actor, Drawing, Point, Timed } from "./drawing.ts";

/** A figure as it is at one moment. */
export type Shown = Figure & Look & {
  /** True for the figure that stands for its seat. */
  readonly leads: boolean;
};

/** One moment of a replay. */
export interface Frame {
  /** The figures that can be seen, from the lowest to the topmost. */
  readonly figures: readonly Shown[];
  /** Each seat's latest note. */
  readonly notes: ReadonlyMap<number, Note>;
  readonly readouts: ReadonlyMap<string, number | string>;
  /** Every caption so far. */
  readonly captions: readonly Timed<string>[];
}

/** What a drawing shows at `time`, in seconds. `Infinity` gives the last frame. */
export function frameAt(drawing: Drawing, time: number): Frame {
  const figures: Shown[] = [];
  const led = new Set<number | undefined>([undefined]);
  for (const actor of drawing.actors) {
    const look = actor.looks[Math.max(0, latest(actor.looks, time))].value;
    const leads = !led.has(look.seat);
    led.add(look.seat);
    if (look.hidden) continue;
    const [x, y] = placeAt(actor, time);
    figures.push({ ...look, x, y, leads, ...look.steers && { heading: headingAt(actor, time) } });
  }
  return {
    figures,
    notes: valuesAt(drawing.notes, time),
    readouts: valuesAt(drawing.readouts, time),
    captions: drawing.captions.slice(0, latest(drawing.captions, time) + 1),
  };
}

/** The time of the last thing that happens in a drawing. */
export function endOf({ actors, notes, readouts, captions }: Drawing): number {
  const lists = [
    ...actors.flatMap(({ looks, path }) => [looks, path]),
    ...notes.values(),
    ...readouts.values(),
    captions,
  ];
  return lists.reduce((end, list) => Math.max(end, list.at(-1)?.time ?? 0), 0);
}

function placeAt({ path }: Actor, time: number): Point {
  const index = Math.max(0, latest(path, time));
  const from = path[index];
  const to = path[index + 1];
  if (!to || time <= from.time) return from.value;
  const share = (time - from.time) / (to.time - from.time);
  const [x, y] = from.value;
  return [x + (to.value[0] - x) * share, y + (to.value[1] - y) * share];
}

/** The way that an actor is going, or last went. Before any move, and after a jump, it faces up. */
function headingAt({ path }: Actor, time: number): number {
  for (let index = Math.min(latest(path, time), path.length - 2); index >= 0; index--) {
    const [from, to] = [path[index], path[index + 1]];
    const [dx, dy] = [to.value[0] - from.value[0], to.value[1] - from.value[1]];
    if (dx === 0 && dy === 0) continue;
    if (to.time > from.time) return Math.atan2(dy, dx);
    break;
  }
  return -Math.PI / 2;
}

function valuesAt<Key, Value>(
  lists: ReadonlyMap<Key, Timed<Value>[]>,
  time: number,
): Map<Key, Value> {
  const values = new Map<Key, Value>();
  for (const [key, list] of lists) {
    const index = latest(list, time);
    if (index >= 0) values.set(key, list[index].value);
  }
  return values;
}

/** The index of the last item that is not after `time`, or -1. */
function latest(list: readonly Timed<unknown>[], time: number): number {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle].time <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
