import type { Lineup, Member } from "../arenas/arena.ts";
import type { Carried, Game } from "../arenas/game.ts";
import type { JsonObject } from "../arenas/json.ts";
import { Random } from "../arenas/random.ts";
import type { Recorder } from "../arenas/recorder.ts";
import { defaultsOf } from "../arenas/settings.ts";
import type { AgentContext, AnyAgent, Player } from "./agent.ts";
import type { AnyArena } from "./kit.ts";

/** What `Table.acting` holds while the arena's own code runs. */
export const NOBODY = -1;
// V8 folds a constant into the loop only if it is not exported.
const IDLE = NOBODY;

/** An agent as it is entered. Options and equipment that are left out take their defaults. */
export interface Entry {
  readonly agent: AnyAgent;
  readonly options?: JsonObject;
  readonly equipment?: JsonObject;
}

/** All that decides a matchup's rounds. Rules that are left out take their defaults. */
export interface TableSetup {
  readonly arena: AnyArena;
  readonly rules?: JsonObject;
  /** One for each of the arena's sides. */
  readonly lineups: readonly Lineup<Entry>[];
  readonly seed?: number;
}

/** What may be asked of one round. */
export interface RoundOptions {
  readonly recorder?: Recorder;
  /** A campaign's stage, counted from 0. Each has its own luck. */
  readonly stage?: number;
  readonly carried?: Carried;
}

/** A game with its agents seated. It plays any numbered round, in any order, with the one loop. */
export class Table {
  declare readonly game: Game;
  /** Each seat's agent. */
  readonly agents: readonly AnyAgent[];
  /** What each seat's agent is created with. */
  readonly contexts: readonly AgentContext[];
  /** The seat whose agent is running or whose action is being taken: the one to blame for a throw. */
  acting: number = NOBODY;

  readonly #players: Player[] = [];
  readonly #experimentLuck: Random;
  readonly #roundLuck = new Random();
  readonly #arenaLuck = new Random();
  /** Takes the agents' notes, in a round that is drawn. */
  #recorder: Recorder | undefined;

  constructor({ arena, rules: givenRules, lineups, seed = 1 }: TableSetup) {
    const rules: JsonObject = { ...defaultsOf(arena.rules), ...givenRules };
    const game = arena.create(
      rules,
      lineups.map((lineup, side) => ({
        ...lineup,
        members: lineup.members.map((entry) => memberOf(entry, arena, side)),
      })),
    );
    const entries = game.seats.map(({ side, member }) => lineups[side].members[member]);
    const seats = game.seats.map(({ side }, seat) => ({ side, agent: entries[seat].agent.name }));
    this.game = game;
    this.agents = entries.map((entry) => entry.agent);
    this.contexts = Array.from(entries, (entry, seat) => ({
      options: optionsOf(entry),
      rules,
      seat,
      seats,
      random: new Random(),
      briefing: () => game.briefing?.() ?? null,
    }));
    this.#experimentLuck = new Random(seed);
  }

  /** Plays a round, counted from 0, to its end. Returns a promise only if some agent did. */
  play(round: number, options?: RoundOptions): void | Promise<void> {
    this.start(round, options);
    return this.resume();
  }

  /** Sets up a round. Its luck comes from the seed and `round` alone. */
  start(round: number, options?: RoundOptions): void {
    const { contexts } = this;
    const players = this.#players;
    const luck = this.#roundLuck.branchFrom(this.#experimentLuck, round);
    if (options?.stage) luck.branchFrom(luck, -1 - options.stage);
    this.acting = NOBODY;
    this.game.reset(this.#arenaLuck.branchFrom(luck, 0), options?.carried);
    const recorder = options?.recorder;
    if (recorder !== undefined) this.game.record?.(recorder);
    this.#recorder = recorder?.drawn === false ? undefined : recorder;
    for (let seat = 0; seat < contexts.length; seat++) {
      this.acting = seat;
      contexts[seat].random.branchFrom(luck, seat + 1);
      const player = seat < players.length ? players[seat] : undefined;
      if (player?.reset) player.reset();
      else players[seat] = this.agents[seat].create(contexts[seat]);
    }
  }

  /** Plays on from where the game stands to the end of the round. */
  resume(): void | Promise<void> {
    const { game } = this;
    const players = this.#players;
    for (;;) {
      this.acting = IDLE;
      const seat = game.advance();
      if (seat < 0) return this.#end();
      this.acting = seat;
      const action = players[seat].act(game.view(seat));
      if (typeof action !== "number" && isPromise(action)) return this.#await(action);
      if (this.#recorder !== undefined) this.#takeNote(this.#recorder);
      game.play(action);
    }
  }

  async #await(answer: Promise<unknown>): Promise<void> {
    const action = await answer;
    if (this.#recorder !== undefined) this.#takeNote(this.#recorder);
    this.game.play(action);
    return this.resume();
  }

  #takeNote(recorder: Recorder): void {
    const seat = this.acting;
    try {
      const note = this.#players[seat].note?.(this.game.view(seat));
      if (note) recorder.note(seat, note);
    } catch {
      // Only recorded rounds ask for notes, so a fault here would make results depend on recording.
      recorder.note(seat, { doing: "(its note threw)" });
    }
  }

  #end(): void {
    const players = this.#players;
    for (let seat = 0; seat < players.length; seat++) {
      this.acting = seat;
      players[seat].end?.(this.game.payoff(this.game.seats[seat].side));
    }
    this.acting = NOBODY;
  }
}

/** `instanceof` would walk the prototypes of each action that is an object. */
function isPromise(action: unknown): action is Promise<unknown> {
  return typeof (action as Partial<Promise<unknown>> | undefined)?.then === "function";
}

function optionsOf({ agent, options }: Entry): JsonObject {
  return { ...defaultsOf(agent.options ?? {}), ...options };
}

/** What a game is told about an entry. */
export function memberOf(entry: Entry, arena: AnyArena, side: number): Member {
  const { name, body = {} } = entry.agent;
  return {
    agent: name,
    body: typeof body === "function" ? body(optionsOf(entry)) : body,
    equipment: { ...defaultsOf<JsonObject>(arena.sides[side].equipment ?? {}), ...entry.equipment },
  };
}
