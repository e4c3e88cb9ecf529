import { fieldKit } from "../../agents/field/kit.ts";
import { Table } from "../../agents/table.ts";
import { TICKS_PER_SECOND } from "../../arenas/field/rules.ts";
import type { Game } from "../../arenas/game.ts";
import type { Json } from "../../arenas/json.ts";
import type { Bench, Row, Timing } from "../row.ts";

const TARGET = { name: "target", rate: 5_000_000 };

async function ticksOf(bench: Bench, hero: Json, monsters: Json, rounds: number): Promise<Timing> {
  const entrants = { hero: [hero], monsters: [monsters] };
  const file = bench.write("field.json", { arena: "field", rounds, rules: { level: 3 }, entrants });
  const { stdout, seconds } = await bench.skirmish(["run", file, "--workers", "1", "--json"]);
  const { time, won } = JSON.parse(stdout).matchups[0].metrics;
  const note = `the hero wins ${Math.round(won.mean * 100)}%`;
  return { count: time.mean * TICKS_PER_SECOND * rounds, seconds, note };
}

function duel(hero: string, monsters: string, rounds: number, baseline?: Row["baseline"]): Row {
  return {
    feature: `field: ${hero} against ${monsters}`,
    via: "command",
    input: `${rounds.toLocaleString("en")} rounds`,
    unit: "ticks",
    baseline,
    measure: (bench) => ticksOf(bench, hero, monsters, rounds),
  };
}

function gameInPlay(): Game {
  const lineups = ["casual", "sentinel"].map((name) => ({
    members: [{ agent: fieldKit.agents.find((agent) => agent.name === name)! }],
  }));
  const table = new Table({ arena: fieldKit.arena, lineups });
  table.start(0);
  table.game.advance();
  return table.game;
}

export const rows: Row[] = [
  duel("casual", "sentinel", 200),
  duel("casual", "sentinel", 30_000, TARGET),
  duel("novice", "titan", 30_000, TARGET),
  duel("expert", "scripted", 15_000, TARGET),
  duel("expert", "charger", 15_000, TARGET),
  {
    ...duel("expert", Array(4).fill("sentinel+titan").join("+"), 2000),
    feature: "field: expert against eight monsters",
  },
  {
    feature: "field: casual against a boss",
    via: "script",
    input: "15,000 rounds",
    unit: "ticks",
    baseline: TARGET,
    measure(bench: Bench): Promise<Timing> {
      const text = Deno.readTextFileSync(
        new URL("../../examples/field/boss.yaml", import.meta.url),
      );
      return ticksOf(bench, "casual", bench.write("boss.yaml", text), 15_000);
    },
  },
  { ...duel("mcts", "titan", 4), unit: "rounds", measure: searchedRounds },
  {
    feature: "field: state copies",
    via: "library",
    input: "one monster",
    unit: "copies",
    measure(bench: Bench): Promise<Timing> {
      const game = gameInPlay();
      const spare = game.copy();
      return bench.repeat(() => {
        for (let copies = 0; copies < 10_000; copies++) game.copy(spare);
        return 10_000;
      });
    },
  },
];

async function searchedRounds(bench: Bench): Promise<Timing> {
  return { ...await ticksOf(bench, "mcts", "titan", 4), count: 4 };
}
