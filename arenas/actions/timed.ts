import { type Action, type Clock, INSTANT } from "./action.ts";

/** Takes every turn for some seconds. It does nothing with them, unless `turn` is overridden. */
export class Timed implements Action {
  readonly #clock: Clock;
  readonly #seconds: number;
  #end = 0;

  constructor(clock: Clock, seconds: number) {
    this.#clock = clock;
    this.#seconds = seconds;
  }

  start(): void {
    this.#end = this.#clock.time + this.#seconds - INSTANT;
  }

  update(): boolean {
    if (this.#clock.time >= this.#end) return true;
    this.turn();
    return false;
  }

  /** What is done with one turn. */
  protected turn(): void {}
}
