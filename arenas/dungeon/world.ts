import type { Random } from "../random.ts";
import { Actor, type Build } from "./actor.ts";
import { firstTouch } from "./contact.ts";
import { type Direction, type Move, WAIT } from "./directions.ts";
import { Loot } from "./loot.ts";
import { MonsterQueue } from "./monster_queue.ts";
import type { DungeonRules } from "./rules.ts";
import type { Stage } from "./stage.ts";
import * as tolerances from "./tolerances.ts";

const { HAIR, INSTANT } = tolerances;

/** Where everyone and everything is, and how moving, touching and taking change that. */
export class World {
  declare readonly rules: DungeonRules;
  declare stage: Stage;
  declare readonly hero: Actor;
  /** By seat: the hero, then the monsters in number order. */
  declare readonly actors: readonly Actor[];
  declare readonly loot: Loot;
  declare readonly queue: MonsterQueue;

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

  #lifeBegan = NaN;
  /** The index of the first step of the hero's run whose gem has not been looked for. */
  #unsearched = 0;

  constructor(rules: DungeonRules, builds: readonly Build[], stage: Stage) {
    this.rules = rules;
    this.stage = stage;
    this.actors = builds.map((build, seat) => new Actor(seat, build, stage.steps));
    this.hero = this.actors[0];
    this.loot = new Loot(rules, stage);
    this.queue = new MonsterQueue(builds.length - 1);
  }

  /** Whose run ends next. At one instant the hero is first. */
  get next(): Actor {
    const monster = this.actors[this.queue.first + 1];
    return this.hero.due <= monster.due + INSTANT ? this.hero : monster;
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
      this.queue.set(seat - 1, actors[seat].due);
    }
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
      this.queue.set(monster.seat - 1, monster.due);
    }
    this.forecast();
  }

  moveMonster(monster: Actor, move: Move): void {
    if (move === WAIT) monster.wait(this.rules.waitTime);
    else {
      const first = this.stage.leaving(monster.last.cell, move as Direction);
      monster.run(first, monster.freeMoves ? first : first.toJunction);
    }
    this.queue.set(monster.seat - 1, monster.due);
    if (this.#mayTouch(monster)) this.#foresee(monster);
  }

  moveHero(move: Move): void {
    const { hero } = this;
    if (move === WAIT) hero.wait(this.rules.waitTime);
    else {
      const first = this.stage.leaving(hero.last.cell, move as Direction);
      // Gems are counted after the run, so one that may hold the last goes a cell at a time.
      const careful = hero.freeMoves || first.toPrize.index - first.index >= this.loot.gemsLeft;
      hero.run(first, careful ? first : first.toPrize);
      this.#unsearched = first.index;
    }
    this.#foreseeAll();
  }

  /** The hero takes what lay on his run, and what lies at its end. */
  arrive(): void {
    const { last } = this.hero;
    this.#searchUntil(last.index + 1);
    this.loot.takePrize(last.cell, this.now);
  }

  /** Takes the gems that the hero has passed by `time`. Doing so early or late changes nothing. */
  gatherBy(time: number): void {
    const { hero } = this;
    this.#searchUntil(hero.stepAt(hero.along(time)).index);
  }

  /** Settles the contact at `touchAt`. Returns true if it cost a life. */
  touch(): boolean {
    const { loot, now } = this;
    if (loot.swords > 0) {
      const monster = this.actors[this.toucher];
      loot.spendSword();
      monster.fall(now, this.rules.downTime);
      this.queue.set(monster.seat - 1, monster.due);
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
    this.queue.copyFrom(other.queue);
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
  }

  #searchUntil(end: number): void {
    if (end <= this.#unsearched) return;
    this.loot.takeGems(this.stage.steps, this.#unsearched, end);
    this.#unsearched = end;
  }

  #foreseeAll(): void {
    const { actors } = this;
    for (let seat = 1; seat < actors.length; seat++) {
      if (this.#mayTouch(actors[seat])) this.#foresee(actors[seat]);
    }
  }

  #mayTouch(monster: Actor): boolean {
    return monster.last.adjoins(this.hero.last) || this.rules.touchDistance >= 1;
  }

  #foresee(monster: Actor): void {
    if (monster.upAt !== 0) return;
    const time = firstTouch(this.hero, monster, this.now, this.rules.touchDistance);
    if (time === Infinity) return;
    if (time < this.touchAt + (monster.seat < this.toucher ? INSTANT : -INSTANT)) {
      this.touchAt = time;
      this.toucher = monster.seat;
      this.alarmAt = Math.min(this.alarmAt, time);
    }
  }
}
