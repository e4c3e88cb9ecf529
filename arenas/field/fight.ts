import { Random } from "../random.ts";
import { type Build, DYING, Fighter, GONE, NEVER, SENTINEL, STEERED } from "./fighter.ts";
import { distance, squaredDistance, within } from "./geometry.ts";
import { type Hazard, type HazardKind, Hazards } from "./hazard.ts";
import { type FieldRules, ticksOf } from "./rules.ts";
import { isExposed, tickSentinel, wake } from "./sentinel.ts";

/** How far across the field the hero and the monsters start, as shares of its width. */
const HERO_START = 0.25;
const MONSTER_START = 0.75;

/** Hears of what cannot be seen by comparing one tick with the last. */
export interface Witness {
  swung(): void;
  heroHurt(by: Fighter, cause: HazardKind | "trampling"): void;
}

/** All that is in the field, and what one tick does to it. */
export class Fight {
  readonly rules: FieldRules;
  /** By seat: the hero, then the monsters. */
  readonly fighters: readonly Fighter[];
  readonly hero: Fighter;
  readonly hazards: Hazards = new Hazards();
  readonly luck: Random = new Random();
  /** Ticks played. */
  tick = 0;
  /** Monsters that are not gone. */
  remaining = 0;
  hitsTaken = 0;
  witness: Witness | undefined;
  readonly #width: number = 0;
  readonly #depth: number = 0;

  constructor(rules: FieldRules, builds: readonly Build[]) {
    this.rules = rules;
    this.#width = rules.width;
    this.#depth = rules.depth;
    this.fighters = builds.map((build, seat) => new Fighter(seat, build));
    this.hero = this.fighters[0];
  }

  /** The hero on the left, and the monsters in a rank on the right. */
  reset(random: Random): void {
    const { width, depth, startSpread } = this.rules;
    const luck = this.luck.copyFrom(random);
    const count = this.fighters.length;
    for (const fighter of this.fighters) {
      const isHero = fighter === this.hero;
      const x = width * (isHero ? HERO_START : MONSTER_START);
      const y = depth * (isHero ? 0.5 : fighter.seat / count);
      fighter.place(
        within(x + luck.between(-startSpread, startSpread), width),
        within(y + luck.between(-startSpread, startSpread), depth),
        isHero ? 1 : -1,
      );
    }
    this.hazards.clear();
    this.tick = this.hitsTaken = 0;
    this.remaining = count - 1;
    this.witness = undefined;
  }

  /** The hero acts, then the monsters by number, then balls and spells. */
  playTick(): void {
    const { hero, fighters } = this;
    this.#move(hero);
    if (hero.attacks) this.#swing();
    for (let seat = 1; seat < fighters.length; seat++) this.#playMonster(fighters[seat]);
    if (this.hazards.count > 0 && this.remaining > 0) this.#playHazards();
    this.tick++;
  }

  /** Whether a blow would hurt a monster now. */
  canBeHurt(monster: Fighter): boolean {
    return monster.mode === SENTINEL ? isExposed(monster, this.rules) : monster.mode === STEERED;
  }

  /** Takes a monster off the field. */
  remove(monster: Fighter): void {
    monster.mode = GONE;
    monster.askAt = NEVER;
    monster.moving = false;
    this.remaining--;
  }

  /** Marks the area of a spell: a meteor on the hero, or lightning the way that the caster faces. */
  cast(caster: Fighter): void {
    const { rules, hero } = this;
    const meteor = rules.spell === "either" ? this.luck.chance(0.5) : rules.spell === "meteor";
    const spell = this.#threaten(caster, meteor ? "meteor" : "lightning", rules.spellWarning);
    spell.x = meteor ? hero.x : caster.x;
    spell.y = meteor ? hero.y : caster.y;
    spell.length = meteor ? 0 : rules.lightningLength;
    spell.radius = meteor ? rules.meteorRadius : rules.lightningWidth / 2;
    spell.stride = Infinity;
  }

  copyFrom(other: Fight): void {
    const { fighters } = this;
    for (let seat = 0; seat < fighters.length; seat++) {
      fighters[seat].copyFrom(other.fighters[seat]);
    }
    this.hazards.copyFrom(other.hazards);
    this.luck.copyFrom(other.luck);
    this.tick = other.tick;
    this.remaining = other.remaining;
    this.hitsTaken = other.hitsTaken;
    this.witness = undefined;
  }

