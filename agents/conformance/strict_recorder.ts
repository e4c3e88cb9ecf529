import type { Board, Figure, Note, Recorder } from "../../arenas/recorder.ts";
import type { AnyArena } from "../kit.ts";
import { demand } from "./breach.ts";
import type { Outcome } from "./transcript.ts";

/** A recorder that keeps no drawing, and objects to any call that the contract forbids. */
export class StrictRecorder implements Recorder {
  now = 0;
  #state: "new" | "drawing" | "closed" = "new";
  #figures = 0;
  readonly #clocks = new Map<string, number>();
  readonly #readouts = new Map<string, number | string>();

  constructor(readonly arena: AnyArena) {}

  board({ width, height }: Board): void {
    if (this.#state === "new") this.#state = "drawing";
    this.#demandNumbers("the board", width, height);
  }

  add({ x, y, width }: Figure): number {
    this.#demandNumbers("a new figure", x, y, width);
    return this.#figures++;
  }

  move(figure: number, time: number, x: number, y: number): void {
    this.#touch(figure, "place", time);
    this.#demandNumbers(`figure ${figure}`, x, y);
  }

  change(figure: number, time: number): void {
    this.#touch(figure, "look", time);
  }

  readout(name: string, time: number, value: number | string): void {
    this.#tick(`the readout "${name}"`, time);
    this.#readouts.set(name, value);
  }

  caption(time: number): void {
    this.#demandNumbers("a caption", time);
  }

  note(seat: number, { aim }: Note): void {
    this.#demandNumbers(`the note of seat ${seat}`, this.now, ...aim ?? []);
  }

  heat(map: string, x: number, y: number, weight: number): void {
    this.#demandDeclared("heatMaps", map);
    this.#demandNumbers(`the heat map "${map}"`, x, y, weight);
  }

  tally(name: string): void {
    this.#demandDeclared("tallies", name);
    this.#demandNumbers(`the tally "${name}"`);
  }

  /** Checks that the drawing ends as the round did. Any later call is a breach. */
  close({ metrics }: Outcome): void {
    this.#state = "closed";
    Object.keys(this.arena.metrics).forEach((name, index) => {
      const shown = this.#readouts.get(name) ?? metrics[index];
      const problem = `the readout "${name}" ends at ${shown}, but the metric is ${metrics[index]}`;
      demand(Math.abs(Number(shown) - metrics[index]) < 0.01, "records", problem);
    });
  }

  #touch(figure: number, what: string, time: number): void {
    demand(figure >= 0 && figure < this.#figures, "records", `figure ${figure} was never added`);
    this.#tick(`the ${what} of figure ${figure}`, time);
  }

  #tick(what: string, time: number): void {
    this.#demandNumbers(what, time);
    const last = this.#clocks.get(what) ?? 0;
    demand(time >= last - 1e-6, "records", `${what} went back in time, from ${last} to ${time}`);
    this.#clocks.set(what, time);
  }

  #demandDeclared(list: "heatMaps" | "tallies", name: string): void {
    const declared = Object.hasOwn(this.arena.presentation?.[list] ?? {}, name);
    demand(declared, "records", `"${name}" is not among the arena's presentation.${list}`);
  }

  #demandNumbers(what: string, ...numbers: number[]): void {
    demand(this.#state !== "new", "records", `${what} was drawn before the board was set`);
    demand(this.#state !== "closed", "records", `${what} was drawn by a later round or a copy`);
    demand(numbers.every(Number.isFinite), "records", `${what} was given ${numbers.join(", ")}`);
  }
}
