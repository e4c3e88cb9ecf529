import {
  type Direction,
  firstOf,
  hasChoice,
  type MoveSet,
  pickFrom,
} from "../../../arenas/dungeon/directions.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import type { Random } from "../../../arenas/random.ts";
import type { Note } from "../../../arenas/recorder.ts";
import type { AgentContext } from "../../agent.ts";
import type { DungeonPlayer } from "../agent.ts";
import { Chart } from "./chart.ts";
import { Forager, NO_WAY } from "./forager.ts";
import { Lookout } from "./lookout.ts";
import type { Traits } from "./traits.ts";

/**
 * Heads for the nearest gem if an escape from there beats every monster that he sees. Otherwise he
 * takes another safe way, or the one that lasts longest.
 */
export class HeroPlayer implements DungeonPlayer {
  readonly #traits: Traits;
  readonly #random: Random;
  readonly #chart = new Chart();
  readonly #forager = new Forager(this.#chart);
  readonly #lookout: Lookout;
  #deaths = -1;
  #gemsLeft = -1;
  #lastGemAt = 0;
  #nextLookAt = 0;
  #fleeing = false;

  constructor({ options, random, seats, rules }: AgentContext<Traits>) {
    this.#traits = { ...options };
    this.#random = random;
    const touchDistance = rules.touchDistance as number;
    this.#lookout = new Lookout(this.#chart, seats.length - 1, options.sight, touchDistance);
  }

  reset(): void {
    this.#deaths = this.#gemsLeft = -1;
  }

  act(view: DungeonView): Direction {
    if (view.deaths !== this.#deaths) this.#beginLife(view);
    if (view.gemsLeft !== this.#gemsLeft) {
      this.#gemsLeft = view.gemsLeft;
      this.#lastGemAt = view.time;
    }
    const way = this.#choose(view);
    this.#forager.step(way);
    return way;
  }

  note(): Note {
    return { doing: this.#fleeing ? "fleeing" : "gathering" };
  }

  #beginLife(view: DungeonView): void {
    if (view.maze !== this.#chart.maze) this.#chart.load(view.maze);
    this.#deaths = view.deaths;
    this.#lastGemAt = view.time;
    this.#nextLookAt = 0;
    this.#fleeing = false;
    this.#forager.forget();
  }

  #choose(view: DungeonView): Direction {
    const { onward } = view;
    const wish = this.#forager.wish(view);
    if (hasChoice(onward)) {
      const slips = this.#random.chance(this.#traits.slips);
      if (slips) return pickFrom(onward, this.#random) as Direction;
    } else if (view.time < this.#nextLookAt && (this.#fleeing || onward === 1 << wish)) {
      return firstOf(onward) as Direction;
    }
    return this.#think(view, wish);
  }

  #think(view: DungeonView, wish: Direction | typeof NO_WAY): Direction {
    const { foresight, patience, reaction } = this.#traits;
    const { cell, time } = view;
    const lookout = this.#lookout;
    // Without growing bolder he would circle a guarded gem until time ran out.
    const horizon = Math.max(1, foresight - ((time - this.#lastGemAt) / patience | 0));
    lookout.look(view, horizon);
    this.#nextLookAt = time + 2 * reaction * this.#random.next();
    this.#fleeing = false;

    let others: MoveSet = this.#chart.exits[cell];
    let best = wish;
    let longest = -1;
    if (wish !== NO_WAY) {
      longest = lookout.stepsBy(cell, wish);
      if (longest === horizon) return wish;
      others ^= 1 << wish;
    }
    let safe: MoveSet = 0;
    for (; others !== 0; others &= others - 1) {
      const way = firstOf(others) as Direction;
      const steps = lookout.stepsBy(cell, way);
      safe |= +(steps === horizon) << way;
      if (steps > longest) {
        longest = steps;
        best = way;
      }
    }
    if (hasChoice(safe)) return this.#forager.plan(view, safe);
    this.#fleeing = true;
    return best as Direction;
  }
}
