import { join } from "node:path";
import type { JsonObject } from "../../arenas/json.ts";
import { launch } from "../../tests/support/launch.ts";
import { chromium } from "../../tests/support/needs.ts";
import type { Bench, Row } from "../row.ts";

/** An experiment with 51 entrants and 1,000 matchups. */
export function manyMatchups(rounds: number): JsonObject {
  const ambush = (lead: number) => ({ name: `ambush-${lead}`, agent: "ambush", options: { lead } });
  return {
    arena: "dungeon",
    rounds,
    entrants: { hero: ["wanderer"], monsters: [...Array(50).keys()].map(ambush) },
    rank: { metric: "time", better: "lower" },
    vary: { level: [1, 2, 3, 4, 5], lives: [1, 2, 3, 4] },
  };
}

/** From asking Chromium for a report until its last picture, the replay, is drawn. */
export async function secondsToDraw(file: string): Promise<number> {
  await using browser = await launch();
  const page = await browser.open(file);
  const drawn = await page.waitForFunction(
    'document.querySelector(".player canvas") && performance.now()',
  );
  return Number(await drawn.jsonValue()) / 1000;
}

// A report's size hardly depends on the rounds, so few are played.
const RUNS: Record<string, (bench: Bench) => string[]> = {
  "default tournament, 100 rounds each": () => ["--rounds", "100"],
  "1,000 matchups, 100 rounds each": (bench) => [bench.write("many.json", manyMatchups(100))],
};

export const rows: Row[] = Object.entries(RUNS).flatMap(([input, argumentsOf]): Row[] => {
  const play = async (bench: Bench): Promise<string> => {
    await bench.skirmish(["run", ...argumentsOf(bench), "--out", "out"]);
    return join(bench.folder, "out", "report.html");
  };
  return [{
    feature: "build the report",
    via: "command",
    input,
    async measure(bench) {
      const file = await play(bench);
      const { seconds } = await bench.skirmish(["report", "out"]);
      return { count: 1, seconds, note: `${(Deno.statSync(file).size / 1e6).toFixed(2)} MB` };
    },
  }, {
    feature: "open the report",
    via: "page",
    input,
    skip: !chromium,
    measure: async (bench) => ({ count: 1, seconds: await secondsToDraw(await play(bench)) }),
  }];
});
