// The monsters that a hero minds in the decision at hand. When he has taken n steps, one may be
// `lead + gain * n` on from the origin of its window. All heroes share these, as they do passages.
import * as chart from "./chart.ts";

const { stepsTo } = chart;

const SHIFT = 8;
/** Distances are whole numbers of this part of a cell, which is quicker than fractions. */
export const UNIT = 1 << SHIFT;
/** He minds this many monsters, the nearest. */
export const MINDED = 4;
/** Further behind than any monster can make up. */
export const FAR_BEHIND = -(1 << 24);

// Besides those that he minds, there is room for one that he will strike and one just seen.
const windows = new Int32Array(MINDED + 2);
const leads = new Int32Array(MINDED + 2);
const gains = new Int32Array(MINDED + 2);

export function putThreat(place: number, window: number, lead: number, gain: number): void {
  windows[place] = window;
  leads[place] = lead;
  gains[place] = gain;
}

/** Of the first `count`, drops the one that could soonest be at a slot. */
export function dropNearest(count: number, slot: number): void {
  let nearest = 0;
  for (let place = 1; place < count; place++) {
    if (margin(place, slot, 0) < margin(nearest, slot, 0)) nearest = place;
  }
  drop(nearest, count);
}

export function dropFurthest(count: number, slot: number): void {
  let furthest = 0;
  for (let place = 1; place < count; place++) {
    if (margin(place, slot, 0) >= margin(furthest, slot, 0)) furthest = place;
  }
  drop(furthest, count);
}

/** Ends the list. `isClear` takes threats two at a time, so a harmless one follows the last. */
export function endThreats(count: number): void {
  leads[count] = FAR_BEHIND;
  gains[count] = 0;
}

/** Whether he would reach a slot, after so many steps, before any of the first `count` could. */
export function isClear(count: number, slot: number, steps: number): boolean {
  const further = count > 2 ? margin(2, slot, steps) | margin(3, slot, steps) : 0;
  return (margin(0, slot, steps) | margin(1, slot, steps) | further) >= 0;
}

function margin(place: number, slot: number, steps: number): number {
  return (stepsTo(windows[place], slot) << SHIFT) - leads[place] - Math.imul(gains[place], steps) |
    0;
}

function drop(place: number, count: number): void {
  for (let next = place + 1; next < count; next++) {
    putThreat(next - 1, windows[next], leads[next], gains[next]);
  }
}
