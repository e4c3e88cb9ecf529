import assert from "node:assert/strict";
import { IllegalAction } from "../../../arenas/errors.ts";
import { riverArena } from "../../../arenas/river/arena.ts";
import { crossing, GIVE_UP, judge } from "../../../arenas/river/position.ts";
import { defaultsOf } from "../../../arenas/settings.ts";
import { readDrawing } from "../../../tournaments/tracks/drawing.ts";
import { frameAt } from "../../../tournaments/tracks/frame.ts";
import { TrackRecorder } from "../../../tournaments/tracks/recorder.ts";
import { readTrack } from "../../../tournaments/tracks/track.ts";

function played(actions, rules = {}, recorder = undefined) {
  const river = riverArena.create({ ...defaultsOf(riverArena.rules), ...rules });
  river.reset();
  if (recorder) river.record(recorder);
  for (const action of actions) river.play(action);
  const values = new Float64Array(6);
  river.measure(values);
  const metrics = Object.keys(riverArena.metrics).map((name, at) => [name, values[at]]);
  return { river, ...Object.fromEntries(metrics) };
}

/** Every way to put `count` people on the near bank, in the boat or on the far bank. */
function* placings(count) {
  for (let near = 0; near <= count; near++) {
    for (let aboard = 0; near + aboard <= count; aboard++) {
      yield Array.from(
        { length: count },
        (_, n) => n < near ? "near" : n < near + aboard ? "boat" : "far",
      );
    }
  }
}

Deno.test("the judge agrees with one that counts heads, on every position up to 6 pairs", () => {
  let positions = 0;
  for (let pairs = 1; pairs <= 6; pairs++) {
    for (const boat of ["near", "far"]) {
      for (const priests of placings(pairs)) {
        for (const devils of placings(pairs)) {
          const on = (bank, people) =>
            people.filter((place) => (place === "boat" ? boat : place) === bank).length;
          const eaten = ["near", "far"].some((bank) =>
            on(bank, priests) > 0 && on(bank, devils) > on(bank, priests)
          );
          const across = on("far", [...priests, ...devils]) === 2 * pairs;
          const position = { priests: on("near", priests), devils: on("near", devils), boat };
          assert.equal(judge(position, pairs), across ? "won" : eaten ? "lost" : "unfinished");
          positions++;
        }
      }
    }
  }
  assert.equal(positions, 3190);
});

Deno.test("the boat takes from one passenger up to its size, from the bank where it lies", () => {
  assert.deepEqual(played([]).river.view().legal, [1, 2, 10, 11, 20, GIVE_UP]);
  const { river } = played([crossing(1, 1)]);
  assert.deepEqual(river.view().legal, [1, 10, 11, GIVE_UP]);
  assert.throws(() => river.play(crossing(2, 0)), IllegalAction);
});

Deno.test("a round ends solved, lost, given up or at the move limit", () => {
  const endingOf = (...args) =>
    Object.entries(played(...args)).slice(1, 5).filter(([, rate]) => rate).map(([name]) => name)
      .join();
  assert.equal(endingOf([11], { pairs: 1, moveLimit: 1 }), "solved");
  assert.equal(endingOf([20], { moveLimit: 1 }), "lost");
  assert.equal(endingOf([1, GIVE_UP]), "gaveUp");
  assert.equal(endingOf([1, 1], { moveLimit: 2 }), "timedOut");
});

Deno.test("a crossing takes the time of its glides, each rounded up to an eighth of a second", () => {
  // Boarding is 1.118 paces to the jetty and 2 to the seat; landing is 1 and 1.118.
  const rules = { pairs: 1, walkSpeed: 1, boatSpeed: 2 };
  assert.equal(played([1], rules).time, 1.125 + 2 + 6 / 2 + 1 + 1.125);
  assert.equal(played([1], { ...rules, boatSpeed: 6 }).time, 1.125 + 2 + 6 / 6 + 1 + 1.125);
});

Deno.test("a replay lasts as long as its round, and no one in it jumps or walks on water", () => {
  const recorder = new TrackRecorder();
  const { time, solved } = played([2, 1, 2, 1, 20, 11, 20, 1, 2, 1, 2], {}, recorder);
  const [scene] = readTrack(recorder.pack());
  assert.deepEqual([solved, scene.length], [1, time]);
  const drawing = readDrawing(scene.drawing);
  let before = frameAt(drawing, 0).figures.slice(2);
  for (let now = 0; now <= time; now += 1 / 16) {
    const [, boat, ...people] = frameAt(drawing, now).figures;
    people.forEach(({ x, y }, index) => {
      assert.ok(Math.hypot(x - before[index].x, y - before[index].y) <= 0.55);
      assert.ok(Math.abs(x) >= 4 || (y === 0 && Math.abs(x - boat.x) <= 1.01), `at ${now} s`);
    });
    before = people;
  }
  assert.deepEqual(before.map(({ x }) => x), [5, 6, 7, 5, 6, 7]);
});
