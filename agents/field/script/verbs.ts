import { type Action, INSTANT } from "../../../arenas/actions/action.ts";
import { Glide, Journey } from "../../../arenas/actions/glide.ts";
import { Pause } from "../../../arenas/actions/timed.ts";
import { wrapAngle } from "../../../arenas/field/geometry.ts";
import { atan2 } from "../../../arenas/portable_math.ts";
import { SECONDS } from "../../scripted/common_verbs.ts";
import { type AnyVerb, defineVerb, type Destination, type Parameter } from "../../scripted/verb.ts";
import { locatorOf } from "./landmarks.ts";
import type { FieldActor } from "./puppet.ts";

/** The squared distance below which a `move` has arrived. */
const ARRIVED = 0.3;
/** The share of its seconds after which `appear` hands over. */
const HAND_OVER = 0.95;

/** Asks for the heading to its destination. The game slows it until it has turned that way. */
class Move extends Journey<FieldActor> {
  update(): boolean {
    const { traveller, goal } = this;
    const dx = goal.x - traveller.x;
    const dy = goal.y - traveller.y;
    if (dx * dx + dy * dy < ARRIVED) return true;
    traveller.turnTo(atan2(dy, dx));
    traveller.advance(1);
    return false;
  }
}

class Look implements Action {
  readonly #actor: FieldActor;
  readonly #tolerance: number;

  constructor(actor: FieldActor, degrees: number) {
    this.#actor = actor;
    this.#tolerance = degrees * Math.PI / 180;
  }

  start(): void {}

  update(): boolean {
    const { x, y, view: { self, hero } } = this.#actor;
    const bearing = atan2(hero.y - y, hero.x - x);
    if (Math.abs(wrapAngle(bearing - self.heading)) <= this.#tolerance) return true;
    this.#actor.turnTo(bearing);
    return false;
  }

  aim(): readonly [number, number] {
    const { hero } = this.#actor.view;
    return [hero.x, hero.y];
  }
}

class Shoot implements Action {
  readonly #actor: FieldActor;
  readonly #count: number;
  #thrown = 0;

  constructor(actor: FieldActor, count: number) {
    this.#actor = actor;
    this.#count = count;
  }

  start(): void {
    this.#thrown = 0;
  }

  update(): boolean {
    if (this.#thrown >= this.#count) return true;
    if (this.#actor.view.self.reloadFor > 0) return false;
    this.#actor.throwBall();
    this.#thrown++;
    return false;
  }

  quietUntil(): number {
    return this.#actor.time + this.#actor.view.self.reloadFor - INSTANT;
  }
}

/** A verb that does nothing for a share of its seconds. */
function pause(name: string, description: string, share: number): AnyVerb {
  return defineVerb<FieldActor, { seconds: number }>({
    name,
    description,
    parameters: { seconds: SECONDS },
    create: ({ seconds }, actor) => new Pause(actor, seconds * share),
  });
}

const TO: Parameter = { type: "place", description: "a point, as [x, y], or a landmark" };

/** The field's own verbs. */
export const FIELD_VERBS: readonly AnyVerb[] = [
  pause("idle", "waits", 1),
  defineVerb<FieldActor, { to: Destination }>({
    name: "move",
    description: "turns toward a place and walks there",
    parameters: { to: TO },
    create: ({ to }, actor) => new Move(actor, locatorOf(to, actor)),
  }),
  defineVerb<FieldActor, { to: Destination }>({
    name: "glide",
    description: "goes straight to a place at its speed, without turning",
    parameters: { to: TO },
    create: ({ to }, actor) => new Glide(actor, locatorOf(to, actor)),
  }),
  defineVerb<FieldActor, { degrees: number }>({
    name: "look",
    description: "turns until it faces the hero",
    parameters: {
      degrees: { type: "number", default: 5, min: 0.01, description: "how far off still counts" },
    },
    create: ({ degrees }, actor) => new Look(actor, degrees),
  }),
  defineVerb<FieldActor, { count: number }>({
    name: "shoot",
    description: "throws balls along its heading, one after another",
    parameters: {
      count: { type: "number", default: 1, min: 0, integer: true, description: "how many balls" },
    },
    create: ({ count }, actor) => new Shoot(actor, count),
  }),
  pause("appear", "takes 95% of its seconds, and hands over", HAND_OVER),
  pause("die", "takes its seconds", 1),
];
