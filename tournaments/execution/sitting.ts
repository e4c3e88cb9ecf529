import { Table, type TableSetup } from "../../agents/table.ts";
import type { Carried } from "../../arenas/game.ts";
import type { JsonObject } from "../../arenas/json.ts";
import type { Recorder } from "../../arenas/recorder.ts";

/** A matchup's tables, one for each stage of a campaign, which turn a round into a row of numbers. */
export class Sitting {
  readonly tables: readonly Table[];
  /** What each of `row`'s numbers is called. */
  readonly names: readonly string[];
  /** The last round's metrics, then a campaign's `stagesPassed`, then each side's payoff. */
  readonly row: Float64Array;
  /** The stage being played, counted from 0. */
  stage = 0;

  readonly #metrics: Float64Array;
  readonly #sides: number;
  /** Indexes into the metrics. */
  readonly #campaign?: { passed: number; summed: number[] };

  constructor(setup: TableSetup, stages?: readonly JsonObject[]) {
    const { arena } = setup;
    const metrics = Object.keys(arena.metrics);
    this.tables = (stages ?? [setup.rules]).map((rules) => new Table({ ...setup, rules }));
    this.names = [
      ...metrics,
      ...stages ? ["stagesPassed"] : [],
      ...arena.sides.map(({ name }) => `payoff of ${name}`),
    ];
    this.row = new Float64Array(this.names.length);
    this.#metrics = this.row.subarray(0, metrics.length);
    this.#sides = arena.sides.length;
    this.#campaign = stages && arena.campaign && {
      passed: metrics.indexOf(arena.campaign.passed),
      summed: arena.campaign.summed.map((name) => metrics.indexOf(name)),
    };
  }

  /** The table in play. */
  get table(): Table {
    return this.tables[this.stage];
  }

  /** Plays a round and fills `row`. Returns a promise only if some agent did. */
  play(round: number, recorder?: Recorder): void | Promise<void> {
    if (this.#campaign) return this.#playStages(round, recorder);
    const waiting = this.tables[0].play(round, recorder && { recorder });
    return waiting ? waiting.then(() => this.#measure()) : this.#measure();
  }

  async #playStages(round: number, recorder?: Recorder): Promise<void> {
    const { passed, summed } = this.#campaign!;
    const metrics = this.#metrics;
    const sums = summed.map(() => 0);
    let carried: Carried | undefined;
    let stagesPassed = 0;
    do {
      const stage = this.stage = stagesPassed;
      const waiting = this.table.play(round, { stage, carried, recorder });
      if (waiting) await waiting;
      this.#measure();
      summed.forEach((metric, index) => metrics[metric] = sums[index] += metrics[metric]);
      if (!metrics[passed]) break;
      carried = this.table.game.carry?.();
    } while (++stagesPassed < this.tables.length);
    this.row[metrics.length] = stagesPassed;
  }

  #measure(): void {
    const { row } = this;
    const { game } = this.table;
    game.measure(this.#metrics);
    const start = row.length - this.#sides;
    for (let side = 0; side < this.#sides; side++) row[start + side] = game.payoff(side);
  }
}
