// Runs that are made up rather than played, so that the truth behind them is known.
import type { Ranking } from "../../arenas/arena.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import { campaignMetrics } from "../../tournaments/execution/campaign.ts";
import type { ArenaInfo, Entrant, Matchup, Plan, Variant } from "../../tournaments/plan.ts";
import type { Column, Fault, Results, Rounds } from "../../tournaments/results.ts";

/** An entrant's name, or the name with what else should be true of it. */
export type MadeUpEntrant = string | Partial<Entrant> & { readonly name: string };

/** An experiment in a game that has no rules, only results. */
export interface MadeUpExperiment {
  /** `hero` and `monsters`, or `players` for a round robin. */
  readonly entrants: Readonly<Record<string, readonly MadeUpEntrant[]>>;
  readonly vary?: Readonly<Record<string, readonly Json[]>>;
  readonly rounds: number;
  readonly seed?: number;
  readonly rules?: JsonObject;
  readonly rank?: Readonly<Record<string, Ranking>>;
  readonly ladders?: Plan["ladders"];
  /** How many stages a campaign has. */
  readonly stages?: number;
  /** The labels of variants, which each matchup has for its first side. */
  readonly variants?: readonly string[];
  readonly check?: Json;
}

/** One round. What is left out is 0. */
export interface MadeUpRound {
  /** The first side's payoff. */
  readonly won?: number;
  readonly timedOut?: number;
  readonly time?: number;
  readonly deaths?: number;
  readonly stagesPassed?: number;
  /** The side that had a fault. */
  readonly offender?: number;
}

const ARENA: Omit<ArenaInfo, "sides"> = {
  name: "made-up",
  description: "",
  version: 1,
  rules: {},
  metrics: {
    cleared: { kind: "rate", label: "clear rate", description: "" },
    timedOut: { kind: "rate", label: "timeout rate", description: "" },
    caught: { kind: "rate", label: "catch rate", description: "" },
    time: { kind: "amount", label: "round time", unit: "s", description: "" },
    deaths: { kind: "count", label: "deaths", description: "" },
  },
  derived: { speed: { label: "speed" } },
  levels: { rule: "level", derived: "speed" },
  presentation: {
    outcomes: ["cleared", "timedOut", "caught"],
    duration: "time",
    timeout: "timedOut",
    defeat: "caught",
  },
};

/** Lays out a made-up experiment as a real one would be. */
export function madeUpPlan(experiment: MadeUpExperiment): Plan {
  const { vary = {}, rounds, seed = 1, stages, ladders = {}, variants = [], check } = experiment;
  const roundRobin = "players" in experiment.entrants ? "players" : undefined;
  const sides = roundRobin ? ["first", "second"] : ["hero", "monsters"];
  const entrants = Object.entries(experiment.entrants).flatMap(([list, all]) =>
    all.map((given): Entrant => {
      const entrant = typeof given === "string" ? { name: given } : given;
      const { name } = entrant;
      return { list, agent: name, members: name.split("+"), equipment: {}, marks: [], ...entrant };
    })
  );
  const [firsts, seconds] = sides.map((side) =>
    entrants.filter((e) => e.list === (roundRobin ?? side))
  );
  const settings = Object.entries(vary).reduce<JsonObject[]>(
    (all, [name, values]) =>
      all.flatMap((some) => values.map((value) => ({ ...some, [name]: value }))),
    [{}],
  );
  const matchups = firsts.flatMap((first) =>
    seconds.filter((second) => second !== first).flatMap((second) =>
      settings.map((setting): Matchup => ({
        key: JSON.stringify([first.name, second.name, setting]),
        entrants: { [sides[0]]: first.name, [sides[1]]: second.name },
        vary: setting,
        derived: { speed: 2 + Number(setting.level ?? 0) / 2 },
        seats: sides.map((name, side) => ({ side, name, agent: name })),
        recipe: {
          arena: { kind: "builtIn", name: ARENA.name },
          seed,
          rules: { ...experiment.rules, ...setting },
          lineups: [],
        },
      }))
    )
  );
  const metrics = { ...ARENA.metrics, ...stages && campaignMetrics() };
  return {
    experiment: { check },
    command: [],
    sources: [],
    arena: { ...ARENA, sides, metrics, ...roundRobin ? { roundRobin } : { player: "hero" } },
    seed,
    rounds,
    stages: stages ? Array.from({ length: stages }, () => ({ rules: {} })) : undefined,
    campaign: stages !== undefined,
    entrants,
    vary,
    rank: {
      hero: { metric: "cleared", better: "higher" },
      monsters: { metric: "cleared", better: "lower" },
      players: { metric: "payoff", better: "higher" },
      ...experiment.rank,
    },
    ladders,
    matchups,
    variants: matchups.flatMap((matchup, base) =>
      variants.map((label) => ({ ...matchup, key: matchup.key + label, label, side: 0, base }))
    ),
    remarks: [],
  };
}

/** A run whose every round is what `play` says. It is asked once for each, in order. */
export function madeUpRun(
  experiment: MadeUpExperiment,
  play: (matchup: Matchup & Partial<Variant>, round: number) => MadeUpRound,
): Results {
  const plan = madeUpPlan(experiment);
  const played = new Map([...plan.matchups, ...plan.variants].map((matchup) => [
    matchup,
    Array.from({ length: plan.rounds }, (_, round) => play(matchup, round)),
  ]));
  const faults = new Map([...played].map(([matchup, rounds]) => [
    matchup,
    rounds.flatMap(({ offender: side }, round): Fault[] =>
      side === undefined ? [] : [{ round, seat: side, side, kind: "throw", cause: "threw up" }]
    ),
  ]));
  return {
    ...resultsOf(plan, (matchup, first, count) => {
      return columnsOf(plan, first, played.get(matchup)!.slice(first, first + count));
    }),
    faults: (matchup) => faults.get(matchup)!,
  };
}

/** A run with no faults and no tracks, whose rounds come from `read`. */
export function resultsOf(plan: Plan, read: Results["read"]): Results {
  return {
    plan,
    read,
    digest: () => "0".repeat(64),
    faults: () => [],
    withdrawal: () => undefined,
    tracked: () => [],
    track: () => new Uint8Array(),
  };
}

/** Rounds as a store gives them: bytes where those will do. */
export function columnsOf(plan: Plan, first: number, rounds: readonly MadeUpRound[]): Rounds {
  const column = (of: (round: MadeUpRound) => number): Column => {
    const values = rounds.map(of);
    return values.every((x) => x === (x & 255)) ? new Uint8Array(values) : new Float64Array(values);
  };
  const won = ({ won = 0, offender }: MadeUpRound): number => offender ?? won;
  const measured = (name: keyof MadeUpRound): Column =>
    column((round) => round.offender === undefined ? round[name] ?? 0 : NaN);
  const forfeits = new Uint8Array(rounds.map(({ offender = -1 }) => offender + 1));
  return {
    first,
    count: rounds.length,
    metrics: [
      column((round) => +(won(round) === 1)),
      column(({ timedOut = 0 }) => timedOut),
      column((round) => +(won(round) < 1 && !round.timedOut)),
      measured("time"),
      measured("deaths"),
      ...plan.campaign ? [measured("stagesPassed")] : [],
    ],
    payoffs: [column(won), column((round) => 1 - won(round))],
    ...forfeits.some(Boolean) && { forfeits },
  };
}
