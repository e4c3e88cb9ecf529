import assert from "node:assert/strict";
import { fieldKit } from "../../agents/field/kit.ts";
import { Table } from "../../agents/table.ts";
import { lineupsOf, playing } from "./scripts.ts";

export const builtIn = (name) => fieldKit.agents.find((agent) => agent.name === name);

/** Orders for a hero. Each lasts one tick. */
export const STILL = { heading: 0, pace: 0 };
export const BLOW = { ...STILL, attack: true };
export const goTo = (x, y) => ({ ...STILL, glide: { x, y } });

export function assertNear(actual, expected, tolerance = 1e-9) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

const KEYS = ["x", "y", "heading", "size", "hitPoints", "state"];
const snapshot = (fighter) => Object.fromEntries(KEYS.map((key) => [key, fighter[key]]));

/**
 * Plays a round, and returns what stood in the field before each tick, and the metrics. The hero
 * starts at (6, 8) and is asked in every tick: `hero(tick, view)`. A lone monster starts at (18, 8),
 * facing left, with speed 3.
 */
export function fight({ hero = () => STILL, monsters, rules, seconds = 5, round = 0 }) {
  const frames = [];
  const act = (view) => {
    frames.push({
      hero: snapshot(view.hero),
      monster: snapshot(view.monsters[0]),
      hazards: view.hazards.map((hazard) => hazard.toJSON()),
    });
    return hero(frames.length - 1, view) ?? STILL;
  };
  const table = new Table({
    arena: fieldKit.arena,
    rules: { startSpread: 0, blowTime: 0.02, timeLimit: seconds, ...rules },
    lineups: lineupsOf(playing(act), ...monsters),
  });
  table.play(round);
  return { frames, metrics: metricsOf(table.game), game: table.game };
}

export function metricsOf(game) {
  const names = Object.keys(fieldKit.arena.metrics);
  const values = new Float64Array(names.length);
  game.measure(values);
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}

/** The ticks in which a ball or a spell was made. */
export function hazardTicks(frames) {
  const ticks = [];
  frames.forEach(({ hazards }, frame) => hazards.forEach(({ id }) => ticks[id] ??= frame - 1));
  return ticks;
}
