import { type Game, OVER, type View } from "../../arenas/game.ts";
import { log } from "../../arenas/portable_math.ts";
import { Random } from "../../arenas/random.ts";
import type { AgentContext, Player } from "../agent.ts";
import { Gains } from "./gains.ts";
import { ROOT, Tree, UNTRIED } from "./tree.ts";

/** The options of `mcts`. */
export type SearchOptions = {
  readonly playouts: number;
  readonly horizon: number;
  readonly exploration: number;
  readonly greed: number;
  readonly judgeBy: "mean" | "best";
};

/**
 * How fast a distant result fades toward a draw, for each of the searcher's own decisions. Without
 * it a sure win is never hurried, and a loss now looks no worse than a likely one later.
 */
const FADING = 0.02;

/**
 * The decisions that a playout may add to its horizon, to reach the start of the searcher's next
 * turn. Estimates from the middle of one turn and the start of another cannot be compared.
 */
const OVERRUN = 20;

/**
 * Information-set Monte Carlo tree search. Every playout
 * imagines what is hidden afresh, and all of them share one tree of actions.
 */
export class Search implements Player {
  readonly #options: SearchOptions;
  readonly #byBest: boolean;
  readonly #seat: number;
  readonly #sideOf: Int32Array;
  readonly #random: Random;
  readonly #tree: Tree;
  readonly #gains: Gains;
  readonly #logs: Float64Array;
  /** For each side: the value of the last playout, and the extremes during this decision. */
  readonly #value: Float64Array;
  readonly #lowest: Float64Array;
  readonly #highest: Float64Array;
  readonly #decisionLuck = new Random();
  readonly #playoutLuck = new Random();
  #imagined: Game | undefined;
  /** Where the playout at hand stands in the tree. */
  #node = ROOT;
  /** The searcher's own decisions in it so far. */
  #decisions = 0;
  /** The side that last moved in it, and its estimate since. */
  #standingSide = -1;
  #standing = 0.5;

