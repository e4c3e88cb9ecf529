import * as directions from "../../../arenas/dungeon/directions.ts";
import type { Direction, MoveSet } from "../../../arenas/dungeon/directions.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import * as charting from "./chart.ts";
import * as passages from "./passages.ts";
import * as threats from "./threats.ts";

const { firstOf } = directions;
const { ANY_WAY, DEPTH } = charting;
const { beside, hadSword, onwardOf, passageAt, slotOf } = passages;
const { dropFurthest, dropNearest, endThreats, FAR_BEHIND, isClear, MINDED, putThreat, UNIT } =
  threats;

/** The cells that he keeps between himself and a monster: a touch, and some to spare at corners. */
const CLEARANCE_PER_TOUCH = 1.4;
/** The most cells that one escape search tries. On an open map it would otherwise explode. */
const SEARCH_BUDGET = 120;

/** The path that a search is on: for each step, the cell that it left and the ways not yet tried. */
const trail = new Int32Array(32);
// V8 may miss that an array is a constant inside nested loops, but never in a function this small.
const forkAt = (step: number): number => trail[step];
const setFork = (step: number, fork: number): number => trail[step] = fork;

/** Sees the monsters near the hero, and finds how long he could stay ahead of all of them. */
export class Lookout {
  declare private readonly chart: charting.Chart;
  readonly #sight: number = NaN;
  readonly #clearance: number = NaN;
  readonly #monsters: number = 0;
  /** How many he minds. */
  #count = 0;

  constructor(chart: charting.Chart, monsters: number, sight: number, touchDistance: number) {
    this.chart = chart;
    this.#monsters = monsters;
    this.#sight = sight;
    this.#clearance = CLEARANCE_PER_TOUCH * touchDistance;
  }

  /** Takes in the monsters in sight. Armed, he does not mind the nearest. */
  look(view: DungeonView, horizon: number): void {
    const { x, y, armed } = view;
    const monsters = this.#monsters;
    const pace = UNIT / view.self.speed;
    const room = MINDED + +armed;
    // Only ranking the monsters needs their reach past his horizon, and a new maze makes it dear.
    const beyond = armed || monsters > room ? DEPTH : this.#clearance + 1 | 0;
    let count = 0;
    for (let seat = 1; seat <= monsters; seat++) {
      const monster = view.actor(seat);
      if (Math.abs(monster.x - x) + Math.abs(monster.y - y) > this.#sight) continue;
      const { speed, shortOfCell, downFor } = monster;
      const lead = (this.#clearance - shortOfCell - downFor * speed) * UNIT;
      const gain = speed * pace | 0;
      const depth = Math.min(beyond + (Math.imul(gain, horizon | 0) / UNIT | 0) | 0, DEPTH);
      const heading = monster.freeMoves === true ? ANY_WAY : monster.heading;
      const window = this.chart.windowOf(monster.cell, heading, depth);
      putThreat(count++, window, lead < FAR_BEHIND ? FAR_BEHIND : lead | 0, gain);
      if (count > room) dropFurthest(count--, slotOf(passageAt(view.cell)));
    }
    if (armed && count > 0) dropNearest(count--, slotOf(passageAt(view.cell)));
    endThreats(this.#count = count);
  }

  /** How many steps he can be sure of this way, up to the horizon. A sword is as good as that. */
  stepsBy(view: DungeonView, way: Direction, horizon: number): number {
    const count = this.#count;
    if (count === 0) return horizon;
    let { cell } = view;
    let ways: MoveSet = 1 << way;
    let steps = 0;
    let longest = 0;
    for (let budget = SEARCH_BUDGET; budget > 0; budget--) {
      setFork(steps, cell << 4 | ways & ways - 1);
      const heading = firstOf(ways);
      cell = beside(cell, heading);
      const passage = passageAt(cell);
      if (isClear(count, slotOf(passage), steps + 1 | 0)) {
        if (++steps === horizon) return horizon;
        if (hadSword(passage) && !view.armed && view.hasSword(cell)) return horizon;
        ways = onwardOf(passage, heading);
        continue;
      }
      longest = Math.max(longest, steps);
      while ((ways = forkAt(steps) & 15) === 0) if (--steps < 0) return longest;
      cell = forkAt(steps) >> 4;
    }
    return Math.max(longest, steps);
  }
}
