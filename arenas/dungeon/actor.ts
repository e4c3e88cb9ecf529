import type { MoveSet } from "./directions.ts";
import type { Step } from "./step.ts";
import * as tolerances from "./tolerances.ts";

const { HAIR } = tolerances;

/** `since` until an actor first moves. */
const NOT_YET = -1;

/** What an actor is, in every round of a matchup. */
export interface Build {
  /** Cells a second. */
  readonly speed: number;
  readonly freeMoves: boolean;
}

/**
 * The hero or a monster, on a run: the stretch from one of its decisions to the next. Fractional
 * fields start as NaN, so that V8 never lays them out as integers and then has to change its mind.
 */
export class Actor {
  declare readonly seat: number;
  readonly speed: number = NaN;
  /** Seconds a cell. */
  readonly pace: number = NaN;
  declare readonly freeMoves: boolean;

  declare steps: readonly Step[];
  /** The step that ends the run. */
  declare last: Step;
  /** When the run ends. */
  due = NaN;
  /** It was `offset` along the steps at the time `since`, and moves on at `velocity`. */
  since = NaN;
  offset = NaN;
  velocity = NaN;
  /** Cells in this life, at the end of the run. */
  cells = 0;
  /** When it gets up; 0 unless it is down. */
  upAt = NaN;
  /** How often it has been struck down in this life. */
  downs = 0;
  /** The actor whose run ends next after this one's. */
  declare behind: Actor;
  /** The actor in the next seat, round to the hero. It is quicker to follow than a list to index. */
  declare nextSeat: Actor;

  constructor(seat: number, { speed, freeMoves }: Build, steps: readonly Step[]) {
    this.seat = seat;
    this.speed = speed;
    this.pace = speed > 0 ? 1 / speed : 0;
    this.freeMoves = Boolean(freeMoves);
    this.steps = steps;
    this.last = steps[0];
    this.behind = this.nextSeat = this;
  }

  /** What is legal at the end of the run. */
  get moves(): MoveSet {
    return this.freeMoves === true ? this.last.freely : this.last.onward;
  }

  get waking(): boolean {
    return this.since === NOT_YET;
  }

  /** Where it is at a time within the run: a step's index, plus the part of it travelled. */
  along(time: number): number {
    return this.offset + (time - this.since) * this.velocity;
  }

  /** At a centre this is the step that leaves it, except at the end of the run. */
  stepAt(along: number): Step {
    return this.steps[Math.min(along + HAIR | 0, this.last.index)];
  }

  /** When it reaches the end of the step with this index, counting back from the run's end. */
  timeAfter(index: number): number {
    return this.due - (this.last.index - index) * this.pace;
  }

  /** Stands at its start until `wakeAt`, or for good if it has no speed or no way out. */
  place(steps: readonly Step[], start: Step, wakeAt: number): void {
    this.steps = steps;
    this.last = start;
    this.offset = start.index + 1;
    this.since = NOT_YET;
    this.velocity = this.upAt = 0;
    this.downs = this.cells = 0;
    this.due = this.speed > 0 && start.onward !== 0 ? wakeAt : Infinity;
  }

  /** Sets off along the steps with the indexes from `first` to `last`. */
  run(first: number, last: number): void {
    const length = last - first + 1 | 0;
    const { due } = this;
    this.offset = first;
    this.velocity = this.speed;
    this.since = due;
    this.due = due + length * this.pace;
    this.cells = this.cells + length | 0;
    this.last = this.steps[last];
  }

  wait(seconds: number): void {
    this.offset = this.last.index + 1;
    this.velocity = 0;
    this.since = this.due;
    this.due += seconds;
  }

  /** Stops where it is. The rest of its run, or of its waking, is put off. */
  fall(now: number, seconds: number): void {
    this.offset = this.along(now);
    this.velocity = 0;
    this.upAt = now + seconds;
    this.due += seconds;
    this.downs++;
  }

  rise(): void {
    if (this.offset < this.last.index + 1) {
      this.since = this.upAt;
      this.velocity = this.speed;
    }
    this.upAt = 0;
  }

  copyFrom(other: Actor): void {
    this.steps = other.steps;
    this.last = other.last;
    this.due = other.due;
    this.since = other.since;
    this.offset = other.offset;
    this.velocity = other.velocity;
    this.cells = other.cells;
    this.upAt = other.upAt;
    this.downs = other.downs;
  }
}
