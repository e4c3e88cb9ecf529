// How often each kind of interval holds the truth, in experiments whose true rates are known.
//
//   deno run -A benchmarks/evidence/coverage.ts [experiments]
import { Random } from "../../arenas/random.ts";
import { textTable } from "../../reports/terminal/table.ts";
import type { Matchup } from "../../tournaments/plan.ts";
import type { Results } from "../../tournaments/results.ts";
import { bradleyTerry } from "../../tournaments/statistics/bradley_terry.ts";
import { compareRuns } from "../../tournaments/statistics/changes.ts";
import { claimsOf } from "../../tournaments/statistics/claims.ts";
import { ConfidenceSequence, looks } from "../../tournaments/statistics/confidence_sequence.ts";
import { matrixOf } from "../../tournaments/statistics/linear_system.ts";
import { summarize } from "../../tournaments/statistics/summarize.ts";
import type { Measured, Summary, Where } from "../../tournaments/statistics/summary.ts";
import { judge } from "../../tournaments/statistics/verdicts.ts";
import { formatValue, PAYOFF } from "../../tournaments/statistics/wording.ts";
import { type MadeUpExperiment, madeUpRun } from "./simulated_run.ts";

/** What one kind of interval achieved. A `family` covers only if all its members do. */
export interface Coverage {
  readonly name: string;
  readonly family: boolean;
  readonly share: number;
}

type Trial = readonly [interval: Measured, truth: number];
type Note = (name: string, trials: readonly Trial[], options?: { family: boolean }) => void;

const AS_A_FAMILY = { family: true };
const TEAMS = ["a", "a+b", "a+c"];

/** A true rate for each matchup, and runs in which matchups share some of their luck. */
class World {
  readonly rounds: number;
  readonly #rates = new Map<string, number>();
  readonly #sharing: number;

  constructor(private readonly random: Random) {
    this.rounds = 200 + random.below(100);
    this.#sharing = random.next();
  }

