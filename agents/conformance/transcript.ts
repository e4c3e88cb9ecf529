import { IllegalAction } from "../../arenas/errors.ts";
import type { Game, View } from "../../arenas/game.ts";
import type { AgentContext, AnyAgent, Player } from "../agent.ts";
import { type RoundOptions, Table, type TableSetup } from "../table.ts";
import { type Breach, Breached, type Check, demand } from "./breach.ts";

/** A round that asks for more decisions than this is taken never to end. */
export const MOST_DECISIONS = 1_000_000;

/** One decision: whose it was, a hash of what it saw, and its action as JSON. */
export interface Step {
  readonly seat: number;
  readonly saw: number;
  readonly action: string;
}

/** How a round ended. */
export interface Outcome {
  readonly payoffs: readonly number[];
  readonly metrics: readonly number[];
}

/** All that happened in a round, as plain data. */
export interface Transcript extends Outcome {
  readonly round: number;
  readonly steps: readonly Step[];
}

/** Runs at each decision, before the seat is asked. `index` counts the round's decisions. */
export type Probe = (game: Game, seat: number, index: number) => void;

/** What a transcribed round may do beside playing. */
export interface TranscribeOptions extends RoundOptions {
  readonly probe?: Probe;
  /** Actions to take in place of the agents' own, which leaves only the arena under test. */
  readonly replay?: Transcript;
}

/** A table that takes down each round that it plays. */
export class Transcriber {
  readonly table: Table;
  /** The agent whose code is running; undefined while the arena's is. */
  running?: string;
  #steps: Step[] = [];
  #options: TranscribeOptions = {};

  constructor(readonly setup: TableSetup) {
    const lineups = setup.lineups.map((lineup) => ({
      ...lineup,
      members: lineup.members.map((entry) => ({ ...entry, agent: this.#watched(entry.agent) })),
    }));
    this.table = new Table({ ...setup, lineups });
  }

  /** Plays a round. Whatever is thrown in it comes out as a breach of `check`. */
  async play(round: number, check: Check, options: TranscribeOptions = {}): Promise<Transcript> {
    this.#steps = [];
    this.#options = options;
    this.running = undefined;
    try {
      await this.table.play(round, options);
      return { round, steps: this.#steps, ...outcomeOf(this.table.game, this.setup) };
    } catch (error) {
      if (error instanceof Breached) throw new Breached({ round, ...error.breach });
      const illegal = error instanceof IllegalAction && !options.replay;
      const agent = illegal ? this.table.agents[this.table.acting]?.name : this.running;
      throw Object.assign(new Breached({ check, round, agent, problem: String(error) }), {
        cause: error,
      });
    }
  }

  /** Where `again` parts from `first`, and whose doing that is. */
  difference(first: Transcript, again: Transcript): Omit<Breach, "check"> | undefined {
    const { round } = first;
    for (const [index, step] of first.steps.entries()) {
      const other = again.steps[index];
      if (other?.seat !== step.seat || other.saw !== step.saw) {
        return { round, problem: `the game stood differently at decision ${index + 1}` };
      }
      if (other.action !== step.action) {
        const problem = `at decision ${index + 1} it saw the same, but chose ${other.action} ` +
          `where it had chosen ${step.action}`;
        return { round, problem, agent: this.table.agents[step.seat].name };
      }
    }
    const same = again.steps.length === first.steps.length && sameOutcome(first, again);
    return same ? undefined : { round, problem: "the same actions gave another result" };
  }

  #watched(agent: AnyAgent): AnyAgent {
    const run = <Result>(code: () => Result): Result => {
      this.running = agent.name;
      const result = code();
      this.running = undefined;
      return result;
    };
    const create = (context: AgentContext): Player => {
      const player = run(() => agent.create(context));
      return {
        act: (view) => this.#decide(agent, player, context.seat, view),
        reset: player.reset && (() => run(() => player.reset!())),
        note: (view) => this.#options.replay ? undefined : run(() => player.note?.(view)),
        end: (payoff) => run(() => player.end?.(payoff)),
      };
    };
    return { ...agent, name: agent.name, body: agent.body, options: agent.options, create };
  }

  #decide(agent: AnyAgent, player: Player, seat: number, view: View): unknown {
    const { probe, replay } = this.#options;
    const index = this.#steps.length;
    demand(index < MOST_DECISIONS, "plays", `it had not ended after ${index} decisions`);
    demand(view.legal?.length > 0, "views", `decision ${index + 1} has no legal action`);
    const seen = JSON.stringify(view);
    const keep = (action: unknown): unknown => {
      this.running = undefined;
      if (!replay && JSON.stringify(view) !== seen) {
        const problem = `it changed its view at decision ${index + 1}`;
        throw new Breached({ check: "views", problem, agent: agent.name });
      }
      this.#steps.push({ seat, saw: hashOf(seen), action: JSON.stringify(action) ?? "undefined" });
      return action;
    };
    probe?.(this.table.game, seat, index);
    if (replay) return keep(JSON.parse(replay.steps[index]?.action ?? "null"));
    this.running = agent.name;
    const answer = player.act(view);
    return answer instanceof Promise ? answer.then(keep) : keep(answer);
  }
}

/** Judges an ended game. A metric that `measure` leaves out comes back as NaN. */
export function outcomeOf(game: Game, { arena }: TableSetup): Outcome {
  const metrics = new Float64Array(Object.keys(arena.metrics).length).fill(NaN);
  game.measure(metrics);
  return { payoffs: arena.sides.map((_, side) => game.payoff(side)), metrics: [...metrics] };
}

/** True if two games ended alike, bit for bit. */
export function sameOutcome(one: Outcome, other: Outcome): boolean {
  return String([one.payoffs, one.metrics]) === String([other.payoffs, other.metrics]);
}

/** FNV-1a, so that a long round's views need not be kept. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}
