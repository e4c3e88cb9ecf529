import assert from "node:assert/strict";
import { methodsParagraph } from "../../../reports/paper/methods.ts";
import { summaryAt } from "../../tournaments/statistics/helpers.ts";

const ONE = { hero: ["h"], monsters: ["m"] };
const TOPICS = [/clustered/, /Bradley-Terry/, /both seatings/, /campaign/, /forfeited/, /Wilson/];

function topicsOf(experiment, more) {
  const text = methodsParagraph(summaryAt(experiment, () => 0.5, more));
  return TOPICS.filter((topic) => topic.test(text)).map(({ source }) => source);
}

Deno.test("the methods paragraph gives this run's design", () => {
  const experiment = {
    entrants: { ...ONE, hero: ["g", "h"] },
    vary: { level: [1, 2] },
    seed: 7,
    rounds: 1200,
  };
  assert.match(
    methodsParagraph(summaryAt(experiment, () => 0.5)),
    /1,200 rounds of each of 4 matchups.*seed 7\), crossing hero \(g and h\), monsters \(m\) and level \(1 and 2\)/,
  );
});

Deno.test("the methods paragraph names only the methods that this run used", () => {
  assert.deepEqual(topicsOf({ entrants: ONE }), ["Wilson"]);
  assert.deepEqual(topicsOf({ entrants: ONE, rounds: 1 }), []);
  assert.deepEqual(topicsOf({ entrants: ONE }, () => ({ won: 1, time: 1 })), []);
  assert.deepEqual(
    topicsOf({ entrants: ONE, stages: 2 }, (_, round) => round === 0 ? { offender: 0 } : {}),
    ["campaign", "forfeited", "Wilson"],
  );
  assert.deepEqual(
    topicsOf({ entrants: { players: ["a", "b"] } }),
    ["clustered", "Bradley-Terry", "both seatings", "Wilson"],
  );
});