  constructor({ options, seat, seats, random }: AgentContext<SearchOptions>) {
    this.#options = options;
    this.#byBest = options.judgeBy === "best";
    this.#seat = seat;
    this.#sideOf = Int32Array.from(seats, ({ side }) => side);
    this.#random = random;
    this.#tree = new Tree(options.playouts);
    this.#gains = new Gains(this.#tree);
    this.#logs = Float64Array.from({ length: options.playouts + 1 }, (_, n) => log(n + 1));
    const sides = Math.max(...this.#sideOf) + 1;
    this.#value = new Float64Array(sides);
    this.#lowest = new Float64Array(sides);
    this.#highest = new Float64Array(sides);
  }

  /** Nothing is remembered between decisions, so the tables can serve every round. */
  reset(): void {}

  act(view: View): unknown {
    if (view.legal.length === 1) return view.legal[0];
    // An arena may use one list for all its views, the imagined ones too.
    const legal = view.legal.slice();
    this.#tree.clear();
    this.#gains.clear();
    this.#lowest.fill(Infinity);
    this.#highest.fill(-Infinity);
    this.#decisionLuck.drawFrom(this.#random);
    for (let left = this.#options.playouts; left > 0; left--) this.#playOut(view, legal);
    return this.#decide(legal);
  }

  #playOut(view: View, choices: readonly unknown[]): void {
    const { visits } = this.#tree;
    this.#node = ROOT;
    const first = this.#descend(this.#seat, choices);
    // Each action's nth playout meets the same luck, so that few playouts tell actions apart.
    const luck = this.#playoutLuck.branchFrom(this.#decisionLuck, visits[this.#node]);
    const game = this.#imagined = view.imagine(luck, this.#imagined);
    const horizon = game.estimate ? this.#options.horizon : Infinity;
    const utmost = horizon + (this.#sideOf.length > 1 ? OVERRUN : 0);
    this.#standingSide = -1;
    this.#decisions = 1;
    for (let side = 0; side < this.#value.length; side++) this.#value[side] = 0;
    let last = game.advance();
    let seat = this.#take(game, last, first);
    while (seat !== OVER) {
      if (seat === this.#seat && this.#decisions++ >= (last === seat ? utmost : horizon)) break;
      last = seat;
      seat = this.#take(game, seat, this.#choose(game, seat, luck));
    }
    // Playouts that were cut short must fade alike, or a side that is ahead would hurry its turn.
    this.#judge(game, seat === OVER, Math.min(this.#decisions, horizon));
    this.#backUp();
  }

  #choose(game: Game, seat: number, luck: Random): unknown {
    const { legal } = game.view(seat);
    if (this.#tree.visits[this.#node] > 0) return this.#descend(seat, legal);
    const greedy = game.estimate && luck.chance(this.#options.greed);
    return greedy ? this.#gains.best(seat, legal, luck) : luck.pick(legal);
  }

  /** Plays an action, learns what it gained, and returns the next seat. */
  #take(game: Game, seat: number, action: unknown): number {
    if (!game.estimate) {
      game.play(action);
      return game.advance();
    }
    const side = this.#sideOf[seat];
    const before = side === this.#standingSide ? this.#standing : game.estimate(side);
    game.play(action);
    const next = game.advance();
    this.#standingSide = side;
    this.#standing = next === OVER ? game.payoff(side) : game.estimate(side);
    this.#gains.learn(seat, action, this.#standing - before);
    if (this.#byBest) this.#notice(side, this.#standing);
    return next;
  }

  /** Steps down by an untried action if there is one, or else by the highest upper bound. */
  #descend(seat: number, legal: readonly unknown[]): unknown {
    const tree = this.#tree;
    const { visits, offers, worth } = tree;
    const side = this.#sideOf[seat];
    // Scaled to the values seen, since an arena's estimates may differ by thousandths.
    const reach = this.#options.exploration * (this.#highest[side] - this.#lowest[side] + 1e-9);
    let untried = 0;
    let choice = 0;
    let best = UNTRIED;
    let bestBound = -Infinity;
    for (let index = 0; index < legal.length; index++) {
      const child = tree.child(this.#node, seat, legal[index]);
      if (child === UNTRIED) {
        if (this.#random.below(++untried) === 0) choice = index;
        continue;
      }
      const doubt = Math.sqrt(
        this.#logs[Math.min(offers[child]++, offers.length - 1)] / visits[child],
      );
      const bound = worth[child] + reach * doubt;
      if (untried === 0 && bound > bestBound) {
        bestBound = bound;
        best = child;
        choice = index;
      }
    }
    this.#node = untried > 0 ? tree.grow(this.#node, seat, legal[choice]) : best;
    return legal[choice];
  }

  #judge(game: Game, over: boolean, distance: number): void {
    for (let side = 0; side < this.#value.length; side++) {
      const result = over ? game.payoff(side) : game.estimate!(side);
      if (this.#byBest) this.#notice(side, result);
      else this.#value[side] = (result - 0.5) / (1 + FADING * distance);
      this.#lowest[side] = Math.min(this.#lowest[side], this.#value[side]);
      this.#highest[side] = Math.max(this.#highest[side], this.#value[side]);
    }
  }

  /** With no luck and no opponent, the best position on a playout's way is there to be had. */
  #notice(side: number, standing: number): void {
    this.#value[side] = Math.max(this.#value[side], standing / (1 + FADING * this.#decisions));
  }

  #backUp(): void {
    const { visits, worth, parent, seat } = this.#tree;
    for (let node = this.#node; node !== ROOT; node = parent[node]) {
      visits[node]++;
      const value = this.#value[this.#sideOf[seat[node]]];
      if (this.#byBest) worth[node] = Math.max(worth[node], value);
      else worth[node] += (value - worth[node]) / visits[node];
    }
  }

  #decide(legal: readonly unknown[]): unknown {
    const tree = this.#tree;
    let choice = legal[0];
    let bestScore = -Infinity;
    for (const action of legal) {
      const child = tree.child(ROOT, this.#seat, action);
      if (child === UNTRIED) continue;
      // A mean lies within a half of zero, so it only breaks ties.
      const score = tree.worth[child] + (this.#byBest ? 0 : tree.visits[child]);
      if (score > bestScore) [choice, bestScore] = [action, score];
    }
    return choice;
  }
}
