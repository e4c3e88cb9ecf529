import { ATTACK, FIELD_ACTIONS, HEADINGS, STAND } from "../../arenas/field/actions.ts";
import { distance, squaredDistance, within } from "../../arenas/field/geometry.ts";
import type { FieldRules } from "../../arenas/field/rules.ts";
import type { FieldView, FighterView, HazardView } from "../../arenas/field/view.ts";
import { cos, log, sin } from "../../arenas/portable_math.ts";
import type { Random } from "../../arenas/random.ts";
import type { Note } from "../../arenas/recorder.ts";
import type { AgentContext, Player } from "../agent.ts";

/** What sets one hero apart from another. `FIELD_HEROES` describes each. */
export interface Traits {
  readonly reaction: number;
  readonly slips: number;
  readonly caution: number;
  readonly hesitation: number;
}

/** The room that he likes between himself and harm. */
const MARGIN = 0.15;
/** How far ahead he thinks when he backs off or dodges, in seconds. */
const LOOKAHEAD = 0.6;
/** The least time that he takes to notice a hazard, as a share of the mean. */
const LEAST_DELAY = 0.4;
/** How many hazards he can keep in mind. It is a power of two. */
const REMEMBERED = 256;

const STEP_X = Float64Array.from(HEADINGS, (heading, step) => step === STAND ? 0 : cos(heading));
const STEP_Y = Float64Array.from(HEADINGS, (heading, step) => step === STAND ? 0 : sin(heading));
const OPEN_STEPS = HEADINGS.map((_, step) => step).filter((step) => step !== STAND);
const LANE_STEPS = [FIELD_ACTIONS.right, FIELD_ACTIONS.left];

/** Dodges what he has noticed; otherwise he closes on the nearest monster and hits it. */
export class Duellist implements Player<FieldView> {
  readonly #traits: Traits;
  readonly #rules: FieldRules;
  readonly #random: Random;
  readonly #steps: readonly number[];
  /** When he notices each hazard, by its id. */
  readonly #noticeAt = new Float64Array(REMEMBERED);
  #newestId = -1;
  /** Whether he will back off before his next blow, if it is risky. Drawn for each blow. */
  #wary = true;
  #doing = "";

  constructor({ options, rules, random }: AgentContext<Traits>) {
    this.#traits = options;
    this.#rules = rules as unknown as FieldRules;
    this.#random = random;
    this.#steps = rules.depth === 0 ? LANE_STEPS : OPEN_STEPS;
  }

  reset(): void {
    this.#newestId = -1;
    this.#wary = true;
  }

