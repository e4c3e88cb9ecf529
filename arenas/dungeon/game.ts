import { IllegalAction } from "../errors.ts";
import { type Carried, type Game, OVER, type Seat } from "../game.ts";
import type { Json } from "../json.ts";
import { Random } from "../random.ts";
import type { Recorder } from "../recorder.ts";
import * as directions from "./directions.ts";
import type { Dash, Direction, DungeonAction, Move, MoveSet } from "./directions.ts";
import { Film } from "./film.ts";
import { generateMaze } from "./generator.ts";
import { layoutFrom } from "./layout.ts";
import { HERO_SIDE, type Setup } from "./setup.ts";
import { Stage } from "./stage.ts";
import * as tolerances from "./tolerances.ts";
import { type DungeonView, viewsOf } from "./view.ts";
import { World } from "./world.ts";

const { firstOf, hasChoice, listOf, WAIT } = directions;
const { INSTANT } = tolerances;

/** The turn while the game runs between decisions. */
const RUNNING = -2;
/** More cells than any corridor has. */
const UNBOUNDED = 1 << 20;

/** One play of the dungeon: the order of its events, and its verdict. */
export class DungeonGame implements Game<DungeonAction, DungeonView> {
  declare private readonly world: World;
  readonly #setup: Setup;
  readonly #luck = new Random();
  #turn = OVER;
  /** What the seat whose turn it is may do; nothing between decisions. */
  #moves: MoveSet = 0;
  #views: readonly DungeonView[] | undefined;
  #film: Film | undefined;
  /** The film's `runUntil`. V8 does not inline a bound function, so it stays out of the loop. */
  #watch: ((time: number) => void) | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.world = new World(setup.rules, setup.builds, setup.stage);
  }

  get seats(): readonly Seat[] {
    return this.#setup.seats;
  }

  get remarks(): readonly string[] {
    return this.#setup.remarks;
  }

  reset(random: Random, carried?: Carried): void {
    const { rules, freshMazes } = this.#setup;
    const world = this.world;
    const luck = this.#luck.copyFrom(random);
    if (freshMazes) world.stage = new Stage(generateMaze(rules, luck), rules);
    world.now = world.deaths = 0;
    world.lives = (carried?.lives ?? rules.lives) | 0;
    world.loot.reset(world.stage, carried?.score ?? 0);
    world.beginLife(luck);
    this.#turn = RUNNING;
    this.#moves = 0;
    this.#film = this.#watch = undefined;
  }

  advance(): number {
    if (this.#turn !== RUNNING) return this.#turn;
    // The next event is nearly always a decision, and V8 makes leaner code of it outside a loop.
    const turn = this.#nextEvent();
    return this.#turn = turn !== RUNNING ? turn : this.#runOn();
  }

  view(seat: number): DungeonView {
    if (this.#views === undefined) this.#views = viewsOf(this.world, this);
    return this.#views[seat];
  }

  play(action: DungeonAction): void {
    let move = action as Move;
    let cells = 0;
    if (typeof action !== "number" && isDash(action)) {
      move = action.direction;
      cells = Math.min(action.cells, UNBOUNDED) | 0;
    }
    if (typeof move !== "number" || (move & 7) !== move || (this.#moves >> move & 1) === 0) {
      throw new IllegalAction(action, listOf(this.#moves), "0 up, 1 right, 2 down, 3 left, 4 wait");
    }
    this.#moves = 0;
    this.#turn = RUNNING;
    if (move === WAIT) this.world.wait();
    else this.world.move(move, cells);
  }

  copy(into?: Game<DungeonAction>): DungeonGame {
    const reusable = into instanceof DungeonGame && into.#setup === this.#setup;
    const copy = reusable ? into : new DungeonGame(this.#setup);
    copy.world.copyFrom(this.world);
    copy.#luck.copyFrom(this.#luck);
    copy.#turn = this.#turn;
    copy.#moves = this.#moves;
    copy.#film = copy.#watch = undefined;
    return copy;
  }

  /** A copy with new wake times, for this life and those to come. */
  imagine(random: Random, into?: Game<DungeonAction>): DungeonGame {
    const copy = this.copy(into);
    copy.world.redrawWaking(copy.#luck.drawFrom(random));
    return copy;
  }

  payoff(side: number): number {
    return +((this.world.loot.gemsLeft === 0) === (side === HERO_SIDE));
  }

  /** The share of lives left, a sword counting as a quarter of one, raised by the gems taken. */
  estimate(side: number): number {
    const world = this.world;
    const { loot, lives, deaths, stage, now } = world;
    world.gatherBy(now);
    const health = (lives + (loot.swords > 0 ? 0.25 : 0)) / (lives + deaths + 0.25);
    const hero = health * (1 + loot.gemsTaken / stage.gems) / 2;
    return side === HERO_SIDE ? hero : 1 - hero;
  }

  measure(into: Float64Array): void {
    const { loot, lives, deaths, now } = this.world;
    into[0] = +(loot.gemsLeft === 0);
    into[1] = +(lives === 0);
    into[2] = +(loot.gemsLeft > 0 && lives > 0);
    into[3] = roundedTime(now);
    into[4] = loot.score;
    into[5] = loot.gemsTaken;
    into[6] = deaths;
  }

  briefing(): Json {
    return { map: layoutFrom(this.world.stage.blueprint) };
  }

  carry(): Carried {
    return { lives: this.world.lives, score: this.world.loot.score };
  }

  record(recorder: Recorder): void {
    this.#film = new Film(this.world, this.#setup.agents, recorder);
    this.#watch = this.#film.runUntil.bind(this.#film);
  }

  #runOn(): number {
    let turn: number;
    do turn = this.#nextEvent(); while (turn === RUNNING);
    return turn;
  }

  /** Returns the turn after it. */
  #nextEvent(): number {
    const world = this.world;
    const actor = world.turns.first;
    const { due, seat } = actor;
    if (world.alarmIsNext) return this.#interrupt() ? this.#end() : RUNNING;
    this.#runUntil(world, due);
    if (seat === 0) {
      world.arrive();
      if (world.loot.gemsLeft === 0) return this.#end();
    }
    const { moves } = actor;
    if (hasChoice(moves)) {
      this.#moves = moves;
      return seat;
    }
    world.move(firstOf(moves) as Direction, 0);
    return RUNNING;
  }

  #runUntil(world: World, time: number): void {
    if (this.#watch !== undefined) this.#watch(time);
    // Events of one instant may come a hair out of order, but the clock never goes back.
    if (time > world.now) world.now = time;
  }

  /** Deals with the alarm, and says whether the round is over. */
  #interrupt(): boolean {
    const world = this.world;
    const { alarmAt, riseAt, touchAt, toucher, rules: { timeLimit } } = world;
    this.#runUntil(world, Math.min(alarmAt, timeLimit));
    if (riseAt <= alarmAt + INSTANT) {
      world.raise();
      return false;
    }
    if (touchAt > alarmAt + INSTANT) {
      world.gatherBy(timeLimit);
      return true;
    }
    const died = world.touch();
    this.#film?.showTouch(toucher, died);
    if (died && world.lives > 0) world.beginLife(this.#luck);
    return world.lives === 0;
  }

  #end(): number {
    this.#film?.finish(roundedTime(this.world.now));
    return OVER;
  }
}

/** To the microsecond, so that rounds of one length do not differ by rounding along the way. */
function roundedTime(seconds: number): number {
  return Math.round(seconds * 1e6) / 1e6;
}

function isDash(action: Partial<Dash> | null | undefined): action is Dash {
  const cells = action?.cells;
  return typeof cells === "number" && cells >= 1 && Number.isInteger(cells);
}
