import { IllegalAction } from "../errors.ts";
import { type Carried, type Game, OVER, type Seat } from "../game.ts";
import { atan2 } from "../portable_math.ts";
import type { Random } from "../random.ts";
import type { Recorder } from "../recorder.ts";
import {
  AS_SENTINEL,
  ATTACK,
  type FieldAction,
  HEADINGS,
  isOrder,
  type Order,
  STAND,
  VANISH,
} from "./actions.ts";
import { Fight } from "./fight.ts";
import { DYING, type Fighter, SENTINEL, STEERED } from "./fighter.ts";
import { Film } from "./film.ts";
import { distance, within } from "./geometry.ts";
import { TICKS_PER_SECOND } from "./rules.ts";
import { redrawCooldown } from "./sentinel.ts";
import { HERO_SIDE, type Setup } from "./setup.ts";
import { type FieldView, viewsOf } from "./view.ts";

/** One play of the field: who is asked when, what their answers mean, and the verdict. */
export class FieldGame implements Game<FieldAction, FieldView> {
  readonly #setup: Setup;
  readonly #fight: Fight;
  #views: readonly FieldView[] | undefined;
  #film: Film | undefined;
  /** The seat that is being asked, or the first that has yet to be looked at in this tick. */
  #turn = OVER;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#fight = new Fight(setup.rules, setup.builds);
  }

  get seats(): readonly Seat[] {
    return this.#setup.seats;
  }

  reset(random: Random, carried?: Carried): void {
    this.#fight.reset(random);
    if (carried) this.#fight.hero.hitPoints = carried.hitPoints;
    this.#turn = 0;
    this.#film = undefined;
  }

  advance(): number {
    const fight = this.#fight;
    const { fighters, hero } = fight;
    if (this.#turn === OVER) return OVER;
    for (let seat = this.#turn; fight.remaining > 0; seat = 0) {
      for (; seat < fighters.length; seat++) {
        if (fighters[seat].askAt <= fight.tick) return this.#turn = seat;
      }
      fight.playTick();
      if (this.#film !== undefined) this.#film.showTick();
      if (hero.hitPoints === 0 || fight.tick >= this.#setup.lastTick) break;
    }
    this.#film?.finish(this.#won());
    return this.#turn = OVER;
  }

  view(seat: number): FieldView {
    return (this.#views ??= viewsOf(this.#fight, this.#setup, this))[seat];
  }

  play(action: FieldAction): void {
    const fighter: Fighter | undefined = this.#fight.fighters[this.#turn];
    if (fighter === undefined) throw new IllegalAction(action, []);
    if (isOrder(action)) this.#obey(fighter, action);
    else if (typeof action === "number" && this.#isStep(action)) this.#step(fighter, action);
    else if (action === VANISH && fighter.mode === DYING) this.#fight.remove(fighter);
    else if (action === AS_SENTINEL && fighter.seat > 0) this.#handOver(fighter);
    else throw new IllegalAction(action, this.view(fighter.seat).legal);
  }

  copy(into?: Game<FieldAction>): FieldGame {
    const reusable = into instanceof FieldGame && into.#setup === this.#setup;
    const copy = reusable ? into : new FieldGame(this.#setup);
    copy.#fight.copyFrom(this.#fight);
    copy.#turn = this.#turn;
    copy.#film = undefined;
    return copy;
  }

  /** A copy with new cooldowns and new luck. */
  imagine(random: Random, into?: Game<FieldAction>): FieldGame {
    const copy = this.copy(into);
    const fight = copy.#fight;
    fight.luck.drawFrom(random);
    for (const fighter of fight.fighters) redrawCooldown(fighter, fight, fight.luck);
    return copy;
  }

  payoff(side: number): number {
    return +(this.#won() === (side === HERO_SIDE));
  }

  /** The lead in health. Nearness adds a little, so that a short search can see the way to a fight. */
  estimate(side: number): number {
    const { hero, fighters, rules } = this.#fight;
    let gap = rules.width + rules.depth;
    for (let seat = 1; seat < fighters.length; seat++) {
      if (fighters[seat].hitPoints > 0) gap = Math.min(gap, distance(hero, fighters[seat]));
    }
    const health = Math.min(1, hero.hitPoints / rules.heroHitPoints);
    const dealt = this.#damageDealt() / (rules.monsterHitPoints * (fighters.length - 1));
    const nearness = 1 - gap / (rules.width + rules.depth);
    const forHero = 0.3 * health + 0.6 * dealt + 0.1 * nearness;
    return side === HERO_SIDE ? forHero : 1 - forHero;
  }

  measure(into: Float64Array): void {
    const { hero, tick, hitsTaken } = this.#fight;
    into[0] = +this.#won();
    into[1] = +(hero.hitPoints === 0);
    into[2] = +(hero.hitPoints > 0 && !this.#won());
    into[3] = tick / TICKS_PER_SECOND;
    into[4] = hero.hitPoints;
    into[5] = hitsTaken;
    into[6] = this.#damageDealt();
  }

  carry(): Carried {
    return { hitPoints: this.#fight.hero.hitPoints };
  }

  record(recorder: Recorder): void {
    this.#fight.witness = this.#film = new Film(this.#fight, this.#setup.agents, recorder);
  }

  #won(): boolean {
    const { hero, fighters } = this.#fight;
    return fighters.every((fighter) => fighter.hitPoints > 0 === (fighter === hero));
  }

  #damageDealt(): number {
    const { fighters, rules } = this.#fight;
    let dealt = 0;
    for (let seat = 1; seat < fighters.length; seat++) {
      dealt += rules.monsterHitPoints - fighters[seat].hitPoints;
    }
    return dealt;
  }

  #isStep(action: number): boolean {
    return (action & 15) === action &&
      (this.#setup.legalBits >> action & 1) === 1;
  }

  #obey(fighter: Fighter, { heading, pace, attack, glide, ticks = 1 }: Order): void {
    this.#command(fighter, attack === true, ticks);
    fighter.wish = heading;
    if (attack && fighter.seat === 0) return;
    fighter.pace = pace;
    if (!glide) return;
    fighter.glides = true;
    fighter.glideX = within(glide.x, this.#setup.rules.width);
    fighter.glideY = within(glide.y, this.#setup.rules.depth);
  }

  #step(fighter: Fighter, action: number): void {
    const { hero } = this.#fight;
    this.#command(fighter, action === ATTACK, this.#setup.stepTicks);
    if (action === ATTACK && fighter !== hero) {
      fighter.wish = atan2(hero.y - fighter.y, hero.x - fighter.x);
    } else if (action !== ATTACK && action !== STAND) {
      fighter.wish = HEADINGS[action];
      fighter.pace = 1;
    }
  }

  /** A dying monster is past being a sentinel, and stands. */
  #handOver(fighter: Fighter): void {
    this.#command(fighter, false, 1);
    if (fighter.mode === STEERED) fighter.mode = SENTINEL;
  }

  /** Begins a new order, which is to stand until the caller says more. A blow has its own time. */
  #command(fighter: Fighter, attack: boolean, ticks: number): void {
    const blow = attack && fighter.seat === 0;
    if (fighter.mode === SENTINEL) fighter.mode = STEERED;
    fighter.halt();
    fighter.attacks = attack;
    fighter.askAt = this.#fight.tick + (blow ? this.#setup.blowTicks : ticks);
  }
}
