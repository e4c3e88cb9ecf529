import type { Game, View } from "../game.ts";
import type { JsonObject } from "../json.ts";
import type { Random } from "../random.ts";
import type { FieldAction } from "./actions.ts";
import type { Fight } from "./fight.ts";
import { DYING, type Fighter, GONE, SENTINEL } from "./fighter.ts";
import type { Hazard, HazardKind } from "./hazard.ts";
import { TICKS_PER_SECOND } from "./rules.ts";
import { SENTINEL_STATES } from "./sentinel.ts";
import type { Setup } from "./setup.ts";

/** A sentinel's state, or what any other fighter is. */
export type FighterState = typeof SENTINEL_STATES[number] | "fighting" | "dying" | "gone";

type Imaginer = Pick<View<FieldAction>, "imagine">;

/** What a replay or an agent calls a fighter's state. */
export function stateOf({ mode, state }: Fighter): FighterState {
  if (mode === SENTINEL) return SENTINEL_STATES[state];
  return mode === GONE ? "gone" : mode === DYING ? "dying" : "fighting";
}

/** Four decimals keep a line short for an outside agent. */
function brief(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}

/** The hero or a monster, as everyone sees it now. */
export class FighterView {
  readonly #fighter: Fighter;
  readonly #fight: Fight;

  constructor(fighter: Fighter, fight: Fight) {
    this.#fighter = fighter;
    this.#fight = fight;
    Object.freeze(this);
  }

  get x(): number {
    return this.#fighter.x;
  }

  get y(): number {
    return this.#fighter.y;
  }

  get startX(): number {
    return this.#fighter.startX;
  }

  get startY(): number {
    return this.#fighter.startY;
  }

  /** In radians, clockwise from the right. */
  get heading(): number {
    return this.#fighter.heading;
  }

  /** Units a second, at full pace. */
  get speed(): number {
    return this.#fighter.build.speed;
  }

  /** Whether it moved in the last tick. Only a monster that moves can trample. */
  get moving(): boolean {
    return this.#fighter.moving;
  }

  /** 1, but for a sentinel that has begun to grow. */
  get size(): number {
    return this.#fighter.size;
  }

  get radius(): number {
    return this.#fighter.radius;
  }

  get hitPoints(): number {
    return this.#fighter.hitPoints;
  }

  get state(): FighterState {
    return stateOf(this.#fighter);
  }

  /** Whether it can be hurt now. */
  get exposed(): boolean {
    return this.#fight.canBeHurt(this.#fighter);
  }

  /** Seconds until a monster can throw again; 0 if it can now. */
  get reloadFor(): number {
    return Math.max(0, this.#fighter.throwAt - this.#fight.tick) / TICKS_PER_SECOND;
  }

  toJSON(): JsonObject {
    const { speed, moving, hitPoints, state, exposed } = this;
    const reloadFor = brief(this.reloadFor);
    const [x, y, heading, radius] = [this.x, this.y, this.heading, this.radius].map(brief);
    return { x, y, heading, speed, moving, radius, hitPoints, state, exposed, reloadFor };
  }
}

/** A ball, or the marked area of a spell. */
export class HazardView {
  readonly #hazard: Hazard;

  constructor(hazard: Hazard) {
    this.#hazard = hazard;
    Object.freeze(this);
  }

  /** Counts up through the round. */
  get id(): number {
    return this.#hazard.id;
  }

  get kind(): HazardKind {
    return this.#hazard.kind;
  }

  /** How far a point is from the edge of all that it may yet hit. Negative inside. */
  gapTo(x: number, y: number): number {
    return this.#hazard.gapTo(x, y, this.#hazard.length);
  }

  /** Seconds until a spell strikes, or until a ball's edge draws level with a point. */
  timeTo(x: number, y: number): number {
    const hazard = this.#hazard;
    const ahead = (x - hazard.x) * hazard.dx + (y - hazard.y) * hazard.dy - hazard.radius;
    return (hazard.wait + (ahead > 0 ? ahead / hazard.stride : 0)) / TICKS_PER_SECOND;
  }

  toJSON(): JsonObject {
    const { id, kind, radius, ...rest } = this.#hazard;
    const [x, y, dx, dy, length] = [rest.x, rest.y, rest.dx, rest.dy, rest.length].map(brief);
    const speed = kind === "ball" ? brief(rest.stride * TICKS_PER_SECOND) : undefined;
    const wait = brief(rest.wait / TICKS_PER_SECOND);
    return { id, kind, x, y, dx, dy, length, radius, wait, speed };
  }
}

/** One view for each seat. */
export function viewsOf(fight: Fight, setup: Setup, game: Imaginer): FieldView[] {
  const fighters = fight.fighters.map((fighter) => new FighterView(fighter, fight));
  return fighters.map((_, seat) => new FieldView(seat, fighters, fight, setup, game));
}

/** What a seat sees: everything but a sentinel's cooldown and the luck to come. */
export class FieldView implements View<FieldAction> {
  readonly self: FighterView;
  readonly hero: FighterView;
  /** In seat order. Those that are gone stay in the list. */
  readonly monsters: readonly FighterView[];

  readonly #fighter: Fighter;
  readonly #fight: Fight;
  readonly #setup: Setup;
  readonly #game: Imaginer;
  #hazards: readonly HazardView[] = [];

  constructor(
    seat: number,
    fighters: readonly FighterView[],
    fight: Fight,
    setup: Setup,
    game: Imaginer,
  ) {
    this.self = fighters[seat];
    this.hero = fighters[0];
    this.monsters = Object.freeze(fighters.slice(1));
    this.#fighter = fight.fighters[seat];
    this.#fight = fight;
    this.#setup = setup;
    this.#game = game;
    Object.freeze(this);
  }

  /** The numbered actions. An `Order` is allowed as well. */
  get legal(): readonly FieldAction[] {
    return this.#fighter.mode === DYING ? this.#setup.legalWhenDying : this.#setup.legal;
  }

  /** Seconds of play. */
  get time(): number {
    return this.#fight.tick / TICKS_PER_SECOND;
  }

  /** The balls and spells in play, in no order. */
  get hazards(): readonly HazardView[] {
    const { pool, count } = this.#fight.hazards;
    if (this.#hazards.length !== count) {
      this.#hazards = pool.slice(0, count).map((hazard) => new HazardView(hazard));
    }
    return this.#hazards;
  }

  imagine(random: Random, into?: Game<FieldAction>): Game<FieldAction> {
    return this.#game.imagine(random, into);
  }

  toJSON(): JsonObject {
    return {
      legal: this.legal as readonly number[],
      seat: this.#fighter.seat,
      time: brief(this.time),
      hero: this.hero.toJSON(),
      monsters: this.monsters.map((monster) => monster.toJSON()),
      hazards: this.hazards.map((hazard) => hazard.toJSON()),
    };
  }
}
