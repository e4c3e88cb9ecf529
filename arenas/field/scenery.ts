import { atan2 } from "../portable_math.ts";
import type { Figure, Recorder, Tone } from "../recorder.ts";
import type { Fighter } from "./fighter.ts";
import type { Hazard } from "./hazard.ts";
import type { FieldRules } from "./rules.ts";

/** The board's margin round the field, so that one who stands at its edge is drawn whole. */
const MARGIN = 1;
/** A lane is drawn with room for its ranges and spells. */
const LANE_MARGIN = 3;
const FENCE = 0.5;

/** The numbers of the figures that go wherever a fighter goes. */
export interface FighterFigures {
  readonly body: number;
  /** The hero's reach, or a sentinel's two ranges. They start hidden. */
  readonly rings: readonly number[];
}

/** Sets the board, and draws a fence round it. */
export function drawGround(rules: FieldRules, recorder: Recorder): void {
  const left = -MARGIN;
  const top = rules.depth === 0 ? -LANE_MARGIN : -MARGIN;
  const width = rules.width - 2 * left;
  const height = rules.depth - 2 * top;
  recorder.board({ width, height, left, top });
  const fence = { shape: "box", tone: "wall", glyph: "#" } as const;
  for (const way of [-1, 1]) {
    const [x, y] = [rules.width / 2, rules.depth / 2];
    recorder.add({ ...fence, x, y: y + way * (height - FENCE) / 2, width, height: FENCE });
    recorder.add({ ...fence, x: x + way * (width - FENCE) / 2, y, width: FENCE, height });
  }
}

/** Draws a fighter as it is at the start of a round. */
export function drawFighter(
  fighter: Fighter,
  rules: FieldRules,
  recorder: Recorder,
): FighterFigures {
  const { seat, x, y, radius, heading } = fighter;
  const ring = (range: number, tone: Tone): number =>
    recorder.add({ shape: "ring", x, y, width: 2 * range, tone, hidden: true });
  const place = { x, y, width: 2 * radius, seat };
  if (seat === 0) {
    const rings = [ring(rules.blowReach, "good")];
    return { rings, body: recorder.add({ ...place, shape: "circle", glyph: "@", steers: true }) };
  }
  const rings = [ring(rules.sightRange, "muted"), ring(rules.attackRange, "danger")];
  const body = recorder.add({ ...place, shape: "triangle", glyph: seat < 10 ? `${seat}` : "M" });
  recorder.change(body, 0, { heading });
  return { rings, body };
}

const STYLES: Readonly<Record<Hazard["kind"], Pick<Figure, "shape" | "tone" | "glyph">>> = {
  ball: { shape: "diamond", tone: "ink", glyph: "o" },
  meteor: { shape: "circle", tone: "danger", glyph: "*" },
  lightning: { shape: "box", tone: "danger", glyph: "*" },
};

/** Draws a hazard from now on, and returns its figure. A spell's area is faint until it strikes. */
export function drawHazard(hazard: Hazard, recorder: Recorder): number {
  const { kind, x, y, dx, dy, length, radius } = hazard;
  const strip = kind === "lightning" ? length : 0;
  const figure = recorder.add({
    ...STYLES[kind],
    x: x + dx * strip / 2,
    y: y + dy * strip / 2,
    width: strip + 2 * radius,
    height: 2 * radius,
    hidden: true,
  });
  const heading = kind === "lightning" ? atan2(dy, dx) : undefined;
  recorder.change(figure, recorder.now, { hidden: false, faded: kind !== "ball", heading });
  return figure;
}
