import { join } from "node:path";
import { dungeonKit } from "../../agents/dungeon/kit.ts";
import { Table } from "../../agents/table.ts";
import type { JsonObject } from "../../arenas/json.ts";
import { reference } from "../../tests/support/needs.ts";
import type { Bench, Row, Timing } from "../row.ts";

const PUFFERLIB = { name: "PufferLib", rate: 25e6 };
const MS_PAC_MAN = { name: "Ms. Pac-Man", rate: 0.8e6 };
/** Cells a second at level 3. */
const HERO_SPEED = 4;
const MONSTER_SPEED = 3;
/** Rounds that end at the first contact, as the original game's were measured. */
const SURVIVAL = { lives: 1, swords: false, wakeDelay: 0.04, timeLimit: 120 };
const HUGE = { map: "generated", mazeSeed: 1, mazeWidth: 201, mazeHeight: 201, mazeMonsters: 32 };

interface Games {
  readonly hero: string;
  readonly monsters?: string;
  readonly rules: JsonObject;
  readonly rounds: number;
  /** How many monsters the map has. */
  readonly starts?: number;
  readonly workers?: number;
}

async function playByCommand(bench: Bench, games: Games): Promise<Timing> {
  const { hero, monsters = "classic", rules, rounds, starts = 4, workers = 1 } = games;
  const entrants = { hero: [hero], monsters: [monsters] };
  const file = bench.write("games.json", { rounds, entrants, rules: { level: 3, ...rules } });
  const args = ["run", file, "--json", "--workers", `${workers}`, "--out", `out${workers}`];
  const { stdout, seconds, megabytes } = await bench.skirmish(args);
  const { time } = JSON.parse(stdout).matchups[0].metrics;
  const count = time.mean * rounds * (HERO_SPEED + starts * MONSTER_SPEED);
  return { count, seconds, note: `${seconds.toFixed(1)} s, ${megabytes} MB` };
}

function byCommand(mapName: string, games: Games, more: Partial<Row> = {}): Row {
  const { hero, monsters = "classic", rounds } = games;
  return {
    feature: `dungeon: ${hero} v ${monsters}`,
    via: monsters.includes("scripted") ? "script" : "command",
    input: `${mapName}, ${rounds.toLocaleString("en")} rounds`,
    unit: "cell moves",
    baseline: hero === "wanderer" ? PUFFERLIB : MS_PAC_MAN,
    measure: (bench) => playByCommand(bench, games),
    ...more,
  };
}

function onReference(name: string, games: Games): Row {
  const rules = { ...games.rules, map: join(reference ?? "", "maps", `${name}.txt`) };
  return byCommand(name, { ...games, rules }, { skip: !reference });
}

function tableOf(hero: string, rules: JsonObject): Table {
  const entryOf = (name: string) => ({ agent: dungeonKit.agents.find((a) => a.name === name)! });
  const classic = { members: dungeonKit.teams![0].members.map(entryOf), byNumber: true };
  const lineups = [{ members: [entryOf(hero)] }, classic];
  return new Table({ arena: dungeonKit.arena, rules: { level: 3, ...rules }, lineups });
}

function byLibrary(hero: string): Row {
  return {
    feature: `dungeon: ${hero} v classic`,
    via: "library",
    input: "keep, one Table, warm",
    unit: "cell moves",
    baseline: hero === "wanderer" ? PUFFERLIB : MS_PAC_MAN,
    measure(bench) {
      const table = tableOf(hero, {});
      const metrics = new Float64Array(Object.keys(dungeonKit.arena.metrics).length);
      const time = Object.keys(dungeonKit.arena.metrics).indexOf("time");
      let round = 0;
      return bench.repeat(() => {
        let seconds = 0;
        for (const end = round + 200; round < end; round++) {
          table.play(round);
          table.game.measure(metrics);
          seconds += metrics[time];
        }
        return seconds * (HERO_SPEED + 4 * MONSTER_SPEED);
      });
    },
  };
}

function copies(input: string, rules: JsonObject, reuse: boolean): Row {
  return {
    feature: "dungeon: state copy",
    via: "library",
    input: `${input}, ${reuse ? "into an earlier copy" : "a new object"}`,
    measure(bench) {
      const table = tableOf("casual", rules);
      table.start(0);
      table.game.advance();
      let copy = table.game.copy();
      return bench.repeat(() => {
        for (let made = 0; made < 10_000; made++) copy = table.game.copy(reuse ? copy : undefined);
        return 10_000;
      });
    },
  };
}

const wandering = (rounds: number, rules: JsonObject = {}): Games => ({
  hero: "wanderer",
  rules: { ...SURVIVAL, ...rules },
  rounds,
});

export const rows: Row[] = [
  ...Object.entries({ stage2: 2, stage3: 4, stage4: 4, stage5: 4, bonus: 4 })
    .map(([name, starts]) => onReference(name, { ...wandering(2_000_000), starts })),
  onReference("stage3", wandering(20_000_000)),
  ...[40_000, 300_000].map((rounds) =>
    onReference("stage3", { hero: "casual", rules: {}, rounds })
  ),
  byCommand("keep", wandering(10_000)),
  ...["classic", "tracer", "ambush", "random", "tracer+pincer", "scripted"]
    .map((monsters) => byCommand("keep", { ...wandering(1_000_000), monsters })),
  ...["novice", "casual", "expert"]
    .map((hero) => byCommand("keep", { hero, rules: {}, rounds: 20_000 })),
  byCommand("a new maze a round", wandering(100_000, { map: "generated" })),
  byCommand("a new maze a round", { hero: "casual", rules: { map: "generated" }, rounds: 10_000 }),
  byCommand("201 x 201, 32 monsters", { ...wandering(1, HUGE), starts: 32 }, {
    input: "201 x 201, 32 monsters, one round",
    unit: undefined,
    baseline: undefined,
    measure: async (bench) => ({ ...await playByCommand(bench, wandering(1, HUGE)), count: 1 }),
  }),
  byCommand("201 x 201, 32 monsters", { ...wandering(20_000, HUGE), starts: 32 }),
  byCommand("201 x 201, 32 monsters", { hero: "casual", rules: HUGE, rounds: 1000, starts: 32 }),
  byCommand("keep, two workers", wandering(10_000_000), {
    baseline: undefined,
    async measure(bench) {
      const one = await playByCommand(bench, wandering(10_000_000));
      const two = await playByCommand(bench, { ...wandering(10_000_000), workers: 2 });
      return { ...two, note: `${(one.seconds / two.seconds).toFixed(2)}x one worker` };
    },
  }),
  {
    feature: "dungeon: the default tournament",
    via: "command",
    input: "90,000 rounds, all cores",
    async measure(bench) {
      const { seconds, megabytes } = await bench.skirmish(["run"]);
      return { count: 1, seconds, note: `${megabytes} MB` };
    },
  },
  byLibrary("wanderer"),
  byLibrary("casual"),
  copies("keep", {}, true),
  copies("keep", {}, false),
  copies("201 x 201", HUGE, true),
];
