import type { Action } from "./action.ts";

/** Hears that an action which it added has finished. */
export type Owner = (action: Action) => void;

/**
 * Runs actions side by side, in the order in which they were added.
 *
 * ```ts
 * const runner = new Runner();
 * runner.add(new Sequence([board, cross, land]), () => console.log("across"));
 * while (!runner.update()) clock.time += tick;
 * ```
 */
export class Runner {
  // The lists never shrink, so that adding and removing allocate nothing once they have grown.
  readonly #actions: Action[] = [];
  readonly #owners: (Owner | undefined)[] = [];
  #count = 0;
  /** How many of the actions have been started. They come first. */
  #started = 0;

  /** Adds an action. It begins with the next update, even if one is under way. */
  add(action: Action, owner?: Owner): void {
    this.#actions[this.#count] = action;
    this.#owners[this.#count++] = owner;
  }

  /** Drops every action, and tells no owner. Call it between updates. */
  clear(): void {
    this.#count = this.#started = 0;
  }

  /** Updates each action and removes those that finish. Returns true if none is left. */
  update(): boolean {
    const actions = this.#actions;
    const owners = this.#owners;
    const due = this.#count;
    let kept = 0;
    for (let index = 0; index < due; index++) {
      if (index >= this.#started) actions[index].start();
      if (actions[index].update()) owners[index]?.(actions[index]);
      else this.#move(index, kept++);
    }
    this.#started = kept;
    for (let added = due; added < this.#count; added++) this.#move(added, kept++);
    this.#count = kept;
    return kept === 0;
  }

  /** Calls `visit` with each of the actions that have begun and not finished. */
  visitRunning(visit: (child: Action) => void): void {
    for (let index = 0; index < this.#started; index++) visit(this.#actions[index]);
  }

  #move(from: number, to: number): void {
    if (from === to) return;
    this.#actions[to] = this.#actions[from];
    this.#owners[to] = this.#owners[from];
  }
}