  rate(key: string): number {
    if (!this.#rates.has(key)) this.#rates.set(key, this.random.between(0.1, 0.9));
    return this.#rates.get(key)!;
  }

  /** Draws the luck that matchups share in each round. */
  luck(): number[][] {
    return matrixOf(this.rounds, 4, () => this.random.next());
  }

  /** A round lasts 100 times its rate on average, and each stage or life is a draw at that rate. */
  run(experiment: Omit<MadeUpExperiment, "rounds">, luck = this.luck(), era = ""): Results {
    const { random } = this;
    return madeUpRun({ ...experiment, rounds: this.rounds }, ({ key }, round) => {
      const rate = this.rate(era + key);
      const draws = luck[round].map((draw) => random.chance(this.#sharing) ? draw : random.next());
      const [first, second, third] = draws.map((draw) => +(draw < rate));
      return {
        won: first,
        time: -100 * rate * Math.log(1 - draws[3]),
        deaths: first + second + third,
        stagesPassed: first + first * second,
      };
    });
  }
}

/** The coverage of every kind of fixed-sample interval. */
export function measureCoverage(experiments: number): Coverage[] {
  const counts = new Map<string, { family: boolean; held: number; tried: number }>();
  const note: Note = (name, trials, { family } = { family: false }) => {
    const count = counts.get(name) ?? { family, held: 0, tried: 0 };
    const held = trials.map(([{ low, high }, truth]) =>
      low !== null && low <= truth && truth <= high!
    );
    count.held += family ? +held.every(Boolean) : held.filter(Boolean).length;
    count.tried += family ? 1 : held.length;
    counts.set(name, count);
  };
  const random = new Random(1);
  for (let experiment = 0; experiment < experiments; experiment++) {
    for (const trial of [twoSided, roundRobin, twoRuns]) trial(new World(random), note);
  }
  return [...counts].map(([name, { family, held, tried }]) => ({
    name,
    family,
    share: held / tried,
  }));
}

function twoSided(world: World, note: Note): void {
  const shares = [0.7, 0.3];
  const results = world.run({
    entrants: { hero: shares.map((weight, at) => ({ name: `h${at}`, weight })), monsters: TEAMS },
    vary: { level: [1, 2] },
    stages: 2,
    check: [{ entrant: "h0", above: "h1" }],
  });
  const { plan } = results;
  const summary = summarize(results);
  const truth = (where: Where, of: (rate: number) => number = (rate) => rate): number => {
    let [sum, weight] = [0, 0];
    summary.matchups.forEach((matchup, index) => {
      if (where.some((value, at) => value !== null && value !== matchup.where[at])) return;
      sum += shares[matchup.where[0]!] * of(world.rate(plan.matchups[index].key));
      weight += shares[matchup.where[0]!];
    });
    return sum / weight;
  };
  for (const [scope, all] of [["matchup", summary.matchups], ["pooled", summary.pools]] as const) {
    note(`${scope}: rate`, all.map(({ metrics, where }) => [metrics.cleared, truth(where)]));
    note(`${scope}: count`, all.map(({ metrics, where }) => [metrics.deaths, 3 * truth(where)]));
    note(
      `${scope}: skewed amount`,
      all.map(({ metrics, where }) => [metrics.time, 100 * truth(where)]),
    );
    note(
      `${scope}: stage, of those who reached it`,
      all.map((
        { stages, where },
      ) => [stages![1].cleared, truth(where, (p) => p * p) / truth(where)]),
    );
  }
  const { rows, differences, contributions } = summary.standings[1];
  const score = (team: string): number => truth([null, TEAMS.indexOf(team)]);
  note("standings: score", rows.map((row) => [row.score, score(row.entrant)]));
  note("rating, two-sided", ratingTrials(summary, plan.matchups, world));
  note("check: lead", [[
    judge(results, claimsOf(plan, fail))[0].measured,
    truth([0]) - truth([1]),
  ]]);
  note(
    "paired differences",
    differences.map((d) => [d, score(d.ahead) - score(d.behind)]),
    AS_A_FAMILY,
  );
  note(
    "contributions",
    contributions.map(({ agent, change }) => [change, score(`a+${agent}`) - score("a")]),
    AS_A_FAMILY,
  );
}

function roundRobin(world: World, note: Note): void {
  const players = ["x", "y", "z"].map((name) => ({ name, agent: "a", equipment: { deck: name } }));
  const results = world.run({ entrants: { players }, variants: ["card"] });
  const { matchups, variants } = results.plan;
  const summary = summarize(results);
  const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
  const payoff = (own: string, other?: string): number =>
    mean(matchups.flatMap(({ key, entrants: { first, second } }) => {
      if (first === own && (other ?? second) === second) return world.rate(key);
      return second === own && (other ?? first) === first ? 1 - world.rate(key) : [];
    }));
  const { firstSeat, equipment: [{ labels, matrix }] } = summary.roundRobin!;
  note("round robin: score", summary.standings[0].rows.map((r) => [r.score, payoff(r.entrant)]));
  note("round robin: both seatings", [1, 2].map((at) => [matrix[0][at], payoff("x", labels[at])]));
  note("round robin: first seat", [[firstSeat, mean(matchups.map(({ key }) => world.rate(key)))]]);
  note("rating, round robin", ratingTrials(summary, matchups, world));
  const worth = (entrant: string): number =>
    mean(
      variants.filter(({ entrants }) => entrants.first === entrant)
        .map(({ key, base }) => world.rate(matchups[base].key) - world.rate(key)),
    );
  note("worths", summary.worths!.map((one) => [one, worth(one.entrant)]), AS_A_FAMILY);
}

/** The true ratings are those that endless rounds would give. */
function ratingTrials(summary: Summary, matchups: readonly Matchup[], world: World): Trial[] {
  const rows = summary.standings.flatMap((standings) => standings.rows);
  const wins = matrixOf(rows.length, rows.length, () => 0);
  for (const { key, entrants } of matchups) {
    const [a, b] = Object.values(entrants).map((name) => rows.findIndex((r) => r.entrant === name));
    wins[a][b] += world.rate(key);
    wins[b][a] += 1 - world.rate(key);
  }
  const { abilities } = bradleyTerry(wins, { prior: 0 });
  return summary.standings.flatMap((standings) => {
    const own = standings.rows.map((row) => abilities[rows.indexOf(row)] * 400 / Math.LN10);
    const centre = own.reduce((a, b) => a + b) / own.length;
    return standings.rows.map((row, at): Trial => [row.rating!, 1500 + own[at] - centre]);
  });
}

function twoRuns(world: World, note: Note): void {
  const entrants = { hero: ["h"], monsters: TEAMS };
  const luck = world.luck();
  const before = world.run({ entrants }, luck);
  const moves = before.plan.matchups.map(({ key }) => world.rate(`later${key}`) - world.rate(key));
  const afters = {
    paired: world.run({ entrants }, luck, "later"),
    unpaired: world.run({ entrants, seed: 2 }, world.luck(), "later"),
  };
  for (const [how, after] of Object.entries(afters)) {
    const { overall, matchups } = compareRuns(before, after);
    const moved = moves.reduce((a, b) => a + b) / moves.length;
    note(`before and after, ${how}: overall`, [[overall.changes.cleared.difference!, moved]]);
    note(
      `before and after, ${how}: matchups`,
      matchups.map(({ changes }, at) => [changes.cleared.difference!, moves[at]]),
      AS_A_FAMILY,
    );
  }
}

/**
 * How `compare` does on entrants who share no luck: how often its interval holds after every round,
 * how often it picks between equals, and how often it finds that 0.6 beats 0.5 within 5,000 rounds.
 */
export function measureSequential(
  experiments: number,
): { covered: number; picked: number; separated: number } {
  const random = new Random(2);
  const stops = new Set(looks("rate", 5000));
  const duel = (rate: number, otherRate: number): { held: boolean; verdict: number } => {
    const sequence = new ConfidenceSequence("rate");
    const round = new Int32Array(1);
    let [held, verdict] = [true, 0];
    while (sequence.rounds < 5000) {
      round[0] = +random.chance(rate) - +random.chance(otherRate);
      sequence.add(round);
      const { low, high, decided, mean } = sequence.now();
      held &&= low! <= rate - otherRate && rate - otherRate <= high!;
      if (decided && stops.has(sequence.rounds)) verdict ||= Math.sign(mean);
    }
    return { held, verdict };
  };
  const share = (trial: () => boolean): number =>
    Array.from({ length: experiments }, trial).filter(Boolean).length / experiments;
  const anyRate = (): number => random.between(0.1, 0.9);
  return {
    covered: share(() => duel(anyRate(), anyRate()).held),
    picked: share(() => {
      const rate = anyRate();
      return duel(rate, rate).verdict !== 0;
    }),
    separated: share(() => duel(0.6, 0.5).verdict > 0),
  };
}

function fail(): never {
  throw new Error("the made-up check is wrong");
}

if (import.meta.main) {
  const experiments = Number(Deno.args[0] ?? 2000);
  const { covered, picked, separated } = measureSequential(experiments);
  const rows: [string, number, number, number][] = [
    ...measureCoverage(experiments).map((
      { name, family, share },
    ): [string, number, number, number] =>
      family ? [`${name}, jointly`, share, 0.93, 1] : [name, share, 0.93, 0.97]
    ),
    ["compare: covers after every round", covered, 0.93, 1],
    ["compare: picks between equals", picked, 0, 0.06],
    ["compare: separates 0.5 from 0.6", separated, 0.9, 1],
  ];
  const missed = rows.filter(([, share, least, most]) => share < least || share > most);
  console.log(textTable(
    [`in ${experiments} experiments`, "measured", "wanted", ""],
    rows.map((row) => [
      row[0],
      formatValue(row[1], PAYOFF),
      `${row[2] * 100}% to ${row[3] * 100}%`,
      missed.includes(row) ? "MISSED" : "",
    ]),
  ));
  if (missed.length > 0) Deno.exitCode = 1;
}
