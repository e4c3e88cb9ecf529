import { setImmediate } from "node:timers/promises";
import type { JsonObject } from "../../arenas/json.ts";
import type { Runner } from "../execution/runner.ts";
import type { Changes, Experiment } from "../experiments/experiment.ts";
import type { Matchup } from "../plan.ts";
import type { Fault, Rounds } from "../results.ts";
import type { Part } from "./casts.ts";
import { type Sample, sampleOf } from "./search/sample.ts";

/** Some rounds of a figure's matchups, under changed rules. */
export interface Request {
  readonly parts: readonly Part[];
  readonly changes: Changes;
  readonly rounds: number;
  /** In a campaign, the stage whose rate is wanted, from 1. Left out for the whole game. */
  readonly stage?: number;
  /** True to count games that ended before `stage` as failures, rather than leave them out. */
  readonly ofAll?: boolean;
}

/** Ends a fit: a crashed monster does not make a level easy, so no figure can be trusted. */
export class FaultFound extends Error {
  constructor(readonly matchup: Matchup, readonly fault: Fault, readonly set: JsonObject) {
    super(fault.cause);
  }
}

/** Plays changed matchups of an experiment, and reads one metric from them. */
export class Bench {
  readonly #experiment: Experiment;
  readonly #runner: Runner;
  readonly #metric: string;
  /** How many rounds of each matchup have been asked for, from each first round. */
  readonly #asked = new Map<string, number>();

  constructor(experiment: Experiment, runner: Runner, metric: string) {
    this.#experiment = experiment;
    this.#runner = runner;
    this.#metric = metric;
  }

  /** How many different rounds have been asked for. */
  get rounds(): number {
    return this.#asked.values().reduce((sum, count) => sum + count, 0);
  }

  /** The metric's mean for each request, from round number `first`. */
  async measure(requests: readonly Request[], first: number): Promise<Sample[]> {
    const played = await this.play(requests, first);
    return requests.map((request, index) => this.#sampleOf(request, played[index]));
  }

  /** The rounds of each part of each request. Throws `FaultFound` if any has a fault. */
  async play(requests: readonly Request[], first: number): Promise<Rounds[][]> {
    // Each request starts on a turn of its own, so that workers play while the rest are derived.
    let turn = Promise.resolve();
    const played = await Promise.all(requests.map(async (request) => {
      await (turn = turn.then(() => setImmediate()));
      const matchups = [];
      for (const { matchup } of request.parts) {
        matchups.push(await this.#experiment.derive(matchup, request.changes));
      }
      const count = request.rounds;
      for (const { key } of matchups) {
        this.#asked.set(
          `${key}:${first}`,
          Math.max(count, this.#asked.get(`${key}:${first}`) ?? 0),
        );
      }
      const results = await this.#runner.play(this.#experiment.plan, { first, count, matchups });
      return { ...request, matchups, results };
    }));
    return played.map(({ rounds, changes, matchups, results }) =>
      matchups.map((matchup) => {
        const read = results.read(matchup, first, rounds);
        if (!read.forfeits) return read;
        const faults = results.faults(matchup);
        const fault = faults.find(({ round }) => round >= first) ?? faults[0];
        throw new FaultFound(matchup, fault, changes.set ?? {});
      })
    );
  }

  #sampleOf({ parts, rounds, stage, ofAll }: Request, played: readonly Rounds[]): Sample {
    const { metrics, presentation } = this.#experiment.plan.arena;
    const names = Object.keys(metrics);
    const values = new Float64Array(rounds);
    const weights = new Float64Array(rounds);
    let timeouts = 0;
    parts.forEach(({ weight, side }, index) => {
      const { metrics: columns, payoffs } = played[index];
      const metric = this.#metric === "payoff"
        ? payoffs[side]
        : columns[names.indexOf(this.#metric)];
      const passed = columns[names.indexOf("stagesPassed")];
      // Timeouts are no objection to a target for the timeout rate itself.
      const cutOff = this.#metric === presentation.timeout
        ? undefined
        : columns[names.indexOf(presentation.timeout!)];
      for (let round = 0; round < rounds; round++) {
        if (stage !== undefined && !ofAll && passed[round] < stage - 1) continue;
        const wentOn = stage !== undefined && passed[round] >= stage;
        weights[round] += weight;
        values[round] += weight * (stage === undefined ? metric[round] : Number(wentOn));
        if (cutOff && !wentOn) timeouts += weight * cutOff[round];
      }
    });
    return sampleOf({ values, weights, timeouts });
  }
}
