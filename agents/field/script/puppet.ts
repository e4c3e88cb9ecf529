import type { Action } from "../../../arenas/actions/action.ts";
import type { Glider, Point } from "../../../arenas/actions/glide.ts";
import { type FieldAction, LONGEST_ORDER, VANISH } from "../../../arenas/field/actions.ts";
import { TICKS_PER_SECOND } from "../../../arenas/field/rules.ts";
import type { FieldView } from "../../../arenas/field/view.ts";
import type { AgentContext } from "../../agent.ts";
import type { Actor, Puppet } from "../../scripted/verb.ts";

/**
 * The monster that a verb for the field steers. A turn is one tick. Turning, gliding and throwing
 * add up to one order, so that verbs which run together can each give a part of it.
 */
export interface FieldActor extends Actor<FieldView>, Glider {
  /** Turns toward a heading, in radians clockwise from the right. */
  turnTo(heading: number): void;
  /** Advances along its heading, at a share of its speed from 0 to 1. */
  advance(pace: number): void;
  /** Throws a ball along its heading, unless `view.self.reloadFor` is above 0. */
  throwBall(): void;
}

/** A scripted monster in the field. */
export class FieldPuppet implements FieldActor, Puppet<FieldView> {
  readonly context: AgentContext;
  /** A monster in the field has one life. */
  readonly life = 0;
  view!: FieldView;
  time = NaN;
  // Copied from the view once a turn, since a fraction that a getter returns may be boxed.
  upTime = NaN;
  x = NaN;
  y = NaN;
  readonly #goal: Point = { x: NaN, y: NaN };
  readonly #order = {
    heading: NaN,
    pace: NaN,
    attack: false,
    ticks: 1,
    glide: null as Point | null,
  };
  #answer: FieldAction = this.#order;
  #vanishes = false;

  constructor(context: AgentContext) {
    this.context = context;
  }

  get downs(): number {
    return +(this.view.self.hitPoints === 0);
  }

  perceive(view: FieldView): void {
    const order = this.#order;
    this.view = view;
    const { self } = view;
    this.upTime = view.time;
    this.x = self.x;
    this.y = self.y;
    order.heading = self.heading;
    order.pace = 0;
    order.attack = this.#vanishes = false;
    order.glide = null;
    this.#answer = order;
  }

  choose(action: FieldAction): void {
    const order = this.#order;
    this.#answer = typeof action === "object" ? order : action;
    if (typeof action !== "object") return;
    order.heading = action.heading;
    order.pace = action.pace;
    order.attack ||= action.attack ?? false;
    order.glide = action.glide ?? null;
  }

  turnTo(heading: number): void {
    this.#order.heading = heading;
  }

  advance(pace: number): void {
    this.#order.pace = pace;
    this.#order.glide = null;
  }

  glideToward(x: number, y: number): void {
    this.#goal.x = x;
    this.#goal.y = y;
    this.#order.glide = this.#goal;
  }

  throwBall(): void {
    this.#order.attack = true;
  }

  rise(): boolean {
    this.#vanishes = true;
    return false;
  }

  /** With nothing chosen it stands, and is not asked again while the script has nothing to do. */
  answer(running: Action): FieldAction {
    if (this.#vanishes) return VANISH;
    const order = this.#order;
    const until = order.pace > 0 || order.attack || order.glide
      ? undefined
      : running.quietUntil?.();
    const ticks = until === undefined ? 1 : Math.ceil((until - this.time) * TICKS_PER_SECOND);
    order.ticks = Math.max(1, Math.min(ticks, LONGEST_ORDER)) | 0;
    return this.#answer;
  }
}
