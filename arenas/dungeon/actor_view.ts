import type { JsonObject } from "../json.ts";
import type { Actor } from "./actor.ts";
import type { Direction } from "./directions.ts";
import type { Step } from "./step.ts";
import type { World } from "./world.ts";

/** A `waking` monster has not left its start yet. Only one that is `down` is harmless. */
export type ActorState = "waking" | "moving" | "waiting" | "down";

/** The hero or a monster, as everyone sees it now. */
export class ActorView {
  readonly #actor: Actor;
  readonly #world: World;

  constructor(actor: Actor, world: World) {
    this.#actor = actor;
    this.#world = world;
    Object.freeze(this);
  }

  /** 0 for the hero; monsters follow in number order. */
  get seat(): number {
    return this.#actor.seat;
  }

  /** Its exact place, between centres too. */
  get x(): number {
    const along = this.#along();
    return this.#actor.stepAt(along).xAt(along);
  }

  get y(): number {
    const along = this.#along();
    return this.#actor.stepAt(along).yAt(along);
  }

  get heading(): Direction {
    return this.#step().heading;
  }

  /** Its heading as a vector. */
  get dx(): number {
    return this.#step().dx;
  }

  get dy(): number {
    return this.#step().dy;
  }

  /** The number of the cell that it is heading for, or that it stands or chooses at. */
  get cell(): number {
    return this.#step().cell;
  }

  /** How far it is from `cell`'s centre, from 0 to 1. */
  get shortOfCell(): number {
    const along = this.#along();
    return this.#actor.stepAt(along).index + 1 - along;
  }

  /** Cells a second, when it moves. */
  get speed(): number {
    return this.#actor.speed;
  }

  get freeMoves(): boolean {
    return this.#actor.freeMoves;
  }

  get state(): ActorState {
    const actor = this.#actor;
    if (actor.velocity !== 0) return "moving";
    return actor.upAt !== 0 ? "down" : actor.waking ? "waking" : "waiting";
  }

  /** Seconds until it gets up; 0 unless it is down. */
  get downFor(): number {
    const { upAt } = this.#actor;
    return upAt === 0 ? 0 : upAt - this.#world.now;
  }

  /** How often it has been struck down in this life. */
  get downs(): number {
    return this.#actor.downs;
  }

  /** The whole cells that it has travelled in this life, counting the one up to `cell`. */
  get travelled(): number {
    const { cells, last } = this.#actor;
    return Math.max(0, cells - (last.index - this.#step().index));
  }

  toJSON(): JsonObject {
    const { heading, speed, state, downFor } = this;
    return { x: tidy(this.x), y: tidy(this.y), heading, speed, state, downFor: tidy(downFor) };
  }

  #along(): number {
    return this.#actor.along(this.#world.now);
  }

  #step(): Step {
    return this.#actor.stepAt(this.#along());
  }
}

/** Drops rounding noise, so that an outside agent sees a centre as a whole number. */
export function tidy(value: number): number {
  return Math.round(value * 1e9) / 1e9;
}
