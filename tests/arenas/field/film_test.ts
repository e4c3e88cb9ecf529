import assert from "node:assert/strict";
import { Table } from "../../../agents/table.ts";
import { field } from "../../../arenas/field/arena.ts";
import { readCounts } from "../../../tournaments/tracks/counts.ts";
import { readDrawing } from "../../../tournaments/tracks/drawing.ts";
import { frameAt } from "../../../tournaments/tracks/frame.ts";
import { TrackRecorder } from "../../../tournaments/tracks/recorder.ts";
import { readTrack } from "../../../tournaments/tracks/track.ts";
import { assertNear, builtIn, metricsOf } from "../../support/field.ts";
import { lineupsOf, watched } from "../../support/scripts.ts";

/** A recorded round, and what the hero saw at those of his decisions that fall on a frame. */
function recorded(monster, round) {
  const seen = [];
  const hero = watched(builtIn("novice"), ({ time, hero, monsters: [foe], hazards }) => {
    const { x, y, radius, state } = foe;
    seen.push({ time, hero: hero.toJSON(), x, y, radius, state, hazards: hazards.length });
  });
  const table = new Table({
    arena: field,
    rules: { level: 3 },
    lineups: lineupsOf(hero, builtIn(monster)),
  });
  const recorder = new TrackRecorder();
  table.play(round, { recorder });
  const [{ length, counts, drawing }] = readTrack(recorder.pack());
  return {
    seen,
    length,
    metrics: metricsOf(table.game),
    counts: readCounts(counts),
    drawing: readDrawing(drawing),
  };
}

Deno.test("a replay shows the sentinel's place, state, size and both ranges", () => {
  const { seen, drawing } = recorded("sentinel", 0);
  assert.ok(new Set(seen.map(({ state }) => state)).size >= 5);
  for (const { time, hero, x, y, radius, state, hazards } of seen) {
    const { figures, notes } = frameAt(drawing, time + 1e-6);
    const [shownHero, body] = [0, 1].map((seat) => figures.find((figure) => figure.seat === seat));
    assertNear(Math.hypot(shownHero.x - hero.x, shownHero.y - hero.y), 0, 0.1);
    assertNear(Math.hypot(body.x - x, body.y - y), 0, 0.1);
    assertNear(body.width, 2 * radius, 0.02);
    assert.equal(notes.get(1).doing, state);
    const rings = figures.filter((each) => each.shape === "ring" && each.tone !== "good");
    assert.deepEqual(rings.map(({ width }) => width), [14, 4]);
    for (const ring of rings) assertNear(Math.hypot(ring.x - x, ring.y - y), 0, 0.1);
    assert.equal(figures.filter(({ glyph, faded }) => glyph === "*" && faded).length, hazards);
  }
});

Deno.test("a replay shows each ball, and the action that a script is on", () => {
  const { seen, drawing } = recorded("titan", 0);
  const doings = drawing.notes.get(1).map(({ value }) => value.doing);
  assert.deepEqual([...new Set(doings)], ["move", "idle", "look", "shoot"]);
  for (const { time, hazards } of seen) {
    assert.equal(
      frameAt(drawing, time + 1e-6).figures.filter(({ glyph }) => glyph === "o").length,
      hazards,
    );
  }
});

Deno.test("a recording's last frame, heat and tallies agree with the round's result", () => {
  for (let round = 0; round < 9; round++) {
    const monster = ["sentinel", "titan", "scripted"][round % 3];
    const { length, metrics, counts, drawing } = recorded(monster, round);
    const { readouts } = frameAt(drawing, length + 1);
    assert.deepEqual([readouts.get("hitPoints"), readouts.get("time")], [
      metrics.hitPoints,
      metrics.time,
    ]);
    assert.equal(readouts.get("monster 1 hitPoints"), 70 - metrics.damage);
    const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
    const layers = {};
    counts.addHeat((name, seat) => layers[[name, seat]] ??= new Float32Array(26 * 18));
    const heat = (name, seat) => sum(layers[[name, seat]] ?? []);
    const tally = (wanted) =>
      sum(counts.tallies.filter(({ name }) => name === wanted).map(({ count }) => count));
    assert.deepEqual([heat("hits", -1), tally("hits")], [metrics.hits, metrics.hits]);
    assert.deepEqual([heat("deaths", -1), tally("defeats")], [metrics.defeated, metrics.defeated]);
    assertNear(heat("time", 0), metrics.time, 0.02);
  }
});
