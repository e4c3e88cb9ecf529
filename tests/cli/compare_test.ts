import assert from "node:assert/strict";
import { compareEntrants } from "../../tournaments/statistics/compare.ts";
import { scratch } from "../support/cli.ts";

const QUICK = {
  entrants: { hero: ["wanderer"], monsters: ["classic"] },
  rules: { lives: 1, swords: false },
};

Deno.test("compare stops early with the same answer for any number of workers", async () => {
  const entrants = { hero: ["wanderer", "expert"], monsters: ["classic"] };
  using folder = scratch({ "duel.json": { ...QUICK, entrants } });
  const [one, two] = await Promise.all(
    [1, 2].map((n) => folder.json(["compare", "duel.json", "--workers", n, "--out", n])),
  );
  assert.deepEqual(one, two);
  assert.deepEqual([one.decided, one.winner, one.played], [true, "expert", 2 * one.rounds]);
  assert.ok(one.rounds < 100 && one.difference.high < 0);
});

Deno.test("at its cap compare says undecided, with the interval", async () => {
  using folder = scratch({ "duel.json": QUICK });
  const { code, stdout } = await folder.skirmish([
    "compare",
    "duel.json",
    "tracer",
    "pincer",
    "--rounds",
    300,
  ]);
  assert.equal(code, 0);
  assert.match(stdout, /^Undecided at this cap between tracer and pincer, after 300 rounds/);
  assert.match(stdout, /Raise --rounds[^]*"skirmish run"/);
  assert.doesNotMatch(stdout, /told apart/);
  assert.match(stdout, /tracer minus pincer: 0\.0 points \(-5\.1 to 5\.1\)/);
  assert.match(stdout, /scored the same in every round/);
});

Deno.test("compare takes an agent's file, and counts its faults as losses", async () => {
  using folder = scratch({
    "in/duel.json": { ...QUICK, entrants: { hero: ["novice"], monsters: ["classic"] } },
    "buggy.js": `export default {
      name: "buggy", arena: "dungeon", side: "monsters",
      create: () => ({ act() { throw new Error("oops"); } }),
    };`,
  });
  const { winner, entrants, warnings } = await folder.json([
    "compare",
    "in/duel.json",
    "buggy.js",
    "classic",
  ]);
  assert.deepEqual([winner, entrants[0].mean], ["classic", 1]);
  assert.match(warnings[0], /buggy had 3 .*withdrawn.*oops/);
});

Deno.test("compare goes by another metric if it is told which way is better", async () => {
  const options = { between: ["random", "classic"], side: "monsters", metric: "time" };
  await assert.rejects(compareEntrants(QUICK, options), /higher or a lower "time"/);
  const { winner, entrants } = await compareEntrants(QUICK, {
    ...options,
    better: "lower",
    workers: 1,
  });
  assert.deepEqual([winner, entrants[0].mean > entrants[1].mean], ["classic", true]);
});

Deno.test("compare names what is wrong with its entrants before any round", async () => {
  const wrong = [
    [{}, /which two entrants/],
    [{ between: ["ambsuh", "pincer"] }, /^unknown agent "ambsuh" for side "monsters"\n.*"ambush"/],
    [{ between: ["tracer", "tracer"] }, /named twice/],
    [{ between: ["tracer", "ambush"], side: "monster" }, /Did you mean "monsters"/],
  ];
  for (const [options, message] of wrong) {
    await assert.rejects(compareEntrants(QUICK, options), { name: "InputError", message });
  }
});
