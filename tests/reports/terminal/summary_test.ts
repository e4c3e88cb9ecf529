import assert from "node:assert/strict";
import { summaryText } from "../../../reports/terminal/summary.ts";
import { textTable } from "../../../reports/terminal/table.ts";
import { summaryAt } from "../../tournaments/statistics/helpers.ts";

const PLAIN = { color: false, width: 100 };

Deno.test("the terminal shows standings, the curve and the findings", () => {
  const monsters = ["tracer", { name: "ghost", marks: ["free moves"] }];
  const summary = summaryAt(
    { entrants: { hero: ["casual"], monsters }, vary: { level: [1, 2] } },
    ({ monsters, level }) => (monsters === "ghost" ? 0.4 : 0.8) / level,
  );
  assert.equal(
    summaryText(summary, PLAIN),
    `Made-up: 4 matchups of 400 rounds, seed 1

Standings for monsters, by clear rate (lower is better)
  #  monsters  clear rate  95% interval  timeout rate  catch rate   Elo   ±  unequal terms
  1  ghost          30.0%  26.2 to 34.1          0.0%       70.0%  1609  10  free moves
  2  tracer         60.0%  56.3 to 63.6          0.0%       40.0%  1391  10

Clear rate by level
  level                casual
  1      60.0% (56.3 to 63.6)
  2      30.0% (26.2 to 34.1)

Findings
  - Monsters, by lowest clear rate: ghost is best at 30.0% (26.2 to 34.1), ahead of tracer by 30.0
    points (27.6 to 32.4).
  - Over all matchups, the clear rate falls from 60.0% (56.3 to 63.6) at level 1 to 30.0% (26.2 to
    34.1) at level 2, as speed goes from 2.50 to 3.00.
  ! Not on equal terms: ghost (free moves).`,
  );
});

Deno.test("columns line up around wide characters, accents and emoji", () => {
  assert.deepEqual(
    textTable(["name", "n"], [["追跡者", "1"], ["e\u0301te\u0301", "2"], ["👩‍🔬", "3"]], {
      indent: "",
    }).split("\n"),
    ["name    n", "追跡者  1", "e\u0301te\u0301     2", "👩‍🔬      3"],
  );
});

Deno.test("no name can steer the terminal", () => {
  const name = "a\x1b[2J\x07\n\u202eb";
  const summary = summaryAt(
    { entrants: { hero: [name, "b"], monsters: ["m"] }, vary: { [name]: [name, "c"] } },
    ({ hero }) => hero === name ? 0.9 : 0.1,
    (_, round) => round === 0 ? { offender: 0 } : {},
  );
  const text = summaryText(summary, { ...PLAIN, width: 200 });
  assert.doesNotMatch(text.replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  assert.ok(text.includes("a\\u001b[2J\\u0007\\u000a\\u202eb"));
});

Deno.test("a grid drops its intervals to fit a narrow terminal", () => {
  const summary = summaryAt({
    entrants: { hero: [..."abcd"], monsters: ["m"] },
    vary: { level: [1, 2] },
  }, () => 0.5);
  assert.match(
    summaryText(summary, { ...PLAIN, width: 60 }),
    /^ {2}1 +50\.0% +50\.0% +50\.0% +50\.0%$/m,
  );
});

Deno.test("a round robin shows who beats whom", () => {
  const summary = summaryAt(
    { entrants: { players: [..."abc"] } },
    ({ first, second }) => first < second ? 0.7 : 0.3,
  );
  assert.match(
    summaryText(summary, { ...PLAIN, width: 60 }),
    /^ {2}b +30\.0% +– +70\.0% +50\.0%$/m,
  );
});