  #move(fighter: Fighter): void {
    const { x, y } = fighter;
    if (fighter.mode === SENTINEL) tickSentinel(fighter, this);
    else fighter.steer();
    if (fighter.x !== x || fighter.y !== y) this.#confine(fighter);
    fighter.moving = fighter.x !== x || fighter.y !== y;
  }

  #confine(fighter: Fighter): void {
    fighter.x = within(fighter.x, this.#width);
    fighter.y = within(fighter.y, this.#depth);
  }

  /** A blow sweeps all round the hero. */
  #swing(): void {
    const { hero, fighters, rules } = this;
    hero.attacks = false;
    this.witness?.swung();
    for (let seat = 1; seat < fighters.length; seat++) {
      const monster = fighters[seat];
      const gap = distance(hero, monster);
      if (gap > rules.blowReach + monster.radius) continue;
      const hurts = this.canBeHurt(monster);
      if (monster.mode === SENTINEL) wake(monster);
      if (hurts) this.#wound(monster, gap);
    }
  }

  #wound(monster: Fighter, gap: number): void {
    const { hero, rules } = this;
    const knock = rules.blowForce * rules.recoil;
    monster.x += knock * (gap > 0 ? (monster.x - hero.x) / gap : hero.dx);
    monster.y += knock * (gap > 0 ? (monster.y - hero.y) / gap : hero.dy);
    this.#confine(monster);
    monster.hitPoints = Math.max(0, monster.hitPoints - rules.blowDamage);
    if (monster.hitPoints > 0) return;
    if (!monster.build.lingers) return this.remove(monster);
    monster.mode = DYING;
    monster.goneAt = this.tick + 1 + ticksOf(rules.dyingLimit);
    // The blow cuts its order short: it stands for the rest of this tick, and is asked in the next.
    monster.askAt = this.tick + 1;
    monster.halt();
  }

  #playMonster(monster: Fighter): void {
    if (monster.mode === GONE) return;
    if (this.tick >= monster.goneAt) return this.remove(monster);
    this.#move(monster);
    if (monster.attacks) this.#throwBall(monster);
    if (!monster.moving || monster.mode === DYING || this.tick < monster.trampleAt) return;
    const touch = monster.radius + this.hero.radius;
    if (squaredDistance(monster, this.hero) >= touch * touch) return;
    monster.trampleAt = this.tick + ticksOf(this.rules.trampleInterval);
    this.#hurtHero(this.rules.trampleDamage, monster, "trampling");
  }

  #throwBall(thrower: Fighter): void {
    const { rules } = this;
    thrower.attacks = false;
    if (this.tick < thrower.throwAt) return;
    thrower.throwAt = this.tick + ticksOf(rules.throwInterval);
    const ball = this.#threaten(thrower, "ball", rules.ballWarning);
    if (rules.depth === 0) {
      ball.dx = ball.dx < 0 ? -1 : 1;
      ball.dy = 0;
    }
    ball.x = thrower.x + ball.dx * thrower.radius;
    ball.y = thrower.y + ball.dy * thrower.radius;
    ball.length = rules.ballRange;
    ball.radius = rules.ballRadius;
    ball.stride = thrower.stride * rules.ballSpeed;
  }

  /** Adds a hazard that waits for as long as its owner would take to walk `warning`. */
  #threaten(owner: Fighter, kind: HazardKind, warning: number): Hazard {
    const hazard = this.hazards.add();
    hazard.kind = kind;
    hazard.owner = owner.seat;
    hazard.dx = owner.dx;
    hazard.dy = owner.dy;
    // Rounded up or down at random, so that difficulty follows speed smoothly, not tick by tick.
    const ticks = warning === 0 ? 0 : warning / owner.stride + this.luck.next();
    hazard.wait = Math.min(ticks, NEVER) | 0;
    return hazard;
  }

  #playHazards(): void {
    const { hero, hazards, rules } = this;
    for (let index = hazards.count - 1; index >= 0; index--) {
      const hazard = hazards.pool[index];
      if (hazard.wait > 0) {
        hazard.wait--;
        continue;
      }
      // The whole of this tick's flight is tested, so that a fast ball cannot pass through him.
      const flown = Math.min(hazard.stride, hazard.length);
      const hits = hazard.gapTo(hero.x, hero.y, flown) < hero.radius;
      const damage = hazard.kind === "ball" ? rules.ballDamage : rules.spellDamage;
      if (hits) this.#hurtHero(damage, this.fighters[hazard.owner], hazard.kind);
      hazard.x += hazard.dx * flown;
      hazard.y += hazard.dy * flown;
      hazard.length -= flown;
      if (hits || hazard.length === 0) hazards.remove(index);
    }
  }

  #hurtHero(damage: number, by: Fighter, cause: HazardKind | "trampling"): void {
    if (damage === 0 || this.hero.hitPoints === 0) return;
    this.hero.hitPoints = Math.max(0, this.hero.hitPoints - damage);
    this.hitsTaken++;
    this.witness?.heroHurt(by, cause);
  }
}
