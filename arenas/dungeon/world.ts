import type { Random } from "../random.ts";
import { Actor, type Build } from "./actor.ts";
import * as contact from "./contact.ts";
import type { Direction } from "./directions.ts";
import { Loot } from "./loot.ts";
import { Turns } from "./turns.ts";
import type { DungeonRules } from "./rules.ts";
import type { Stage } from "./stage.ts";
import * as tolerances from "./tolerances.ts";

const { firstTouch, mayTouch } = contact;
const { HAIR, INSTANT } = tolerances;

/** Where everyone and everything is, and how moving, touching and taking change that. */
export class World {
  declare readonly rules: DungeonRules;
  declare stage: Stage;
  declare readonly hero: Actor;
  /** By seat: the hero, then the monsters in number order. */
  declare readonly actors: readonly Actor[];
  declare readonly loot: Loot;
  declare readonly turns: Turns;

  now = NaN;
  lives = 0;
  deaths = 0;
  /** The earliest of `touchAt`, `riseAt` and the time limit: all that can interrupt a run. */
  alarmAt = NaN;
  /** The next contact on the runs at hand, and the seat of its monster. */
  touchAt = NaN;
  toucher = 0;
  /** When the next downed monster gets up. */
  riseAt = NaN;

  /** The `endBits` of the hero's corridor, which rule out most monsters at a glance. */
  #heroBits = 0;
  /** Every bit, if a touch can reach from one corridor into another that it does not join. */
  readonly #anyBits: number = 0;
  #lifeBegan = NaN;
  /** The index of the first step of the hero's run whose gem has not been looked for. */
  #unsearched = 0;

  constructor(rules: DungeonRules, builds: readonly Build[], stage: Stage) {
    this.rules = rules;
    this.stage = stage;
    this.#anyBits = rules.touchDistance < 1 ? 0 : -1;
    const actors: Actor[] = [];
    for (const build of builds) actors.push(new Actor(actors.length, build, stage.steps));
    for (const actor of actors) actor.nextSeat = actors[(actor.seat + 1) % actors.length];
    this.actors = actors;
    this.hero = this.actors[0];
    this.loot = new Loot(rules, stage);
    this.turns = new Turns(this.hero, builds.length);
  }

  /** Whether the alarm comes before the first actor's turn. At one instant it does. */
  get alarmIsNext(): boolean {
    return this.alarmAt <= this.turns.first.due + INSTANT;
  }

  /** Puts everyone at their start. */
  beginLife(luck: Random): void {
    const { actors, now, stage: { steps, starts }, rules: { wakeDelay } } = this;
    const earliest = wakeDelay[0];
    const latest = wakeDelay[1];
    this.#lifeBegan = now;
    this.#unsearched = starts[0].index + 1;
    this.hero.place(steps, starts[0], now);
    for (let seat = 1; seat < actors.length; seat++) {
      const delay = earliest === latest ? earliest : luck.between(earliest, latest);
      actors[seat].place(steps, starts[seat], now + delay);
    }
    this.turns.sort(actors);
    this.riseAt = Infinity;
    this.forecast();
  }

  /** Draws anew when the monsters that still stand will wake, given that they have not yet. */
  redrawWaking(luck: Random): void {
    const { now, rules: { wakeDelay: [earliest, latest], downTime } } = this;
    for (const monster of this.actors) {
      if (!monster.waking || monster.due <= now + INSTANT || monster.due === Infinity) continue;
      const began = this.#lifeBegan + monster.downs * downTime;
      monster.due = luck.between(Math.max(began + earliest, now, monster.upAt), began + latest);
    }
    this.turns.sort(this.actors);
    this.forecast();
  }

