import type { Action } from "../actions/action.ts";
import { Sequence, Together } from "../actions/composites.ts";
import { Glide, type Glider, type Point, strideToward } from "../actions/glide.ts";
import { Runner } from "../actions/runner.ts";
import type { Recorder } from "../recorder.ts";
import { DEVILS, Layout, PRIESTS } from "./layout.ts";
import { devilsIn, priestsIn, type RiverPosition } from "./position.ts";
import type { RiverRules } from "./rules.ts";

/** Seconds for each update of the runner. A power of two, so that sums of it are exact. */
const TICK = 1 / 8;

/** A replay that is being drawn. */
export interface Scene {
  readonly recorder: Recorder;
  readonly boat: number;
  /** The figures of the priests, and of the devils. */
  readonly people: readonly (readonly number[])[];
}

/** Boarding, crossing and landing, as glides on the action runner. */
export class Ferry {
  readonly #rules: RiverRules;
  readonly #layout: Layout;

  constructor(rules: RiverRules) {
    this.#rules = rules;
    this.#layout = new Layout(rules);
  }

  /** Draws the river with everyone on the near bank. */
  draw(recorder: Recorder): Scene {
    const layout = this.#layout;
    const { width, height, shore } = layout;
    recorder.board({ width, height, left: -width / 2, top: -height / 2 });
    const water = recorder.add({
      shape: "box",
      x: 0,
      y: 0,
      width: 2 * shore,
      height,
      tone: "muted",
      glyph: "~",
    });
    recorder.change(water, 0, { faded: true });
    const boat = recorder.add({
      shape: "box",
      ...layout.mooring(-1),
      width: this.#rules.boat,
      height: 1,
      tone: "prize",
      glyph: "=",
    });
    const looks = [{ shape: "circle", tone: "ink", text: "P", glyph: "P" }, {
      shape: "diamond",
      tone: "danger",
      text: "D",
      glyph: "D",
    }] as const;
    const people = looks.map((look, kind) =>
      Array.from(
        { length: this.#rules.pairs },
        (_, person) => recorder.add({ ...look, ...layout.spot(-1, kind, person), width: 0.8 }),
      )
    );
    return { recorder, boat, people };
  }

  /** Carries out a crossing, in `scene` if there is one, and returns the seconds that it took. */
  cross(from: RiverPosition, crossing: number, scene?: Scene): number {
    const runner = new Runner();
    runner.add(this.#trip(from, crossing, scene));
    let seconds = 0;
    for (; !runner.update(); seconds += TICK) if (scene) scene.recorder.now += TICK;
    return seconds;
  }

  #trip(from: RiverPosition, crossing: number, scene?: Scene): Action {
    const layout = this.#layout;
    const { walkSpeed, boatSpeed } = this.#rules;
    const bank = from.boat === "near" ? -1 : 1;
    const boarding: Action[] = [];
    const sailing = [
      leg(layout.mooring(bank), layout.mooring(-bank), boatSpeed, scene, scene?.boat),
    ];
    const landing: Action[] = [];
    for (const kind of [PRIESTS, DEVILS]) {
      const near = kind === PRIESTS ? from.priests : from.devils;
      const count = kind === PRIESTS ? priestsIn(crossing) : devilsIn(crossing);
      for (let nth = 0; nth < count; nth++) {
        // The near bank always keeps the lowest numbers.
        const person = bank < 0 ? near - 1 - nth : near + nth;
        const order = boarding.length;
        const stops = [
          layout.spot(bank, kind, person),
          layout.jetty(bank),
          layout.seat(bank, bank, order),
          layout.seat(-bank, bank, order),
          layout.jetty(-bank),
          layout.spot(-bank, kind, person),
        ];
        const legFrom = (stop: number, speed: number): Action =>
          leg(stops[stop], stops[stop + 1], speed, scene, scene?.people[kind][person]);
        boarding.push(new Sequence([legFrom(0, walkSpeed), legFrom(1, walkSpeed)]));
        sailing.push(legFrom(2, boatSpeed));
        landing.push(new Sequence([legFrom(3, walkSpeed), legFrom(4, walkSpeed)]));
      }
    }
    return new Sequence([...boarding, new Together(sailing), ...landing]);
  }
}

/** One glide of a passenger or the boat. A replay needs only the times of its two ends. */
function leg(from: Point, to: Point, speed: number, scene?: Scene, figure: number = 0): Action {
  const recorder = scene?.recorder;
  const glider: Glider & Point = {
    ...from,
    glideToward(x, y): void {
      if (glider.x === from.x && glider.y === from.y) {
        recorder?.move(figure, recorder.now, from.x, from.y);
      }
      strideToward(glider, x, y, speed * TICK);
      if (glider.x === x && glider.y === y) recorder?.move(figure, recorder.now + TICK, x, y);
    },
  };
  return new Glide(glider, () => to);
}
