import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ByteReader, ByteWriter } from "../../../tournaments/tracks/bytes.ts";
import { readCounts } from "../../../tournaments/tracks/counts.ts";
import { readDrawing } from "../../../tournaments/tracks/drawing.ts";
import { endOf, frameAt } from "../../../tournaments/tracks/frame.ts";
import { TrackRecorder } from "../../../tournaments/tracks/recorder.ts";
import { readTrack } from "../../../tournaments/tracks/track.ts";

const BOARD = { width: 21, height: 11, left: -0.5, top: -0.5 };

function record(draw, options = {}) {
  const recorder = new TrackRecorder(options);
  recorder.board(BOARD);
  draw(recorder);
  return readTrack(recorder.pack())[0];
}

Deno.test("integers, exact numbers and words come back as they were written", async () => {
  const item = fc.oneof(
    fc.tuple(fc.constant("count"), fc.nat(2 ** 32 - 1)),
    fc.tuple(fc.constant("integer"), fc.integer()),
    fc.tuple(fc.constant("exact"), fc.oneof(fc.integer(), fc.double().map((x) => x + 0))),
    fc.tuple(fc.constant("word"), fc.string({ unit: "grapheme", maxLength: 900 })),
  );
  await fc.assert(
    fc.property(fc.array(item), (items) => {
      const out = new ByteWriter();
      for (const [kind, value] of items) out[kind](value);
      const input = new ByteReader(out.finish());
      assert.deepEqual(items.map(([kind]) => [kind, input[kind]()]), items);
      assert.ok(input.done);
    }),
    { seed: 1 },
  );
});

Deno.test("a replay passes through every recorded place at its time, jumps included", async () => {
  const step = fc.record({
    seconds: fc.constantFrom(0, 0.25, 0.25, 0.25, 1),
    dx: fc.constantFrom(-1, 0, 1, 1, 0.35),
    dy: fc.constantFrom(0, 0, 1),
  });
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: "max" }), (steps) => {
      const places = new Map([[0, [2, 3]]]);
      const track = record((recorder) => {
        const figure = recorder.add({ shape: "circle", x: 2, y: 3, width: 1, seat: 0 });
        let [time, x, y] = [0, 2, 3];
        for (const { seconds, dx, dy } of steps) {
          recorder.move(figure, time += seconds, x += dx, y += dy);
          places.set(time, [x, y]);
        }
      });
      const drawing = readDrawing(track.drawing);
      for (const [time, [x, y]] of places) {
        const [shown] = frameAt(drawing, time).figures;
        assert.ok(Math.hypot(shown.x - x, shown.y - y) < 0.06, `at ${time} s`);
      }
    }),
    { seed: 2 },
  );
});

Deno.test("a straight run at one speed is kept as one move, and a curve keeps its shape", () => {
  const { actors: [straight, curved] } = readDrawing(
    record((recorder) => {
      recorder.add({ shape: "box", x: 0, y: 0, width: 1 });
      recorder.add({ shape: "box", x: 5, y: 0, width: 1 });
      for (let tick = 1; tick <= 600; tick++) {
        recorder.move(0, tick / 60, tick / 30, 0);
        recorder.move(1, tick / 60, 5 * Math.cos(tick / 100), 5 * Math.sin(tick / 100));
      }
    }).drawing,
  );
  assert.deepEqual(straight.path, [{ time: 0, value: [0, 0] }, { time: 10, value: [20, 0] }]);
  assert.ok(curved.path.length < 100);
  for (let time = 0; time < 10; time += 0.01) {
    const drawing = { actors: [curved], notes: new Map(), readouts: new Map(), captions: [] };
    const [{ x, y }] = frameAt(drawing, time).figures;
    assert.ok(Math.abs(Math.hypot(x, y) - 5) < 0.06);
  }
});

