import { type Action, type Clock, INSTANT } from "./action.ts";

/** Takes every turn for some seconds. */
export abstract class Timed<Actor extends Clock = Clock> implements Action {
  protected readonly actor: Actor;
  /** The time on the actor's clock from which it is finished. */
  protected end = NaN;
  readonly #seconds: number;

  constructor(actor: Actor, seconds: number) {
    this.actor = actor;
    this.#seconds = seconds;
  }

  start(): void {
    this.end = this.actor.time + this.#seconds - INSTANT;
  }

  update(): boolean {
    if (this.actor.time >= this.end) return true;
    this.turn();
    return false;
  }

  /** What is done with one turn. */
  protected abstract turn(): void;
}

/** Does nothing for some seconds. */
export class Pause extends Timed {
  quietUntil(): number {
    return this.end;
  }

  protected override turn(): void {}
}
