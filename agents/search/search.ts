import { type Game, OVER, type View } from "../../arenas/game.ts";
import { log } from "../../arenas/portable_math.ts";
import { Random } from "../../arenas/random.ts";
import type { AgentContext, Player } from "../agent.ts";
import { ROOT, Tree, UNTRIED } from "./tree.ts";

/** The options of `mcts`. */
export type SearchOptions = {
  readonly playouts: number;
  readonly horizon: number;
  readonly exploration: number;
};

/**
 * How fast a distant result fades toward a draw, for each of the searcher's own decisions. Without
 * it a sure win is never hurried, and a loss now looks no worse than a likely one later.
 */
const FADING = 0.02;

/**
 * Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). Every playout
 * imagines what is hidden afresh, and all of them share one tree of actions.
 */
export class Search implements Player {
  readonly #options: SearchOptions;
  readonly #seat: number;
  readonly #sideOf: Int32Array;
  readonly #random: Random;
  readonly #tree: Tree;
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

  constructor({ options, seat, seats, random }: AgentContext<SearchOptions>) {
    this.#options = options;
    this.#seat = seat;
    this.#sideOf = Int32Array.from(seats, ({ side }) => side);
    this.#random = random;
    this.#tree = new Tree(options.playouts);
    this.#logs = Float64Array.from({ length: options.playouts + 1 }, (_, n) => log(n + 1));
    const sides = Math.max(...this.#sideOf) + 1;
    this.#value = new Float64Array(sides);
    this.#lowest = new Float64Array(sides);
    this.#highest = new Float64Array(sides);
  }

  /** Nothing is remembered between decisions, so the tables can serve every round. */
  reset(): void {}

  act(view: View): unknown {
    const { legal } = view;
    if (legal.length === 1) return legal[0];
    this.#tree.clear();
    this.#lowest.fill(Infinity);
    this.#highest.fill(-Infinity);
    this.#decisionLuck.drawFrom(this.#random);
    for (let left = this.#options.playouts; left > 0; left--) this.#playOut(view, legal);
    return this.#mostVisited(legal);
  }

  #playOut(view: View, choices: readonly unknown[]): void {
    const { visits } = this.#tree;
    this.#node = ROOT;
    const first = this.#descend(this.#seat, choices);
    // Each action's nth playout meets the same luck, so that few playouts tell actions apart.
    const luck = this.#playoutLuck.branchFrom(this.#decisionLuck, visits[this.#node]);
    const game = this.#imagined = view.imagine(luck, this.#imagined);
    const horizon = game.estimate ? this.#options.horizon : Infinity;
    game.advance();
    game.play(first);
    let decisions = 1;
    let seat = game.advance();
    for (; seat !== OVER; seat = game.advance()) {
      if (seat === this.#seat && decisions++ >= horizon) break;
      const { legal } = game.view(seat);
      game.play(visits[this.#node] > 0 ? this.#descend(seat, legal) : luck.pick(legal));
    }
    this.#judge(game, seat === OVER, decisions);
    this.#backUp();
  }

  /** Steps down by an untried action if there is one, or else by the highest upper bound. */
  #descend(seat: number, legal: readonly unknown[]): unknown {
    const tree = this.#tree;
    const { visits, offers, total } = tree;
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
      const bound = total[child] / visits[child] + reach * doubt;
      if (untried === 0 && bound > bestBound) {
        bestBound = bound;
        best = child;
        choice = index;
      }
    }
    this.#node = untried > 0 ? tree.grow(this.#node, seat, legal[choice]) : best;
    return legal[choice];
  }

  #judge(game: Game, over: boolean, decisions: number): void {
    for (let side = 0; side < this.#value.length; side++) {
      const result = over ? game.payoff(side) : game.estimate!(side);
      const value = (result - 0.5) / (1 + FADING * decisions);
      this.#value[side] = value;
      if (value < this.#lowest[side]) this.#lowest[side] = value;
      if (value > this.#highest[side]) this.#highest[side] = value;
    }
  }

  #backUp(): void {
    const { visits, total, parent, seat } = this.#tree;
    for (let node = this.#node; node !== ROOT; node = parent[node]) {
      visits[node]++;
      total[node] += this.#value[this.#sideOf[seat[node]]];
    }
  }

  #mostVisited(legal: readonly unknown[]): unknown {
    const tree = this.#tree;
    let choice = legal[0];
    let bestScore = -Infinity;
    for (const action of legal) {
      const child = tree.child(ROOT, this.#seat, action);
      if (child === UNTRIED) continue;
      // A mean lies within a half of zero, so it only breaks ties.
      const score = tree.visits[child] + tree.total[child] / tree.visits[child];
      if (score > bestScore) [choice, bestScore] = [action, score];
    }
    return choice;
  }
}