  act(view: FieldView): number {
    if (view.hazards.length === 0) return this.#fight(view);
    this.#watch(view);
    if (this.#clearance(view, STAND, 0) < MARGIN) return this.#dodge(view);
    const action = this.#fight(view);
    const safe = action === ATTACK || this.#clearance(view, action, this.#rules.stepTime) >= MARGIN;
    return safe ? action : STAND;
  }

  note(): Note {
    return { doing: this.#doing };
  }

  /** Draws, for each new hazard, the time at which he will notice it. */
  #watch({ hazards, time }: FieldView): void {
    const random = this.#random;
    const known = this.#newestId;
    for (const { id } of hazards) {
      if (id <= known) continue;
      this.#newestId = Math.max(this.#newestId, id);
      // As with people, there is a least delay and a long tail.
      const delay = this.#traits.reaction *
        (LEAST_DELAY - (1 - LEAST_DELAY) * log(1 - random.next()));
      this.#noticeAt[id & REMEMBERED - 1] = random.chance(this.#traits.slips)
        ? Infinity
        : time + delay;
    }
  }

  /** The least room that the hazards he knows of leave him, if he takes a step for `seconds`. */
  #clearance(view: FieldView, step: number, seconds: number): number {
    const { hero, hazards, time } = view;
    let least = Infinity;
    for (const hazard of hazards) {
      if (this.#noticeAt[hazard.id & REMEMBERED - 1] > time) continue;
      least = Math.min(least, this.#gapAfter(hazard, hero, step, seconds));
    }
    return least - hero.radius;
  }

  #gapAfter(hazard: HazardView, hero: FighterView, step: number, seconds: number): number {
    const run = hero.speed *
      Math.min(seconds, hazard.timeTo(hero.x, hero.y) + this.#rules.stepTime);
    return hazard.gapTo(this.#xAfter(hero, step, run), this.#yAfter(hero, step, run));
  }

  #dodge(view: FieldView): number {
    this.#doing = "dodging";
    let best: number = STAND;
    let most = -Infinity;
    for (const step of this.#steps) {
      const room = this.#clearance(view, step, LOOKAHEAD);
      if (room > most) [best, most] = [step, room];
    }
    return best;
  }

  #fight(view: FieldView): number {
    const { hero } = view;
    const foe = chooseFoe(view);
    if (foe === undefined) return this.#decide("waiting", STAND);
    const gap = distance(hero, foe);
    if (gap > this.#rules.blowReach + foe.radius) {
      return this.#decide("closing in", this.#stepToward(hero, foe));
    }
    if (!foe.exposed && foe.state !== "walk") return this.#decide("waiting", STAND);
    if (this.#wary && this.#isRisky(hero, foe, gap)) {
      const step = this.#stepAway(hero, foe, gap);
      if (step !== STAND) return this.#decide("backing off", step);
    }
    if (this.#random.chance(this.#traits.hesitation)) return this.#decide("attacking", STAND);
    this.#wary = this.#random.chance(this.#traits.caution);
    return this.#decide("attacking", ATTACK);
  }

  #decide(doing: string, action: number): number {
    this.#doing = doing;
    return action;
  }

  /** Whether a monster that is on the move could trample him before he recovers from a blow. */
  #isRisky(hero: FighterView, foe: FighterView, gap: number): boolean {
    if (!foe.moving || foe.state !== "fighting") return false;
    const { blowForce, recoil, blowTime } = this.#rules;
    return gap + blowForce * recoil - foe.speed * blowTime < hero.radius + foe.radius + MARGIN;
  }

  #stepToward(hero: FighterView, foe: FighterView): number {
    const dx = foe.x - hero.x;
    const dy = foe.y - hero.y;
    let best: number = STAND;
    let most = 0;
    for (const step of this.#steps) {
      const gain = dx * STEP_X[step] + dy * STEP_Y[step];
      if (gain > most) [best, most] = [step, gain];
    }
    return best;
  }

  /** The step that outruns a monster best, or standing if none does. */
  #stepAway(hero: FighterView, foe: FighterView, gap: number): number {
    const run = hero.speed * LOOKAHEAD;
    let best: number = STAND;
    let most = gap + foe.speed * LOOKAHEAD;
    for (const step of this.#steps) {
      const dx = this.#xAfter(hero, step, run) - foe.x;
      const dy = this.#yAfter(hero, step, run) - foe.y;
      const lead = Math.sqrt(dx * dx + dy * dy);
      if (lead > most) [best, most] = [step, lead];
    }
    return best;
  }

  #xAfter(hero: FighterView, step: number, run: number): number {
    return within(hero.x + STEP_X[step] * run, this.#rules.width);
  }

  #yAfter(hero: FighterView, step: number, run: number): number {
    return within(hero.y + STEP_Y[step] * run, this.#rules.depth);
  }
}

/** The nearest monster that can be hurt, or else the nearest that has hit points. */
function chooseFoe({ hero, monsters }: FieldView): FighterView | undefined {
  let foe: FighterView | undefined;
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    if (monster.hitPoints === 0) continue;
    const better = foe === undefined ||
      (monster.exposed === foe.exposed
        ? squaredDistance(hero, monster) < squaredDistance(hero, foe)
        : monster.exposed);
    if (better) foe = monster;
  }
  return foe;
}