  /** Sends the actor whose turn it is on its way. `dash` is the cells of a dash, or 0. */
  move(direction: Direction, dash: number): void {
    const { turns, stage } = this;
    const actor = turns.first;
    const first = stage.leaving(actor.last.cell, direction);
    const { index } = first;
    const isHero = actor.seat === 0;
    let last = first.toJunction;
    if (isHero) {
      // Gems are counted after a run, so it must not go past the last of them.
      last = Math.min(first.toPrize, index + this.loot.gemsLeft - 1 | 0);
      this.#unsearched = index;
    }
    if (actor.freeMoves === true) last = Math.min(last, index + Math.max(dash - 1 | 0, 0) | 0);
    actor.run(index, last);
    turns.postponeFirst();
    if (isHero) this.#foreseeAll();
    else if ((first.endBits & this.#heroBits) !== 0) this.#foresee(actor);
  }

  /** Makes the actor whose turn it is stand still. */
  wait(): void {
    this.turns.first.wait(this.rules.waitTime);
    this.turns.postponeFirst();
    this.#foreseeAll();
  }

  /** The hero takes what lay on his run, and what lies at its end. */
  arrive(): void {
    const { last } = this.hero;
    this.#searchUntil(last.index + 1 | 0);
    if (last.prize !== 0) this.loot.takePrize(last, this.now);
  }

  /** Takes the gems that the hero has passed by `time`. Doing so early or late changes nothing. */
  gatherBy(time: number): void {
    const { hero } = this;
    if (this.#unsearched < hero.last.index) this.#searchUntil(hero.stepAt(hero.along(time)).index);
  }

  /** Settles the contact at `touchAt`. Returns true if it cost a life. */
  touch(): boolean {
    const { loot, now } = this;
    if (loot.swords > 0) {
      const monster = this.actors[this.toucher];
      loot.spendSword();
      monster.fall(now, this.rules.downTime);
      this.turns.sort(this.actors);
      this.riseAt = Math.min(this.riseAt, monster.upAt);
      this.forecast();
      return false;
    }
    // Contact comes before items, so a gem that he reaches at this instant stays.
    this.#searchUntil(this.hero.along(now) - HAIR | 0);
    loot.setTreasureBack(now);
    this.lives--;
    this.deaths++;
    return true;
  }

  /** Raises the monsters whose time is up. */
  raise(): void {
    this.riseAt = Infinity;
    for (const monster of this.actors) {
      if (monster.upAt === 0) continue;
      if (monster.upAt <= this.now + INSTANT) monster.rise();
      else this.riseAt = Math.min(this.riseAt, monster.upAt);
    }
    this.forecast();
  }

  /** Works out the alarm from nothing. */
  forecast(): void {
    this.touchAt = Infinity;
    // What happens at the very instant of the limit still counts.
    this.alarmAt = Math.min(this.riseAt, this.rules.timeLimit + 3 * INSTANT);
    this.#foreseeAll();
  }

  copyFrom(other: World): void {
    const { actors } = this;
    for (let seat = 0; seat < actors.length; seat++) actors[seat].copyFrom(other.actors[seat]);
    this.loot.copyFrom(other.loot);
    this.turns.copyFrom(other.turns, actors);
    this.stage = other.stage;
    this.now = other.now;
    this.lives = other.lives;
    this.deaths = other.deaths;
    this.alarmAt = other.alarmAt;
    this.touchAt = other.touchAt;
    this.toucher = other.toucher;
    this.riseAt = other.riseAt;
    this.#lifeBegan = other.#lifeBegan;
    this.#unsearched = other.#unsearched;
    this.#heroBits = other.#heroBits;
  }

  #searchUntil(end: number): void {
    if (end <= this.#unsearched) return;
    this.loot.takeGems(this.stage.steps, this.#unsearched, end);
    this.#unsearched = end;
  }

  #foreseeAll(): void {
    const { hero } = this;
    const bits = this.#heroBits = hero.last.endBits | this.#anyBits;
    for (let monster = hero.nextSeat; monster !== hero; monster = monster.nextSeat) {
      if ((monster.last.endBits & bits) !== 0) this.#foresee(monster);
    }
  }

  #foresee(monster: Actor): void {
    const { hero, now, rules: { touchDistance } } = this;
    if (monster.upAt !== 0 || !mayTouch(hero, monster, now, touchDistance)) return;
    const time = firstTouch(hero, monster, now, touchDistance);
    if (time === Infinity) return;
    if (time < this.touchAt + (monster.seat < this.toucher ? INSTANT : -INSTANT)) {
      this.touchAt = time;
      this.toucher = monster.seat;
      this.alarmAt = Math.min(this.alarmAt, time);
    }
  }
}
