import { IllegalAction } from "../errors.ts";
import { type Game, OVER, type Seat, type View } from "../game.ts";
import type { Random } from "../random.ts";
import type { Recorder } from "../recorder.ts";
import type { Chart, Station } from "./chart.ts";
import type { Scene } from "./ferry.ts";
import { describeCrossing, GIVE_UP, type RiverPosition } from "./position.ts";

const SEATS: readonly Seat[] = [{ side: 0, member: 0, name: "ferryman" }];

/** The ways for a round to end, in the order of their metrics, and what a replay says of each. */
const ENDINGS = {
  solved: "Everyone is across.",
  lost: "The devils outnumber the priests on a bank.",
  gaveUp: "The ferryman gives up.",
  timedOut: "The crossings have run out.",
} as const;

type Ending = keyof typeof ENDINGS;

/** What the ferryman sees, which is everything. */
export class RiverView implements View<number> {
  readonly #river: River;

  constructor(river: River) {
    this.#river = river;
  }

  /** Every crossing, as `crossing` numbers it, and last `GIVE_UP`. */
  get legal(): readonly number[] {
    return this.#river.station.legal;
  }

  get position(): RiverPosition {
    return this.#river.station.position;
  }

  /** How many have been made. */
  get crossings(): number {
    return this.#river.crossings;
  }

  imagine(_: Random, into?: Game<number>): Game<number> {
    return this.#river.copy(into);
  }

  toJSON(): object {
    return { legal: this.legal, position: this.position, crossings: this.crossings };
  }
}

/** One attempt at the puzzle. It has no luck. */
export class River implements Game<number, RiverView> {
  readonly seats: readonly Seat[] = SEATS;
  station: Station;
  crossings = 0;

  readonly #chart: Chart;
  readonly #view = new RiverView(this);
  #seconds = 0;
  #ending: Ending | undefined = undefined;
  #scene: Scene | undefined = undefined;

  constructor(chart: Chart) {
    this.#chart = chart;
    this.station = chart.start;
  }

  reset(): void {
    this.station = this.#chart.start;
    this.crossings = this.#seconds = 0;
    this.#ending = this.#scene = undefined;
  }

  advance(): number {
    return this.#ending ? OVER : 0;
  }

  view(): RiverView {
    return this.#view;
  }

  play(action: number): void {
    const from = this.station;
    const index = this.#ending ? -1 : from.legal.indexOf(action);
    if (index < 0) throw new IllegalAction(action, this.#ending ? [] : from.legal);
    if (action === GIVE_UP) return this.#end("gaveUp");
    const { to, seconds } = this.#chart.trip(from, index);
    this.station = to;
    this.crossings++;
    this.#seconds += seconds;
    if (this.#scene) this.#show(this.#scene, from.position, action);
    if (to.verdict !== "unfinished") this.#end(to.verdict === "won" ? "solved" : "lost");
    else if (this.crossings >= this.#chart.rules.moveLimit) this.#end("timedOut");
  }

  copy(into?: Game<number>): River {
    const copy = into instanceof River && into.#chart === this.#chart
      ? into
      : new River(this.#chart);
    copy.station = this.station;
    copy.crossings = this.crossings;
    copy.#seconds = this.#seconds;
    copy.#ending = this.#ending;
    copy.#scene = undefined;
    return copy;
  }

  payoff(): number {
    return Number(this.#ending === "solved");
  }

  /** Grows with the people who are across, less those who will have to row back. */
  estimate(): number {
    if (this.#ending) return this.payoff();
    const { priests, devils, boat } = this.station.position;
    const everyone = 2 * this.#chart.rules.pairs;
    const rowers = boat === "far" ? (1 + this.#chart.rules.boat) / 2 : 0;
    return 0.1 + 0.8 * Math.max(0, everyone - priests - devils - rowers) / everyone;
  }

  measure(into: Float64Array): void {
    into[0] = Number(this.#ending === "solved");
    into[1] = Number(this.#ending === "lost");
    into[2] = Number(this.#ending === "gaveUp");
    into[3] = Number(this.#ending === "timedOut");
    into[4] = this.crossings;
    into[5] = this.#seconds;
  }

  record(recorder: Recorder): void {
    // It has no heat maps or tallies, and acting out each crossing is slow.
    if (recorder.drawn === false) return;
    this.#scene = this.#chart.ferry.draw(recorder);
    recorder.readout("crossings", 0, 0);
  }

  #show(scene: Scene, from: RiverPosition, crossing: number): void {
    const { recorder } = scene;
    const way = from.boat === "near" ? "Over" : "Back";
    recorder.caption(recorder.now, `${way}: ${describeCrossing(crossing)}.`);
    this.#chart.ferry.cross(from, crossing, scene);
    recorder.readout("crossings", recorder.now, this.crossings);
  }

  #end(ending: Ending): void {
    this.#ending = ending;
    const recorder = this.#scene?.recorder;
    recorder?.caption(recorder.now, ENDINGS[ending]);
  }
}
