import { strideToward } from "../actions/glide.ts";
import { atan2, cos, sin } from "../portable_math.ts";
import { wrapAngle } from "./geometry.ts";
import { TICK } from "./rules.ts";

/** The tick of something that never happens. It is a small integer, as other ticks are. */
export const NEVER = 2 ** 30 - 1;

// Who is steering a fighter, if anyone.
export const STEERED = 0;
export const SENTINEL = 1;
export const DYING = 2;
export const GONE = 3;

/** What a fighter is, in every round of a matchup. */
export interface Build {
  readonly speed: number;
  readonly turnRate: number;
  /** At size 1. */
  readonly radius: number;
  readonly hitPoints: number;
  /** True if the game's state machine steers it throughout, so that its seat is never asked. */
  readonly sentinel: boolean;
  /** True if it is still asked once it is struck down, to play a death action. */
  readonly lingers: boolean;
}

/** The hero or a monster. */
export class Fighter {
  readonly seat: number;
  readonly build: Build;
  /** How far it goes in a tick at full speed. */
  readonly stride: number = NaN;
  /** The share of the angle left that it turns in a tick. */
  readonly #turnShare: number = NaN;

  x = NaN;
  y = NaN;
  startX = NaN;
  startY = NaN;
  /** In radians clockwise from the right, and as a vector. */
  heading = NaN;
  dx = NaN;
  dy = NaN;
  size = NaN;
  hitPoints = 0;
  mode = STEERED;
  moving = false;

  /** The ticks at which it is next asked, may next throw or trample, and must be gone. */
  askAt = 0;
  throwAt = 0;
  trampleAt = 0;
  goneAt = NEVER;

  /** The order that it is carrying out. */
  wish = NaN;
  pace = NaN;
  attacks = false;
  glides = false;
  glideX = NaN;
  glideY = NaN;

  /** As a sentinel: its state, the ticks spent in it, and the way that it patrols. */
  state = 0;
  stateTicks = 0;
  patrolWay = -1;
  /** The tick of its last cast, and the ticks that must pass from then. */
  castAt = 0;
  cooldown = 0;

  constructor(seat: number, build: Build) {
    this.seat = seat;
    this.build = build;
    this.stride = build.speed * TICK;
    this.#turnShare = Math.min(1, build.turnRate * TICK);
  }

  get radius(): number {
    return this.build.radius * this.size;
  }

  /** Puts it at its start, unhurt, facing along x: right for `way` 1, left for -1. */
  place(x: number, y: number, way: number): void {
    this.x = this.startX = x;
    this.y = this.startY = y;
    this.heading = way > 0 ? 0 : Math.PI;
    this.dx = way;
    this.dy = 0;
    this.size = 1;
    this.hitPoints = this.build.hitPoints;
    this.mode = this.build.sentinel ? SENTINEL : STEERED;
    this.askAt = this.build.sentinel ? NEVER : 0;
    this.goneAt = NEVER;
    this.throwAt =
      this.trampleAt =
      this.state =
      this.stateTicks =
      this.castAt =
      this.cooldown =
        0;
    this.patrolWay = way;
    this.moving = this.attacks = this.glides = false;
    this.wish =
      this.pace =
      this.glideX =
      this.glideY =
        0;
  }

  /** Turns at once to a vector of length 1. */
  face(dx: number, dy: number): void {
    if (dx === this.dx && dy === this.dy) return;
    this.dx = dx;
    this.dy = dy;
    this.heading = atan2(dy, dx);
  }

  /** Drops its order. */
  halt(): void {
    this.wish = this.heading;
    this.pace = 0;
    this.attacks = this.glides = false;
  }

  /** One tick of its order: it turns, then advances the more slowly the more it has yet to turn. */
  steer(): void {
    const turns = this.wish !== this.heading;
    if (turns) this.#turn();
    if (this.glides) strideToward(this, this.glideX, this.glideY, this.stride);
    else if (this.pace > 0) {
      const ahead = turns ? Math.max(0, cos(this.wish - this.heading)) : 1;
      const step = this.stride * this.pace * ahead * ahead * ahead;
      this.x += this.dx * step;
      this.y += this.dy * step;
    }
  }

  copyFrom(other: Fighter): void {
    this.x = other.x;
    this.y = other.y;
    this.startX = other.startX;
    this.startY = other.startY;
    this.dx = other.dx;
    this.dy = other.dy;
    this.heading = other.heading;
    this.size = other.size;
    this.hitPoints = other.hitPoints;
    this.mode = other.mode;
    this.moving = other.moving;
    this.askAt = other.askAt;
    this.throwAt = other.throwAt;
    this.trampleAt = other.trampleAt;
    this.goneAt = other.goneAt;
    this.wish = other.wish;
    this.pace = other.pace;
    this.attacks = other.attacks;
    this.glides = other.glides;
    this.glideX = other.glideX;
    this.glideY = other.glideY;
    this.state = other.state;
    this.stateTicks = other.stateTicks;
    this.patrolWay = other.patrolWay;
    this.castAt = other.castAt;
    this.cooldown = other.cooldown;
  }

  #turn(): void {
    const share = this.#turnShare;
    const left = wrapAngle(this.wish - this.heading);
    this.heading = wrapAngle(share === 1 ? this.wish : this.heading + left * share);
    this.dx = cos(this.heading);
    this.dy = sin(this.heading);
  }
}
