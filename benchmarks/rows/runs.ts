// What a run costs around its rounds: growing, resuming, exporting, merging, and the queue.
import { Background, RedisServer, SKIRMISH, skirmish } from "../evidence/processes.ts";
import type { Bench, CommandRun, Row, Timing } from "../row.ts";

const SMALL = 100_000;
const LARGE = 1_000_000;

const hasRedis = ((): boolean => {
  try {
    return new Deno.Command("redis-server", { args: ["--version"] }).outputSync().success;
  } catch {
    return false;
  }
})();

/** Plays short rounds, so that all else shows as much as it can. */
function play(bench: Bench, rounds: number, ...flags: string[]): Promise<CommandRun> {
  const entrants = { hero: "wanderer", monsters: "classic" };
  const file = bench.write("short.json", { rounds, entrants, rules: { level: 3, lives: 1 } });
  return bench.skirmish(["run", file, "--json", ...flags]);
}

function timing(count: number, { seconds, megabytes }: CommandRun): Timing {
  return { count, seconds, note: `${megabytes.toFixed(0)} MB` };
}

function row(feature: string, rounds: number, measure: Row["measure"]): Row {
  const input = `${rounds.toLocaleString("en")} short rounds`;
  return { feature, via: "command", input, unit: "rounds", measure };
}

function exporting(format: string, rounds: number): Row {
  return row(`export as ${format}`, rounds, async (bench) => {
    await play(bench, rounds);
    const began = performance.now();
    const words = ["sh", "-c", '"$@" > /dev/null', "sh", ...SKIRMISH, "export", "--format", format];
    const command = new Background(words, bench.folder);
    if (await command.ended !== 0) throw new Error(command.stderr);
    return { count: rounds, seconds: (performance.now() - began) / 1000 };
  });
}

export const rows: Row[] = [
  ...[LARGE, 10 * LARGE].map((rounds) =>
    row("run on all cores", rounds, async (bench) => timing(rounds, await play(bench, rounds)))
  ),
  ...[SMALL, LARGE].map((rounds) =>
    row("resume a finished run", rounds, async (bench) => {
      await play(bench, rounds);
      return timing(rounds, await play(bench, rounds));
    })
  ),
  exporting("csv", SMALL),
  exporting("csv", LARGE),
  exporting("jsonl", LARGE),
  row("merge four shards", LARGE, async (bench) => {
    for (const index of [1, 2, 3, 4]) await play(bench, LARGE, "--shard", `${index}/4`);
    return timing(LARGE, await bench.skirmish(["merge", "--json"]));
  }),
  {
    ...row("run through Redis, on all cores", 10 * LARGE, async (bench) => {
      await using redis = await new RedisServer(bench.folder).start();
      await using worker = skirmish(bench.folder, "worker", "--queue", redis.url);
      await worker.says(/serves/);
      return timing(10 * LARGE, await play(bench, 10 * LARGE, "--queue", redis.url));
    }),
    skip: !hasRedis,
  },
];
