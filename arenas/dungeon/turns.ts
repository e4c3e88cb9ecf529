import { Actor } from "./actor.ts";
import * as tolerances from "./tolerances.ts";

const { INSTANT } = tolerances;

/**
 * The actors in the order in which their runs end, and by seat within one instant. The one who
 * moved last waits in second place for a turn: the processor then need not wait for its new `due`.
 */
export class Turns {
  declare first: Actor;
  /** Stands behind the last actor, and is never due. */
  declare readonly end: Actor;

  constructor({ steps }: Actor, seats: number) {
    this.first = new Actor(seats, { speed: 0, freeMoves: false }, steps);
    this.end = this.first;
    this.end.due = Infinity;
  }

  /** Puts all the actors in order afresh. */
  sort(actors: readonly Actor[]): void {
    this.first = this.end;
    for (let seat = actors.length - 1; seat >= 0; seat--) {
      actors[seat].behind = this.first;
      this.first = settle(actors[seat]);
    }
  }

  /** Finds who is first, now that the first actor has a new `due`. */
  postponeFirst(): void {
    const actor = this.first;
    const next = settle(actor.behind);
    if (precedes(next, actor.due, actor.seat)) {
      actor.behind = next.behind;
      next.behind = actor;
      this.first = next;
    } else actor.behind = next;
  }

  /** Gives `actors`, which are copies of `other`'s, the same order. */
  copyFrom(other: Turns, actors: readonly Actor[]): void {
    let ahead = this.first = actors[other.first.seat];
    for (let next = other.first.behind; next !== other.end; next = next.behind) {
      ahead.behind = actors[next.seat];
      ahead = ahead.behind;
    }
    ahead.behind = this.end;
  }
}

function precedes(actor: Actor, due: number, seat: number): boolean {
  return actor.due < due - INSTANT || actor.due <= due + INSTANT && actor.seat < seat;
}

/** Moves an actor back to its place among those behind it, and returns the foremost of them all. */
function settle(actor: Actor): Actor {
  const { due, seat, behind: foremost } = actor;
  if (!precedes(foremost, due, seat)) return actor;
  let ahead = foremost;
  while (precedes(ahead.behind, due, seat)) ahead = ahead.behind;
  actor.behind = ahead.behind;
  ahead.behind = actor;
  return foremost;
}
