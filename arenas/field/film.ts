import type { Figure, Recorder } from "../recorder.ts";
import { atan2 } from "../portable_math.ts";
import type { Fight, Witness } from "./fight.ts";
import { DYING, type Fighter, GONE, SENTINEL } from "./fighter.ts";
import { wrapAngle } from "./geometry.ts";
import type { Hazard } from "./hazard.ts";
import { TICKS_PER_SECOND } from "./rules.ts";
import { type FighterState, stateOf } from "./view.ts";

/** The board's margin round the field, so that one who stands at its edge is drawn whole. */
const MARGIN = 1;
/** A lane is drawn with room for its ranges and spells. */
const LANE_MARGIN = 3;
const TICKS_PER_FRAME = 6;
/** How long the flash of a blow or a strike shows, in seconds. */
const FLASH = 0.15;
/** A smaller turn is not worth a record, in radians. */
const VISIBLE_TURN = 0.2;

/** What the replay shows of a fighter so far. */
interface Shown {
  readonly body: number;
  /** The hero's reach, or a sentinel's two ranges. They go where the body goes. */
  readonly rings: readonly number[];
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
    const { width, depth } = fight.rules;
    const margin = depth === 0 ? LANE_MARGIN : MARGIN;
    this.#fight = fight;
    this.#agents = agents;
    this.#recorder = recorder;
    recorder.board({
      width: width + 2 * MARGIN,
      height: depth + 2 * margin,
      left: -MARGIN,
      top: -margin,
    });
    const fences: [x: number, y: number, width: number, height: number][] = [
      [width / 2, -margin + 0.1, width + 2 * MARGIN, 0.2],
      [width / 2, depth + margin - 0.1, width + 2 * MARGIN, 0.2],
      [-MARGIN + 0.1, depth / 2, 0.2, depth + 2 * margin],
      [width + MARGIN - 0.1, depth / 2, 0.2, depth + 2 * margin],
    ];
    for (const [x, y, width, height] of fences) {
      recorder.add({ shape: "box", x, y, width, height, tone: "wall", glyph: "#" });
    }
    this.#shown = fight.fighters.map((fighter) => this.#draw(fighter));
    this.#showFrame();
  }

  /** Records the tick that has just been played. */
  showTick(): void {
    const { tick, hazards } = this.#fight;
    this.#recorder.now = tick / TICKS_PER_SECOND;
    if (tick % TICKS_PER_FRAME === 0) this.#showFrame();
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

  #draw(fighter: Fighter): Shown {
    const { seat, x, y, radius, heading } = fighter;
    const { blowReach, sightRange, attackRange } = this.#fight.rules;
    const add = (figure: Omit<Figure, "x" | "y">): number =>
      this.#recorder.add({ ...figure, x, y });
    const ring = (range: number, tone: Figure["tone"]): number =>
      add({ shape: "ring", width: 2 * range, tone, hidden: true });
    const rings = seat === 0
      ? [ring(blowReach, "good")]
      : [ring(sightRange, "muted"), ring(attackRange, "danger")];
    const glyph = seat === 0 ? "@" : seat < 10 ? `${seat}` : "M";
    const body = add({ shape: seat === 0 ? "circle" : "triangle", width: 2 * radius, seat, glyph });
    this.#recorder.change(body, 0, { heading });
    return { body, rings, heading, size: 1 };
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
      recorder.readout(seat === 0 ? "hitPoints" : `monster ${seat}`, now, hitPoints);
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

  /** A spell's area is faint until it strikes. */
  #mark({ id, kind, x, y, dx, dy, length, radius }: Hazard): Mark {
    const recorder = this.#recorder;
    const isBall = kind === "ball";
    const strip = kind === "lightning" ? length : 0;
    const figure = recorder.add({
      shape: kind === "lightning" ? "box" : "circle",
      x: x + dx * strip / 2,
      y: y + dy * strip / 2,
      width: strip + 2 * radius,
      height: 2 * radius,
      tone: "danger",
      glyph: isBall ? "o" : "*",
      hidden: true,
    });
    recorder.change(figure, recorder.now, {
      hidden: false,
      faded: !isBall,
      heading: atan2(dy, dx),
    });
    const mark = { figure, isBall, seenAt: 0 };
    this.#marks.set(id, mark);
    return mark;
  }
}
