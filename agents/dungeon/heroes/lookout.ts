import type { Maze } from "../../../arenas/dungeon/maze.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import * as charting from "./chart.ts";
import * as passages from "./passages.ts";
import type { Passage } from "./passages.ts";
import * as threats from "./threats.ts";

const { ANY_WAY, Chart, DEPTH, NO_GOAL } = charting;
const { cellOf, firstBy, firstOnward, hadSword, headingOf, onwardOf, signpostAt, slotOf } =
  passages;
const { dropFurthest, dropNearest, endThreats, FAR_BEHIND, isClear, MINDED, putThreat, UNIT } =
  threats;

/** The cells that he keeps between himself and a monster: a touch, and some to spare at corners. */
const CLEARANCE_PER_TOUCH = 1.4;
/** The most cells that one escape search tries. On an open map it would otherwise explode. */
const SEARCH_BUDGET = 120;

/** The passages that a search has taken. */
const trail = new Int32Array(32);
// V8 may miss that an array is a constant inside nested loops, but never in a function this small.
const takenAt = (step: number): Passage => trail[step];
const take = (step: number, passage: Passage): Passage => trail[step] = passage;

/** Ways are tried clockwise from up. */
const waysAfter = (way: number): number => -2 << way;

/** Sees the monsters near the hero, and finds how long he could stay ahead of all of them. */
export class Lookout {
  readonly #sight: number = NaN;
  readonly #clearance: number = NaN;
  readonly #monsters: number = 0;
  #chart: charting.Chart | undefined;
  /** How many he minds. */
  #count = 0;

  constructor(monsters: number, sight: number, touchDistance: number) {
    this.#monsters = monsters;
    this.#sight = sight;
    this.#clearance = CLEARANCE_PER_TOUCH * touchDistance;
  }

  /** Begins a decision. Until the next one, all passages are those of this maze. */
  open(maze: Maze): void {
    if (this.#chart?.maze !== maze) this.#chart = Chart.of(maze, this.#chart);
    this.#chart!.open(this.#monsters);
  }

  /** Takes in the monsters in sight of his `slot`. Armed, he does not mind the nearest. */
  look(view: DungeonView, slot: number, horizon: number): void {
    const { x, y, armed } = view;
    const monsters = this.#monsters;
    const pace = UNIT / view.self.speed;
    const room = MINDED + +armed;
    const beyond = this.#clearance + 1 | 0;
    // Only ranking the monsters needs their reach past his horizon, and a new maze makes it dear.
    const goal = armed || monsters > room ? slot : NO_GOAL;
    let count = 0;
    for (let seat = 1; seat <= monsters; seat++) {
      const monster = view.actor(seat);
      if (Math.abs(monster.x - x) + Math.abs(monster.y - y) > this.#sight) continue;
      const { speed, shortOfCell, downFor } = monster;
      const lead = (this.#clearance - shortOfCell - downFor * speed) * UNIT;
      const gain = speed * pace | 0;
      const depth = Math.min(beyond + (Math.imul(gain, horizon | 0) / UNIT | 0) | 0, DEPTH);
      const heading = monster.freeMoves === true ? ANY_WAY : monster.heading;
      const window = this.#chart!.windowOf(monster.cell, heading, depth, goal);
      putThreat(count++, window, lead < FAR_BEHIND ? FAR_BEHIND : lead | 0, gain);
      if (count > room) dropFurthest(count--, slot);
    }
    if (armed && count > 0) dropNearest(count--, slot);
    endThreats(this.#count = count);
  }

  /** How many steps he can be sure of from a passage on. A sword is worth the horizon. */
  stepsBy(view: DungeonView, passage: Passage, horizon: number): number {
    const count = this.#count;
    if (count === 0) return horizon;
    let steps = 0;
    let longest = 0;
    for (let budget = SEARCH_BUDGET; budget > 0; budget--) {
      const signpost = signpostAt(passage);
      if (isClear(count, slotOf(signpost), steps + 1 | 0)) {
        take(steps, passage);
        if (++steps === horizon) return horizon;
        if (hadSword(signpost) && !view.armed && view.hasSword(cellOf(passage))) return horizon;
        passage = firstOnward(passage, signpost);
        continue;
      }
      longest = Math.max(longest, steps);
      for (let untried = 0; untried === 0;) {
        if (steps === 0) return longest;
        const fork = takenAt(steps - 1);
        untried = onwardOf(signpostAt(fork)) & waysAfter(headingOf(passage));
        if (untried === 0) steps--;
        passage = untried === 0 ? fork : firstBy(fork, untried);
      }
    }
    return Math.max(longest, steps);
  }
}
