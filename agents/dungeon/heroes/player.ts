import * as directions from "../../../arenas/dungeon/directions.ts";
import type { Dash, Direction, MoveSet } from "../../../arenas/dungeon/directions.ts";
import type { DungeonView } from "../../../arenas/dungeon/view.ts";
import type { Random } from "../../../arenas/random.ts";
import type { Note } from "../../../arenas/recorder.ts";
import type { AgentContext } from "../../agent.ts";
import type { DungeonPlayer } from "../agent.ts";
import * as foraging from "./forager.ts";
import { Lookout } from "./lookout.ts";
import * as passages from "./passages.ts";
import type { Passage } from "./passages.ts";
import type { Traits } from "./traits.ts";

const { firstOf, hasChoice, pickFrom } = directions;
const { Forager, NO_WAY } = foraging;
const { exitsOf, firstBy, passageInto, signpostAt, slotOf } = passages;

/** With spare lives he plans this many steps, and one more for so many gems left per life. */
const LEAST_CAUTION = 5;
const GEMS_PER_STEP = 12;

/**
 * Heads for the nearest gem if an escape from there beats every monster that he sees. Otherwise he
 * takes another safe way, or the one that lasts longest.
 */
export class HeroPlayer implements DungeonPlayer {
  readonly #reaction: number = NaN;
  readonly #slips: number = NaN;
  readonly #patience: number = NaN;
  readonly #foresight: number = 0;
  readonly #random: Random;
  readonly #forager = new Forager();
  readonly #lookout: Lookout;
  readonly #dash = { direction: 0 as Direction, cells: 1 };
  #deaths = -1;
  #gemsLeft = -1;
  #lastGemAt = NaN;
  #fleeing = false;

  constructor({ options, random, seats, rules }: AgentContext<Traits>) {
    this.#reaction = options.reaction;
    this.#slips = options.slips;
    this.#patience = options.patience;
    this.#foresight = options.foresight | 0;
    this.#random = random;
    const touchDistance = rules.touchDistance as number;
    this.#lookout = new Lookout(seats.length - 1, options.sight, touchDistance);
  }

  reset(): void {
    this.#deaths = this.#gemsLeft = -1;
  }

  act(view: DungeonView): Dash {
    this.#lookout.open(view.maze);
    if (view.deaths !== this.#deaths) this.#beginLife(view);
    if (view.gemsLeft !== this.#gemsLeft) {
      this.#gemsLeft = view.gemsLeft;
      this.#lastGemAt = view.time;
    }
    const { onward } = view;
    const here = passageInto(view.cell, view.heading);
    const wish = this.#forager.wish(view, here);
    const slipped = hasChoice(onward) && this.#random.chance(this.#slips);
    this.#fleeing = false;
    const way = slipped
      ? pickFrom(onward, this.#random) as Direction
      : this.#think(view, here, wish);
    const untilNextLook = 1 + (2 * this.#reaction * view.self.speed * this.#random.next() | 0);
    this.#dash.direction = way;
    this.#dash.cells = this.#forager.follow(
      view,
      firstBy(here, 1 << way),
      untilNextLook,
      this.#fleeing,
    );
    return this.#dash;
  }

  note(): Note {
    return { doing: this.#fleeing ? "fleeing" : "gathering" };
  }

  #beginLife(view: DungeonView): void {
    this.#deaths = view.deaths;
    this.#lastGemAt = view.time;
    this.#forager.forget();
  }

  /** How many safe steps he wants before he goes for a gem. */
  #horizon({ time, gemsLeft, lives }: DungeonView): number {
    const foresight = this.#foresight;
    // With lives to spare and little left to do, caution costs more than it saves.
    const needed = lives > 1
      ? LEAST_CAUTION + (gemsLeft / ((lives - 1) * GEMS_PER_STEP) | 0)
      : foresight;
    // Without growing bolder he would circle a guarded gem until time ran out.
    const boldness = (time - this.#lastGemAt) / this.#patience | 0;
    return Math.max(1, Math.min(foresight, needed | 0) - boldness | 0);
  }

  #think(view: DungeonView, here: Passage, wish: Direction | typeof NO_WAY): Direction {
    const lookout = this.#lookout;
    const horizon = this.#horizon(view);
    const signpost = signpostAt(here);
    lookout.look(view, slotOf(signpost), horizon);

    let others: MoveSet = exitsOf(signpost);
    let safest: MoveSet = 0;
    let longest = -1;
    for (let way = wish === NO_WAY ? firstOf(others) : wish; others !== 0; way = firstOf(others)) {
      const steps = lookout.stepsBy(view, firstBy(here, 1 << way), horizon);
      if (steps === horizon && way === wish) return wish;
      if (steps > longest) safest = 0;
      if (steps >= longest) safest |= 1 << way;
      longest = Math.max(longest, steps);
      others ^= 1 << way;
    }
    if (hasChoice(safest)) return this.#forager.plan(view, here, safest);
    this.#fleeing = true;
    return firstOf(safest) as Direction;
  }
}
