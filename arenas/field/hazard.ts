import { within } from "./geometry.ts";

export type HazardKind = "ball" | "meteor" | "lightning";

/**
 * A ball or a spell. Each threatens all within `radius` of a line, which runs for `length` from
 * (x, y) along (dx, dy). When its wait is over a spell strikes all of it, and a ball flies along it.
 */
export class Hazard {
  /** Counts up through the round. */
  id = 0;
  kind: HazardKind = "ball";
  /** The seat that threw or cast it. */
  owner = 0;
  x = NaN;
  y = NaN;
  dx = NaN;
  dy = NaN;
  length = NaN;
  radius = NaN;
  /** How far a ball flies in a tick; `Infinity` for a spell. */
  stride = NaN;
  /** Ticks until it strikes or flies. */
  wait = 0;

  /** How far a point is from the edge of what the first `length` of the line threatens. */
  gapTo(x: number, y: number, length: number): number {
    const along = within((x - this.x) * this.dx + (y - this.y) * this.dy, length);
    const offX = x - this.x - this.dx * along;
    const offY = y - this.y - this.dy * along;
    return Math.sqrt(offX * offX + offY * offY) - this.radius;
  }

  copyFrom(other: Hazard): void {
    this.id = other.id;
    this.kind = other.kind;
    this.owner = other.owner;
    this.x = other.x;
    this.y = other.y;
    this.dx = other.dx;
    this.dy = other.dy;
    this.length = other.length;
    this.radius = other.radius;
    this.stride = other.stride;
    this.wait = other.wait;
  }
}

/** The hazards in play, in no order. Their objects are used again, so a throw allocates nothing. */
export class Hazards {
  /** Only the first `count` are in play. */
  readonly pool: Hazard[] = [];
  count = 0;
  #made = 0;

  clear(): void {
    this.count = this.#made = 0;
  }

  /** A hazard with a new `id`. The caller sets all its other fields. */
  add(): Hazard {
    if (this.count === this.pool.length) this.pool.push(new Hazard());
    const hazard = this.pool[this.count++];
    hazard.id = this.#made++;
    return hazard;
  }

  /** Moves the last hazard into its place. */
  remove(index: number): void {
    this.pool[index].copyFrom(this.pool[--this.count]);
  }

  copyFrom(other: Hazards): void {
    this.count = 0;
    for (let index = 0; index < other.count; index++) this.add().copyFrom(other.pool[index]);
    this.#made = other.#made;
  }
}
