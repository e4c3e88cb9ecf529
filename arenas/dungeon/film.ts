import type { Recorder } from "../recorder.ts";
import type { Actor } from "./actor.ts";
import { drawStage, type Scenery } from "./scenery.ts";
import { HAIR, INSTANT } from "./tolerances.ts";
import type { World } from "./world.ts";

/** What the replay shows of an actor so far. */
interface Shown {
  readonly figure: number;
  /** Its heading while it moves, and -1 while it stands. */
  motion: number;
  down: boolean;
  /** The game time up to which its path has been taken down. */
  followed: number;
}

/**
 * Records a round by watching it. It is told the time of each event before the event happens, and
 * works out what changed at the one before, so the engine's own path has a single check for it.
 */
export class Film {
  readonly #world: World;
  readonly #agents: readonly string[];
  readonly #recorder: Recorder;
  readonly #scenery: Scenery;
  readonly #shown: readonly Shown[];
  readonly #readouts = new Map<string, number>();
  /** How far the recording has got, in game time. */
  #time = 0;
  /** Seconds of freezes so far: replay time less game time. */
  #frozen = 0;
  #lifeBegins = true;
  #armed = false;
  #treasureShows = false;

  constructor(world: World, agents: readonly string[], recorder: Recorder) {
    this.#world = world;
    this.#agents = agents;
    this.#recorder = recorder;
    this.#scenery = drawStage(world.stage, recorder);
    this.#shown = Array.from(
      this.#scenery.actors,
      (figure) => ({ figure, motion: NaN, down: false, followed: 0 }),
    );
  }

  /** Records what happens from the last event until just before the one at `time`. */
  runUntil(time: number): void {
    const { actors, alarmIsNext, turns } = this.#world;
    if (this.#lifeBegins) this.#beginLife();
    if (time > this.#time + INSTANT) {
      if (this.#recorder.drawn !== false) this.#drawUntil(time);
      this.#time = time;
    }
    // A run can be read back until it changes, and only an alarm changes more than one.
    for (const actor of alarmIsNext ? actors : [turns.first]) this.#catchUp(actor);
    this.#recorder.now = this.#time + this.#frozen;
  }

  /** Shows a contact that has just been settled. */
  showTouch(seat: number, died: boolean): void {
    const { hero, rules, now } = this.#world;
    const agent = this.#agents[seat];
    this.#showChanges(this.#time);
    this.#recorder.caption(
      this.#time + this.#frozen,
      died ? `${agent} catches the hero` : `the hero strikes ${agent} down`,
    );
    if (died) {
      const along = hero.along(now);
      const step = hero.stepAt(along);
      this.#recorder.heat("deaths", Math.round(step.xAt(along)), Math.round(step.yAt(along)), 1);
      this.#recorder.tally("catches", agent);
    }
    this.#freeze(died ? rules.deathFreeze : rules.attackFreeze);
    this.#lifeBegins = died;
  }

  /** Closes the recording of a round that lasted `seconds`. */
  finish(seconds: number): void {
    const { actors, loot, lives, stage: { maze } } = this.#world;
    const recorder = this.#recorder;
    for (const actor of actors) this.#catchUp(actor);
    this.#showChanges(this.#time);
    this.#freeze(0);
    recorder.now = this.#time + this.#frozen;
    recorder.readout("time", recorder.now, seconds);
    if (lives > 0) recorder.caption(recorder.now, loot.gemsLeft === 0 ? "cleared" : "out of time");
    for (const cell of this.#scenery.items.keys()) {
      if (loot.hasGem(cell)) recorder.heat("gemsLeft", maze.xOf(cell), maze.yOf(cell), 1);
    }
  }

  #drawUntil(time: number): void {
    const world = this.#world;
    world.gatherBy(this.#time);
    this.#showChanges(this.#time);
    this.#catchUp(world.hero, time);
    for (let at = this.#time; (at = world.loot.nextTreasureChange(at)) < time - INSTANT;) {
      this.#showTreasure(at);
    }
  }

  #catchUp(actor: Actor, until: number = this.#time): void {
    const shown = this.#shown[actor.seat];
    if (until <= shown.followed) return;
    this.#count(actor, shown.followed, until);
    if (this.#recorder.drawn !== false) this.#follow(actor, shown.followed, until);
    shown.followed = until;
  }

  #beginLife(): void {
    this.#lifeBegins = false;
    this.#showChanges(this.#time);
    this.#freeze(this.#world.rules.lifeFreeze);
  }

  /** Holds everyone where they are. */
  #freeze(seconds: number): void {
    const { actors } = this.#world;
    for (const actor of actors) this.#pin(actor, this.#time);
    this.#frozen += seconds;
    for (const actor of actors) {
      if (seconds > 0) this.#pin(actor, this.#time);
      this.#shown[actor.seat].motion = NaN;
    }
  }

  #pin(actor: Actor, time: number): void {
    const along = actor.along(time);
    const step = actor.stepAt(along);
    const { figure } = this.#shown[actor.seat];
    this.#recorder.move(figure, time + this.#frozen, step.xAt(along), step.yAt(along));
  }

  /** Adds the time that an actor spends until `until` to the cells that it heads for. */
  #count(actor: Actor, time: number, until: number): void {
    for (let step = actor.stepAt(actor.along(time)); time < until;) {
      const stays = step === actor.last || actor.velocity === 0;
      const end = stays ? until : Math.min(actor.timeAfter(step.index), until);
      this.#recorder.heat("time", step.x, step.y, end - time, actor.seat);
      if (stays) return;
      time = end;
      step = actor.steps[step.index + 1];
    }
  }

  /** Walks an actor on to `until`, a cell at a time, with a waypoint wherever its motion changes. */
  #follow(actor: Actor, from: number, until: number): void {
    const shown = this.#shown[actor.seat];
    for (let time = from;;) {
      const step = actor.stepAt(actor.along(time));
      const motion = actor.velocity === 0 ? -1 : step.heading;
      if (motion !== shown.motion) this.#pin(actor, time);
      shown.motion = motion;
      if (step === actor.last || motion < 0) return;
      time = actor.timeAfter(step.index);
      // A centre that is within a hair of the next event is shown with that event.
      if ((until - time) * actor.speed <= HAIR) return;
      if (actor.seat !== 0) continue;
      this.#world.gatherBy(time);
      this.#showItems(time);
    }
  }

  #showChanges(time: number): void {
    const { actors, loot, lives, deaths } = this.#world;
    const at = time + this.#frozen;
    this.#showItems(time);
    this.#showTreasure(time);
    this.#readout("lives", at, lives);
    this.#readout("deaths", at, deaths);
    if (this.#armed !== loot.swords > 0) {
      this.#armed = !this.#armed;
      this.#recorder.change(this.#shown[0].figure, at, { text: this.#armed ? "†" : "" });
    }
    for (const { seat, upAt } of actors) {
      const shown = this.#shown[seat];
      if (shown.down === (upAt !== 0)) continue;
      shown.down = !shown.down;
      this.#recorder.change(shown.figure, at, { faded: shown.down });
    }
  }

  /** Hides what the hero has just taken from the cell nearest to him. */
  #showItems(time: number): void {
    const { hero, loot, stage: { maze } } = this.#world;
    const at = time + this.#frozen;
    const along = hero.along(time);
    const step = hero.stepAt(along);
    const cell = maze.cellAt(Math.round(step.xAt(along)), Math.round(step.yAt(along)));
    const figure = this.#scenery.items.get(cell);
    if (figure !== undefined && !loot.hasGem(cell) && !loot.hasSword(cell)) {
      this.#scenery.items.delete(cell);
      this.#recorder.change(figure, at, { hidden: true });
    }
    this.#readout("score", at, loot.score);
    this.#readout("gems", at, loot.gemsTaken);
  }

  #showTreasure(time: number): void {
    if (this.#world.loot.treasureShows(time) === this.#treasureShows) return;
    this.#treasureShows = !this.#treasureShows;
    for (const figure of this.#scenery.treasures) {
      this.#recorder.change(figure, time + this.#frozen, { hidden: !this.#treasureShows });
    }
  }

  #readout(name: string, at: number, value: number): void {
    if (this.#readouts.get(name) === value) return;
    this.#readouts.set(name, value);
    this.#recorder.readout(name, at, value);
  }
}