Deno.test("a frame holds the looks, notes, readouts and captions of its moment", () => {
  const drawing = readDrawing(
    record((recorder) => {
      const gem = recorder.add({ shape: "diamond", x: 1, y: 1, width: 0.3, tone: "item" });
      const hero = recorder.add({ shape: "circle", x: 4, y: 1, width: 0.8, seat: 0, glyph: "@" });
      recorder.readout("score", 0, 0);
      recorder.now = 1;
      recorder.note(0, { aim: [-3, 2.5], doing: "<flee>" });
      recorder.change(gem, 2, { hidden: true });
      recorder.readout("score", 2, 10.125);
      recorder.caption(2, "宝石");
      recorder.change(hero, 3, { faded: true, text: "zz" });
    }).drawing,
  );
  const first = frameAt(drawing, 0.5);
  assert.deepEqual(first.figures.map(({ shape }) => shape), ["diamond", "circle"]);
  assert.deepEqual([first.notes.size, first.captions, first.readouts.get("score")], [0, [], 0]);
  const last = frameAt(drawing, Infinity);
  const hero = { shape: "circle", x: 4, y: 1, width: 0.8, seat: 0, glyph: "@", leads: true };
  assert.deepEqual(last.figures, [{ ...hero, faded: true, text: "zz" }]);
  assert.deepEqual(last.notes.get(0), { aim: [-3, 2.5], doing: "<flee>" });
  assert.deepEqual(last.captions, [{ time: 2, value: "宝石" }]);
  assert.equal(last.readouts.get("score"), 10.125);
  assert.equal(endOf(drawing), 3);
});

Deno.test("heat and tallies add up, and are kept when the replay is not", () => {
  const track = record((recorder) => {
    recorder.heat("deaths", 2.4, 1, 1);
    recorder.heat("deaths", 1.6, 0.9, 1);
    recorder.heat("time", 99, 99, 0.25, 2);
    for (const label of ["__proto__", "tracer", "__proto__"]) recorder.tally("catches", label);
  }, { drawn: false });
  const { addHeat, tallies } = readCounts(track.counts);
  const heat = {};
  addHeat((map, seat) => heat[`${map} ${seat}`] = new Float32Array(21 * 11));
  assert.equal(track.drawing, undefined);
  const only = (square, weight) => new Float32Array(21 * 11).with(square, weight);
  assert.deepEqual(heat, { "deaths -1": only(23, 2), "time 2": only(21 * 11 - 1, 0.25) });
  assert.deepEqual(tallies, [
    { name: "catches", label: "__proto__", count: 2 },
    { name: "catches", label: "tracer", count: 1 },
  ]);
});

Deno.test("rounds share a layout only if they have the same walls", () => {
  const layout = (wallAt, gemAt) =>
    readCounts(
      record((recorder) => {
        recorder.add({ shape: "box", x: wallAt, y: 0, width: 1, tone: "wall" });
        recorder.add({ shape: "box", x: gemAt, y: 0, width: 1, tone: "item" });
      }).counts,
    ).layout;
  assert.equal(layout(1, 5), layout(1, 6));
  assert.notEqual(layout(1, 5), layout(2, 5));
});

Deno.test("a game that draws nothing gives no track, and an unknown figure is an error", () => {
  assert.deepEqual(readTrack(new TrackRecorder().pack()), []);
  assert.throws(() => record((recorder) => recorder.move(0, 1, 1, 1)), /no figure 0/);
});

Deno.test("each stage of a campaign is a scene of its own, with its own clock and figures", () => {
  const recorder = new TrackRecorder();
  for (const width of [5, 9]) {
    recorder.board({ width, height: 3 });
    assert.deepEqual([recorder.now, recorder.add({ shape: "box", x: 1, y: 1, width: 1 })], [0, 0]);
    recorder.now = width / 2;
  }
  const scenes = readTrack(recorder.pack());
  assert.deepEqual(scenes.map(({ length }) => length), [2.5, 4.5]);
  assert.deepEqual(scenes.map(({ drawing }) => readDrawing(drawing).board.width), [5, 9]);
});

Deno.test("a figure that steers faces the way that it last went, and up after a jump", () => {
  const drawing = readDrawing(
    record((recorder) => {
      recorder.add({ shape: "triangle", x: 0, y: 0, width: 1, steers: true });
      for (
        const [time, x, y] of [[1, 0, 0], [2, 3, 0], [3, 3, 2], [4, 3, 2], [4, 0, 0], [5, 0, 0]]
      ) {
        recorder.move(0, time, x, y);
      }
    }).drawing,
  );
  const quarters = [0.5, 1.5, 2.5, 3.5, 4.5].map((time) =>
    frameAt(drawing, time).figures[0].heading / Math.PI * 2
  );
  assert.deepEqual(quarters, [-1, 0, 1, 1, -1]);
});
