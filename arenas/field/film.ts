import type { Recorder } from "../recorder.ts";
import type { Fight, Witness } from "./fight.ts";
import { DYING, type Fighter, GONE, SENTINEL } from "./fighter.ts";
import { wrapAngle } from "./geometry.ts";
import type { Hazard } from "./hazard.ts";
import { TICKS_PER_SECOND } from "./rules.ts";
import { drawFighter, drawGround, drawHazard, type FighterFigures } from "./scenery.ts";
import { type FighterState, stateOf } from "./view.ts";

const TICKS_PER_FRAME = 6;
/** How long the flash of a blow or a strike shows, in seconds. */
const FLASH = 0.15;
/** A smaller turn is not worth a record, in radians. */
const VISIBLE_TURN = 0.2;

/** What the replay shows of a fighter so far. */
interface Shown extends FighterFigures {
  heading: number;
  size: number;
  state?: FighterState;
  hitPoints?: number;
}

/** What the replay shows of a ball or a spell. */
interface Mark {
  readonly figure: number;
  readonly isBall: boolean;
  seenAt: number;
}

/** Records a round by looking at it after each tick. */
export class Film implements Witness {
  readonly #fight: Fight;
  readonly #agents: readonly string[];
  readonly #recorder: Recorder;
  readonly #shown: readonly Shown[];
  readonly #marks = new Map<number, Mark>();
  #flashUntil = Infinity;
  #frameAt = 0;

  constructor(fight: Fight, agents: readonly string[], recorder: Recorder) {
    this.#fight = fight;
    this.#agents = agents;
    this.#recorder = recorder;
    drawGround(fight.rules, recorder);
    this.#shown = fight.fighters.map((fighter) => ({
      ...drawFighter(fighter, fight.rules, recorder),
      heading: fighter.heading,
      size: 1,
    }));
    this.#showFrame();
  }

  /** Records the tick that has just been played. */
  showTick(): void {
    const { tick, hazards } = this.#fight;
    this.#recorder.now = tick / TICKS_PER_SECOND;
    if (tick % TICKS_PER_FRAME === 0) this.#showFrame();
    if (this.#recorder.drawn === false) return;
    if (hazards.count > 0 || this.#marks.size > 0) this.#showHazards();
  }

  swung(): void {
    this.#recorder.change(this.#shown[0].rings[0], this.#recorder.now, { hidden: false });
    this.#flashUntil = this.#recorder.now + FLASH;
  }

  heroHurt(by: Fighter, cause: string): void {
    const recorder = this.#recorder;
    const { x, y, hitPoints } = this.#fight.hero;
    const agent = this.#agents[by.seat];
    recorder.caption(recorder.now, `${agent}'s ${cause} hurts the hero`);
    recorder.heat("hits", x, y, 1);
    recorder.tally("hits", cause);
    if (hitPoints > 0) return;
    recorder.heat("deaths", x, y, 1);
    recorder.tally("defeats", agent);
  }

  /** Closes the recording. */
  finish(won: boolean): void {
    const recorder = this.#recorder;
    const defeated = this.#fight.hero.hitPoints === 0;
    this.#showFrame();
    if (defeated) recorder.change(this.#shown[0].body, recorder.now, { faded: true });
    recorder.readout("time", recorder.now, recorder.now);
    recorder.caption(
      recorder.now,
      won ? "the hero wins" : defeated ? "the hero falls" : "out of time",
    );
  }

  #showFrame(): void {
    const recorder = this.#recorder;
    const { now } = recorder;
    for (const fighter of this.#fight.fighters) {
      const { seat, x, y, mode } = fighter;
      const shown = this.#shown[seat];
      this.#showCondition(fighter, shown);
      if (mode === GONE) continue;
      recorder.heat("time", x, y, now - this.#frameAt, seat);
      recorder.move(shown.body, now, x, y);
      if (seat === 0 || mode === SENTINEL) {
        for (const ring of shown.rings) recorder.move(ring, now, x, y);
      }
      if (seat > 0 && Math.abs(wrapAngle(fighter.heading - shown.heading)) > VISIBLE_TURN) {
        recorder.change(shown.body, now, { heading: shown.heading = fighter.heading });
      }
    }
    this.#frameAt = now;
    if (now < this.#flashUntil) return;
    recorder.change(this.#shown[0].rings[0], now, { hidden: true });
    this.#flashUntil = Infinity;
  }

  #showCondition(fighter: Fighter, shown: Shown): void {
    const recorder = this.#recorder;
    const { now } = recorder;
    const { seat, mode, size, radius, hitPoints } = fighter;
    if (hitPoints !== shown.hitPoints) {
      shown.hitPoints = hitPoints;
      recorder.readout(seat === 0 ? "hitPoints" : `monster ${seat} hitPoints`, now, hitPoints);
    }
    if (size !== shown.size) {
      shown.size = size;
      recorder.change(shown.body, now, { width: 2 * radius, height: 2 * radius });
    }
    const state = stateOf(fighter);
    if (seat === 0 || state === shown.state) return;
    shown.state = state;
    const faded = mode === DYING || (mode === SENTINEL && !this.#fight.canBeHurt(fighter));
    recorder.change(shown.body, now, { hidden: mode === GONE, faded });
    for (const ring of shown.rings) recorder.change(ring, now, { hidden: mode !== SENTINEL });
    // A sentinel's seat is never asked, so no agent can give its note.
    if (fighter.build.sentinel) recorder.note(seat, { doing: state });
    if (mode === GONE) recorder.caption(now, `${this.#agents[seat]} is gone`);
  }

  #showHazards(): void {
    const recorder = this.#recorder;
    const { now } = recorder;
    const { hazards, tick } = this.#fight;
    for (let index = 0; index < hazards.count; index++) {
      const hazard = hazards.pool[index];
      const mark = this.#marks.get(hazard.id) ?? this.#mark(hazard);
      mark.seenAt = tick;
      if (mark.isBall) recorder.move(mark.figure, now, hazard.x, hazard.y);
    }
    for (const [id, { figure, isBall, seenAt }] of this.#marks) {
      if (seenAt === tick) continue;
      this.#marks.delete(id);
      if (!isBall) recorder.change(figure, now, { faded: false });
      recorder.change(figure, isBall ? now : now + FLASH, { hidden: true });
    }
  }

  #mark(hazard: Hazard): Mark {
    const figure = drawHazard(hazard, this.#recorder);
    const mark = { figure, isBall: hazard.kind === "ball", seenAt: 0 };
    this.#marks.set(hazard.id, mark);
    return mark;
  }
}
