import { allows, firstOf, type Move, WAIT } from "../../../arenas/dungeon/directions.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import type { AgentContext } from "../../agent.ts";
import type { Actor, Puppet } from "../../scripted/verb.ts";

/** The monster that a verb for the dungeon steers. A turn is one of its decisions. */
export interface DungeonActor extends Actor<DungeonView> {
  /** Rises by one with each turn. */
  readonly turn: number;
  /** What it did with the turn before this one. */
  readonly lastMove: Move;
}

/** A scripted monster in the dungeon. */
export class DungeonPuppet implements DungeonActor, Puppet<DungeonView> {
  readonly context: AgentContext;
  view!: DungeonView;
  time = 0;
  turn = 0;
  lastMove: Move = WAIT;
  readonly #downTime: number;
  #move: Move | undefined;

  constructor(context: AgentContext) {
    this.context = context;
    this.#downTime = context.rules.downTime as number;
  }

  get upTime(): number {
    return this.view.time - this.downs * this.#downTime;
  }

  get life(): number {
    return this.view.deaths;
  }

  get downs(): number {
    return this.view.self.downs;
  }

  perceive(view: DungeonView): void {
    this.view = view;
    this.turn = this.turn + 1 | 0;
    this.#move = undefined;
  }

  choose(move: Move): void {
    this.#move = move;
  }

  rise(): boolean {
    return true;
  }

  /** With nothing chosen it goes straight on, or else the first open way clockwise from up. */
  answer(): Move {
    const { view } = this;
    return this.lastMove = this.#move ??
      (allows(view.onward, view.heading) ? view.heading : firstOf(view.onward));
  }
}
