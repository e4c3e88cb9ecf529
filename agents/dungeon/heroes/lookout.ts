import { type Direction, firstOf, onwardFrom } from "../../../arenas/dungeon/directions.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import { ANY_WAY, type Chart } from "./chart.ts";

/** The cells that he keeps between himself and a monster: a touch, and some to spare at corners. */
const CLEARANCE_PER_TOUCH = 1.4;
/** The most cells that one escape search tries. On an open map it would otherwise explode. */
const SEARCH_BUDGET = 120;

/** A monster that the hero has seen. */
class Threat {
  window = 0;
  /** It may be `lead + gain * n` steps on when the hero has taken n. */
  lead = 0.5;
  gain = 0.5;
}

/** Sees the monsters near the hero, and finds how long he could stay ahead of all of them. */
export class Lookout {
  readonly #chart: Chart;
  readonly #sight: number;
  readonly #clearance: number;
  readonly #threats: Threat[];
  #seen = 0;
  #horizon = 0;
  #budget = 0;

  constructor(chart: Chart, monsters: number, sight: number, touchDistance: number) {
    this.#chart = chart;
    this.#sight = sight;
    this.#clearance = CLEARANCE_PER_TOUCH * touchDistance;
    this.#threats = Array.from({ length: monsters }, () => new Threat());
  }

  /** Takes in the monsters in sight. Armed, he does not mind the nearest. */
  look(view: DungeonView, horizon: number): void {
    const chart = this.#chart;
    const threats = this.#threats;
    const { x, y } = view;
    const pace = 1 / view.self.speed;
    const here = chart.slots[view.cell];
    let seen = 0;
    let nearest = 0;
    let nearestGap = Infinity;
    chart.reserve(threats.length);
    for (let seat = 1; seat <= threats.length; seat++) {
      const monster = view.actor(seat);
      if (Math.abs(monster.x - x) + Math.abs(monster.y - y) > this.#sight) continue;
      const { speed } = monster;
      const threat = threats[seen];
      threat.window = chart.windowOf(monster.cell, monster.freeMoves ? ANY_WAY : monster.heading);
      threat.lead = this.#clearance - monster.shortOfCell - monster.downFor * speed;
      threat.gain = speed * pace;
      const gap = chart.reach[threat.window + here] - threat.lead;
      if (gap < nearestGap) {
        nearestGap = gap;
        nearest = seen;
      }
      seen++;
    }
    if (seen > 0 && view.armed) {
      const last = threats[--seen];
      threats[seen] = threats[nearest];
      threats[nearest] = last;
    }
    this.#seen = seen;
    this.#horizon = horizon;
  }

  /** How many steps he can be sure of if he leaves `cell` this way, up to the horizon. */
  stepsBy(cell: number, way: Direction): number {
    if (this.#seen === 0) return this.#horizon;
    this.#budget = SEARCH_BUDGET;
    return this.#flee(cell, way, 0);
  }

  #flee(cell: number, way: Direction, steps: number): number {
    const { exits, strides } = this.#chart;
    const horizon = this.#horizon;
    let longest = steps;
    for (;;) {
      cell += strides[way];
      if (this.#threatens(cell, steps + 1) || --this.#budget < 0) return Math.max(longest, steps);
      if (++steps === horizon) return horizon;
      let ways = onwardFrom(exits[cell], way);
      for (; (ways & ways - 1) !== 0; ways &= ways - 1) {
        longest = Math.max(longest, this.#flee(cell, firstOf(ways) as Direction, steps));
        if (longest === horizon) return horizon;
      }
      way = firstOf(ways) as Direction;
    }
  }

  #threatens(cell: number, steps: number): boolean {
    const { reach, slots } = this.#chart;
    const slot = slots[cell];
    let caught = 0;
    for (let index = 0; index < this.#seen; index++) {
      const { window, lead, gain } = this.#threats[index];
      caught |= +(reach[window + slot] < lead + gain * steps);
    }
    return caught !== 0;
  }
}
