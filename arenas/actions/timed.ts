import { type Action, type Clock, INSTANT } from "./action.ts";

/** Takes every turn for some seconds. It does nothing with them, unless `turn` is overridden. */
export class Timed<Actor extends Clock = Clock> implements Action {
  protected readonly actor: Actor;
  readonly #seconds: number;
  #end = 0;

  constructor(actor: Actor, seconds: number) {
    this.actor = actor;
    this.#seconds = seconds;
  }

  start(): void {
    this.#end = this.actor.time + this.#seconds - INSTANT;
  }

  update(): boolean {
    if (this.actor.time >= this.#end) return true;
    this.turn();
    return false;
  }

  /** What is done with one turn. */
  protected turn(): void {}
}
