import type { Direction, MoveSet } from "../../../arenas/dungeon/directions.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import { ANY_WAY, type Chart, DEPTH, slotIn } from "./chart.ts";

/** The cells that he keeps between himself and a monster: a touch, and some to spare at corners. */
const CLEARANCE_PER_TOUCH = 1.4;
/** The most cells that one escape search tries. On an open map it would otherwise explode. */
const SEARCH_BUDGET = 120;
/** He minds this many monsters, the nearest. */
const MINDED = 4;
/** Distances are whole numbers of 1/256 cell, which is quicker than fractions. */
const SHIFT = 8;
const UNIT = 1 << SHIFT;
/** A threat's numbers: its window in the chart, its lead, its gain and its gap. */
const FIELDS = 4;
const FAR = 1 << 24;

/**
 * Sees the monsters near the hero, and finds how long he could stay ahead of all of them. When he
 * has taken n steps, a monster may be `lead + gain * n` steps on.
 */
export class Lookout {
  declare private readonly chart: Chart;
  readonly #sight: number = NaN;
  readonly #clearance: number = NaN;
  readonly #monsters: number = 0;
  /** Nearest first, with one more place for a monster that turns out not to be minded. */
  readonly #threats = new Int32Array((MINDED + 2) * FIELDS);
  /** The forks that a search has still to try: a cell, then its steps and its ways. */
  readonly #forks = new Int32Array(2 * SEARCH_BUDGET);
  /** The index in `threats` of the first and one past the last that he minds. */
  #first = 0;
  #end = 0;
  #horizon = 0;

  constructor(chart: Chart, monsters: number, sight: number, touchDistance: number) {
    this.chart = chart;
    this.#monsters = monsters;
    this.#sight = sight;
    this.#clearance = CLEARANCE_PER_TOUCH * touchDistance;
  }

  /** Takes in the monsters in sight. Armed, he does not mind the nearest. */
  look(view: DungeonView, horizon: number): void {
    const { chart } = this;
    const threats = this.#threats;
    const { x, y, cell } = view;
    const pace = UNIT / view.self.speed;
    // Only ranking the monsters needs their reach past his horizon, and a new maze makes it dear.
    const ranks = view.armed || this.#monsters > MINDED;
    let end = 0;
    chart.reserve(this.#monsters);
    for (let seat = 1; seat <= this.#monsters; seat++) {
      const monster = view.actor(seat);
      if (Math.abs(monster.x - x) + Math.abs(monster.y - y) > this.#sight) continue;
      const { speed, shortOfCell, downFor } = monster;
      const needed = Math.min(this.#clearance + speed * pace / UNIT * horizon + 1, DEPTH) | 0;
      const heading = monster.freeMoves ? ANY_WAY : monster.heading;
      const window = chart.windowOf(monster.cell, heading, ranks ? DEPTH : needed);
      const lead = Math.max((this.#clearance - shortOfCell - downFor * speed) * UNIT, -FAR) | 0;
      const gap = (chart.reach[window + chart.slotOf(cell)] << SHIFT) - lead;
      let at = end;
      for (; at > 0 && threats[at - 1] > gap; at -= FIELDS) {
        threats[at] = threats[at - 4];
        threats[at + 1] = threats[at - 3];
        threats[at + 2] = threats[at - 2];
        threats[at + 3] = threats[at - 1];
      }
      threats[at] = window;
      threats[at + 1] = lead;
      threats[at + 2] = speed * pace;
      threats[at + 3] = gap;
      end = Math.min(end + FIELDS, (MINDED + 1) * FIELDS);
    }
    this.#first = view.armed ? FIELDS : 0;
    this.#end = Math.min(end, this.#first + MINDED * FIELDS);
    this.#horizon = horizon;
  }

  /** How many steps he can be sure of this way, up to the horizon. A sword is as good as that. */
  stepsBy(view: DungeonView, way: Direction): number {
    const horizon = this.#horizon;
    const first = this.#first;
    const end = this.#end;
    if (first >= end) return horizon;
    const { passages, reach, strides } = this.chart;
    const threats = this.#threats;
    const forks = this.#forks;
    let { cell } = view;
    let ways: MoveSet = 1 << way;
    let steps = 0;
    let longest = 0;
    let top = 0;
    for (let budget = SEARCH_BUDGET; budget > 0; budget--) {
      const others = ways & ways - 1;
      if (others !== 0) {
        forks[top++] = cell;
        forks[top++] = steps << 4 | others;
      }
      const heading = 31 - Math.clz32(ways ^ others);
      cell += strides[heading];
      steps++;
      const passage = passages[cell];
      const slot = slotIn(passage);
      let margin = 0;
      for (let at = first; at < end; at += FIELDS) {
        margin |= (reach[threats[at] + slot] << SHIFT) - threats[at + 1] -
          Math.imul(threats[at + 2], steps);
      }
      if (margin >= 0) {
        if (steps === horizon || passage < 0 && !view.armed && view.hasSword(cell)) return horizon;
        longest = Math.max(longest, steps);
        ways = passage >> 4 * heading & 15;
      } else {
        if (top === 0) break;
        top -= 2;
        cell = forks[top];
        steps = forks[top + 1] >> 4;
        ways = forks[top + 1] & 15;
      }
    }
    return longest;
  }
}
