import assert from "node:assert/strict";
import { dungeonTable, metricsOf } from "../../support/dungeon.ts";

/** Keeps each seat's waypoints, and its seconds on each cell. */
function plainRecorder(drawn) {
  const figures = [];
  const seconds = new Map();
  const ignore = () => {};
  return {
    drawn,
    now: 0,
    seconds,
    pathOf: (seat) => figures.find((figure) => figure.seat === seat).path,
    add: (figure) => figures.push({ ...figure, path: [] }) - 1,
    move: (figure, time, x, y) => figures[figure].path.push({ time, x, y }),
    heat(map, x, y, weight, seat) {
      const key = `${seat} ${x} ${y}`;
      if (map === "time") seconds.set(key, (seconds.get(key) ?? 0) + weight);
    },
    board: ignore,
    change: ignore,
    readout: ignore,
    caption: ignore,
    note: ignore,
    tally: ignore,
  };
}

/** Plays a round by hand, and notes where everyone is at each decision. */
function watch(table, round, recorder) {
  const { game, agents, contexts } = table;
  table.start(round, { recorder });
  const players = agents.map((agent, seat) => agent.create(contexts[seat]));
  const sightings = [];
  for (let seat; (seat = game.advance()) >= 0;) {
    const view = game.view(seat);
    for (const { seat, x, y } of [view.hero, ...view.monsters]) {
      sightings.push({ seat, time: recorder.now, x, y });
    }
    game.play(players[seat].act(view));
  }
  return sightings;
}

const TABLES = [
  dungeonTable("casual", "classic", { level: 4 }),
  dungeonTable("wanderer", "classic", { wakeDelay: [0, 0], baseSpeed: 3.7, timeLimit: 12 }),
];

Deno.test("a replay shows everyone where the views did, at every decision", () => {
  for (const table of TABLES) {
    for (let round = 0; round < 5; round++) {
      const recorder = plainRecorder(true);
      for (const { seat, time, x, y } of watch(table, round, recorder)) {
        const path = recorder.pathOf(seat);
        const index = path.findLastIndex((point) => point.time <= time + 1e-9);
        const [from, to = from] = path.slice(index, index + 2);
        const part = to === from ? 0 : (time - from.time) / (to.time - from.time);
        const gap = Math.hypot(
          from.x + part * (to.x - from.x) - x,
          from.y + part * (to.y - from.y) - y,
        );
        assert.ok(gap < 1e-6, `seat ${seat} is ${gap} cells out at ${time} s of round ${round}`);
      }
    }
  }
});

Deno.test("each seat's heat adds up to the round's time, and is the same drawn or not", () => {
  for (const table of TABLES) {
    for (let round = 0; round < 5; round++) {
      const [drawn, counted] = [plainRecorder(true), plainRecorder(false)];
      watch(table, round, drawn);
      watch(table, round, counted);
      const totals = table.game.seats.map(() => 0);
      for (const [key, seconds] of drawn.seconds) {
        assert.ok(Math.abs(seconds - (counted.seconds.get(key) ?? 0)) < 1e-6, key);
        totals[parseInt(key)] += seconds;
      }
      for (const total of totals) assert.ok(Math.abs(total - metricsOf(table.game).time) < 1e-5);
    }
  }
});
