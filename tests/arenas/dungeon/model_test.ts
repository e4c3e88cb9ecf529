import assert from "node:assert/strict";
import * as fc from "fast-check";
import { dungeon } from "../../../arenas/dungeon/arena.ts";
import { listOf } from "../../../arenas/dungeon/directions.ts";
import { generateMaze } from "../../../arenas/dungeon/generator.ts";
import { layoutFrom } from "../../../arenas/dungeon/layout.ts";
import { Random } from "../../../arenas/random.ts";
import { defaultsOf } from "../../../arenas/settings.ts";
import { TrackRecorder } from "../../../tournaments/tracks/recorder.ts";
import { dungeonTable, mapOf, playRound } from "../../support/dungeon.ts";
import { PLAIN_AGENTS, playPlainly } from "./plain_model.ts";

const FREE_MOVERS = {
  /** Mostly goes on, but also turns back and waits. */
  fidget: (random) => (view) => random.pick(random.chance(0.2) ? view.legal : listOf(view.onward)),
  /** Runs each corridor in one dash, where the model is asked at every cell. */
  dasher: (random) => (view) => {
    const ahead = listOf(view.onward);
    return { direction: ahead.length > 1 ? random.pick(ahead) : ahead[0], cells: 1e9 };
  },
};

const agentOf = (name) =>
  name in FREE_MOVERS
    ? {
      name,
      body: { freeMoves: true },
      create: ({ random }) => ({ act: FREE_MOVERS[name](random) }),
    }
    : name;

/** Plays a round in the engine and in the model, and returns what they agree on. */
function agreeOn({ hero, monsters, seed, round, ...given }) {
  const rules = { ...defaultsOf(dungeon.rules), speedPerLevel: 0, timeLimit: 70, ...given };
  const table = dungeonTable(agentOf(hero), monsters.map(agentOf), rules, seed);
  const played = playRound(table, round);

  const luck = new Random().branchFrom(new Random(seed), round);
  const arenaLuck = new Random().branchFrom(luck, 0);
  const layout = rules.map === "generated" ? layoutFrom(generateMaze(rules, arenaLuck)) : rules.map;
  const names = [hero, ...layout.monsters.map((_, turn) => monsters[turn % monsters.length])];
  const seats = names.map((name, seat) => ({
    speed: seat === 0 ? rules.heroSpeed : rules.baseSpeed,
    free: name in FREE_MOVERS,
    choose: PLAIN_AGENTS[name](new Random().branchFrom(luck, seat + 1), names),
  }));
  const expected = playPlainly(layout, rules, seats, arenaLuck);
  assert.ok(Math.abs(played.time - expected.time) < 2e-6, `${played.time}, not ${expected.time}`);
  assert.deepEqual({ ...played, time: 0 }, { ...expected, time: 0 });

  const recorder = new TrackRecorder({ drawn: true });
  assert.deepEqual(playRound(table, round, { recorder }), played, "recording changed the round");
  return played;
}

// Round speeds and delays make many events coincide, and the others make none.
const speed = fc.oneof(
  fc.constantFrom(1, 2, 2.4, 3, 4, 5, 8, 50),
  fc.integer({ min: 500, max: 50_000 }).map((thousandths) => thousandths / 1000),
);
const rounds = (maps) =>
  fc.record({
    ...maps,
    hero: fc.constantFrom("wanderer", "fidget", "dasher"),
    monsters: fc.array(
      fc.constantFrom("tracer", "ambush", "pincer", "random", "fidget", "dasher"),
      { minLength: 1, maxLength: 4 },
    ),
    heroSpeed: speed,
    baseSpeed: speed,
    wakeDelay: fc.constantFrom([0, 2], [0, 0], [0.25, 0.25], [3, 9]),
    lives: fc.constantFrom(1, 3, 12),
    swords: fc.constantFrom(true, true, false),
    touchDistance: fc.constantFrom(0.8, 0.8, 0.8, 0.5, 1.3),
    seed: fc.nat(),
    round: fc.nat(1000),
  });

function checkAgreement(maps, numRuns) {
  const seen = { cleared: 0, caught: 0, timedOut: 0, prizes: 0 };
  fc.assert(
    fc.property(rounds(maps), (round) => {
      const { cleared, caught, timedOut, score, gems } = agreeOn(round);
      seen.cleared += cleared;
      seen.caught += caught;
      seen.timedOut += timedOut;
      seen.prizes += +(score > gems * 10);
    }),
    { seed: 7, numRuns: numRuns * Number(Deno.env.get("SKIRMISH_EFFORT") ?? 1) },
  );
  for (const [kind, count] of Object.entries(seen)) assert.ok(count > 3, `few rounds: ${kind}`);
}

Deno.test("the engine agrees with a plain model on generated mazes, at speeds up to 50", () => {
  checkAgreement({
    map: fc.constant("generated"),
    mazeWidth: fc.constantFrom(7, 9, 13, 21),
    mazeHeight: fc.constantFrom(7, 11, 21),
    mazeMonsters: fc.integer({ min: 1, max: 6 }),
    mazeLoops: fc.constantFrom(0, 0.1, 1),
  }, 700);
});

Deno.test("the engine agrees with a plain model on rings, dead ends and open floor", () => {
  checkAgreement({
    map: fc.constantFrom(
      mapOf("cscpcsc", "c*****t", "ccc1ccs"),
      mapOf("scpcstccc1c"),
      mapOf("c*s*c*c", "cspctcc", "c*c*s*5"),
      mapOf("1sscs2", "ssptss", "csssss", "3sscs4"),
      mapOf("pscct*xx", "c*c*c*x*", "ccsc1*xx"),
    ),
  }, 700);
});
