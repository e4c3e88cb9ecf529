import type { Action } from "./action.ts";
import { Runner } from "./runner.ts";

/** How a sequence goes round. Indexes count from 0. */
export interface Passes {
  /** How many passes it makes; `Infinity` for ever. One, if left out. */
  readonly repeat?: number;
  /** Where the first pass begins. */
  readonly start?: number;
  /** Where every later pass begins. */
  readonly restart?: number;
}

/** Runs its children one after another. */
export class Sequence implements Action {
  readonly #children: readonly Action[];
  readonly #repeat: number;
  readonly #start: number;
  readonly #restart: number;
  #index = 0;
  #passes = 0;
  /** True until the pass at hand has had its first update. */
  #waiting = true;

  constructor(children: readonly Action[], { repeat = 1, start = 0, restart = 0 }: Passes = {}) {
    this.#children = children;
    this.#repeat = children.length === 0 ? 0 : repeat;
    this.#start = start;
    this.#restart = restart;
  }

  start(): void {
    this.#index = this.#start;
    this.#passes = 0;
    this.#waiting = true;
  }

  update(): boolean {
    const children = this.#children;
    while (this.#passes < this.#repeat) {
      const beginsNow = this.#waiting;
      this.#waiting = false;
      if (beginsNow) children[this.#index].start();
      for (;;) {
        if (!children[this.#index].update()) return false;
        if (++this.#index === children.length) break;
        children[this.#index].start();
      }
      this.#index = this.#restart;
      this.#waiting = true;
      // A pass that took no time yields the turn, or a loop of such passes would never return.
      if (++this.#passes < this.#repeat && beginsNow) return false;
    }
    return true;
  }

  quietUntil(): number | undefined {
    return this.#waiting ? undefined : this.#children[this.#index].quietUntil?.();
  }

  visitRunning(visit: (child: Action) => void): void {
    if (!this.#waiting) visit(this.#children[this.#index]);
  }
}

/** Runs its children side by side, until the last has finished. */
export class Together implements Action {
  readonly #children: readonly Action[];
  readonly #runner = new Runner();

  constructor(children: readonly Action[]) {
    this.#children = children;
  }

  start(): void {
    this.#runner.clear();
    for (const child of this.#children) this.#runner.add(child);
  }

  update(): boolean {
    return this.#runner.update();
  }

  visitRunning(visit: (child: Action) => void): void {
    this.#runner.visitRunning(visit);
  }
}

/** Runs one of two actions, by whether a condition holds when it starts. */
export class When implements Action {
  readonly #holds: () => boolean;
  readonly #then: Action;
  readonly #otherwise: Action;
  #chosen: Action;

  constructor(holds: () => boolean, then: Action, otherwise: Action) {
    this.#holds = holds;
    this.#then = this.#chosen = then;
    this.#otherwise = otherwise;
  }

  start(): void {
    this.#chosen = this.#holds() ? this.#then : this.#otherwise;
    this.#chosen.start();
  }

  update(): boolean {
    return this.#chosen.update();
  }

  quietUntil(): number | undefined {
    return this.#chosen.quietUntil?.();
  }

  visitRunning(visit: (child: Action) => void): void {
    visit(this.#chosen);
  }
}

/** Runs an action, but finishes early at the first update at which a condition holds. */
export class Until implements Action {
  readonly #holds: () => boolean;
  readonly #child: Action;

  constructor(holds: () => boolean, child: Action) {
    this.#holds = holds;
    this.#child = child;
  }

  start(): void {
    this.#child.start();
  }

  update(): boolean {
    return this.#holds() || this.#child.update();
  }

  visitRunning(visit: (child: Action) => void): void {
    visit(this.#child);
  }
}
