import { type Action, NOTHING } from "../../../arenas/actions/action.ts";
import { Timed } from "../../../arenas/actions/timed.ts";
import {
  type Direction,
  dxOf,
  dyOf,
  firstOf,
  type MoveSet,
  WAIT,
} from "../../../arenas/dungeon/directions.ts";
import { HAIR } from "../../../arenas/dungeon/tolerances.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import { SECONDS } from "../../scripted/common_verbs.ts";
import { type AnyVerb, defineVerb, type Destination } from "../../scripted/verb.ts";
import { type Locator, locatorOf, NOWHERE } from "./landmarks.ts";
import type { DungeonActor } from "./puppet.ts";
import { findRoute, type Route } from "./routes.ts";

function directionsOf(view: DungeonView): MoveSet {
  return view.moves & ~(1 << WAIT);
}

class Idle extends Timed<DungeonActor> {
  protected override turn(): void {
    this.actor.choose(WAIT);
  }
}

/** Walks a route. The monster is asked only where it has a choice, so it counts its cells. */
class Walk implements Action {
  readonly #actor: DungeonActor;
  readonly #locate: Locator;
  #goal = NOWHERE;
  #route: Route = [];
  /** How far the monster had travelled where the route begins. */
  #origin = 0;
  /** Its last choice, and the turn after. Another action may have overruled or interrupted it. */
  #chosen: Direction | undefined;
  #nextTurn = 0;

  constructor(actor: DungeonActor, destination: Destination) {
    this.#actor = actor;
    this.#locate = locatorOf(destination);
  }

  start(): void {
    this.#goal = this.#locate(this.#actor.view);
    this.#chosen = undefined;
  }

  update(): boolean {
    if (this.#goal === NOWHERE) return true;
    const actor = this.#actor;
    const { view } = actor;
    const { travelled } = view.self;
    if (actor.lastMove !== this.#chosen || actor.turn !== this.#nextTurn) {
      this.#route = findRoute(view.maze, view.cell, directionsOf(view), this.#goal);
      this.#origin = travelled;
    }
    const taken = travelled - this.#origin;
    if (taken >= this.#route.length) return true;
    actor.choose(this.#chosen = (this.#route[taken] & 3) as Direction);
    this.#nextTurn = actor.turn + 1 | 0;
    return false;
  }

  aim(): readonly [number, number] {
    const { maze } = this.#actor.view;
    return [maze.xOf(this.#goal), maze.yOf(this.#goal)];
  }
}

class Look implements Action {
  readonly #actor: DungeonActor;
  #done = false;

  constructor(actor: DungeonActor) {
    this.#actor = actor;
  }

  start(): void {
    this.#done = false;
  }

  update(): boolean {
    if (this.#done) return true;
    this.#actor.choose(headingNearestHero(this.#actor.view));
    this.#done = true;
    return false;
  }

  aim(): readonly [number, number] {
    const { hero } = this.#actor.view;
    return [hero.x, hero.y];
  }
}

/** Of headings that are equally near, the first clockwise from up. */
function headingNearestHero(view: DungeonView): Direction {
  const dx = view.hero.x - view.x;
  const dy = view.hero.y - view.y;
  let nearest = view.heading;
  let most = -Infinity;
  for (let moves = directionsOf(view); moves !== 0; moves &= moves - 1) {
    const direction = firstOf(moves) as Direction;
    const gain = dx * dxOf(direction) + dy * dyOf(direction);
    if (gain <= most + HAIR) continue;
    nearest = direction;
    most = gain;
  }
  return nearest;
}

/** The wake delay and the time spent down stand for these two. */
function timeless(name: string): AnyVerb {
  return {
    name,
    description: "takes no time of its own",
    parameters: { seconds: { ...SECONDS, optional: true, description: "ignored in the dungeon" } },
    create: () => NOTHING,
  };
}

/** The dungeon's own verbs. */
export const DUNGEON_VERBS: readonly AnyVerb[] = [
  defineVerb<DungeonActor, { seconds: number }>({
    name: "idle",
    description: "waits, which gives the monster free moves",
    parameters: { seconds: SECONDS },
    body: { freeMoves: true },
    create: ({ seconds }, actor) => new Idle(actor, seconds),
  }),
  defineVerb<DungeonActor, { to: Destination }>({
    name: "move",
    description: "walks a shortest legal path, until the first decision at or past its end",
    parameters: { to: { type: "place", description: "a cell, as [x, y], or a landmark" } },
    create: ({ to }, actor) => new Walk(actor, to),
  }),
  defineVerb<DungeonActor>({
    name: "look",
    description: "takes the legal heading nearest to the hero",
    create: (_, actor) => new Look(actor),
  }),
  timeless("appear"),
  timeless("die"),
];
