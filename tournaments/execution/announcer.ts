import { writeSync } from "node:fs";
import type { AnyAgent, Player } from "../../agents/agent.ts";
import { NOBODY, type Table, type TableSetup } from "../../agents/table.ts";
import type { Recipe } from "../plan.ts";
import { referencesIn } from "../plugins/references.ts";
import { type Limits, limitsOf } from "./limits.ts";
import { BOARD, BOARD_DESCRIPTOR } from "./protocol.ts";
import { Sitting } from "./sitting.ts";

const HEARTBEAT_MILLISECONDS = 100;

/** Whose code a seat runs. */
type Origin = "builtIn" | "plugin" | "command";

/** Seats a matchup so that the parent can tell, from the board, when and in whose turn it stuck. */
export class Announcer implements Disposable {
  readonly sitting: Sitting;
  readonly #recipe: Recipe;
  readonly #limits: Limits;
  readonly #board: Float64Array;
  /** For each stage, by seat. */
  readonly #origins: Origin[][];
  /** By seat. */
  readonly #hunger: number[] = [];
  readonly #programs: (Player & { readonly pid?: number })[] = [];
  readonly #heartbeat?: ReturnType<typeof setInterval>;
  #stopAt = Infinity;

  /** With `everySeat` false it only vouches for the time that users' agents take to start. */
  constructor(setup: TableSetup, recipe: Recipe, everySeat: boolean) {
    this.#recipe = recipe;
    this.#limits = limitsOf(recipe);
    const lineups = setup.lineups.map((lineup, side) => ({
      ...lineup,
      members: lineup.members.map((entry, member) => {
        const origin = this.#originOf(side, member);
        return origin === "builtIn" ? entry : { ...entry, agent: this.#timed(entry.agent, origin) };
      }),
    }));
    this.sitting = new Sitting({ ...setup, lineups }, recipe.stages);
    const { tables } = this.sitting;
    this.#origins = tables.map(({ game }) =>
      game.seats.map(({ side, member }) => this.#originOf(side, member))
    );
    const seats = Math.max(...tables.map(({ agents }) => agents.length));
    this.#board = new Float64Array(BOARD.programs + seats);
    this.#board[BOARD.seat] = this.#board[BOARD.hungriest] = NOBODY;
    if (everySeat) tables.forEach((table) => this.#follow(table));
    if (this.#origins.flat().includes("command")) {
      this.#heartbeat = setInterval(() => this.#vouch(), HEARTBEAT_MILLISECONDS);
    }
  }

  /** Says that nothing more may be heard for this long. */
  promise(seconds: number): void {
    this.#board[BOARD.patience] = seconds;
    this.#write();
  }

  /** Starts counting a round's steps. At `stopAt` the round ends with a throw. */
  begin(round: number, stopAt: number = Infinity): void {
    this.#board[BOARD.round] = round;
    this.#board[BOARD.step] = 0;
    this.#stopAt = stopAt;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#heartbeat);
  }

  #originOf(side: number, member: number): Origin {
    const { arena, lineups } = this.#recipe;
    const [reference] = referencesIn([lineups[side].members[member].agent, arena]);
    return reference?.kind ?? "builtIn";
  }

  /** Allows a seat's first `create` the time to start, rather than the time of a move. */
  #timed(agent: AnyAgent, origin: Origin): AnyAgent {
    const started = new WeakSet<object>();
    let latest: object | undefined;
    const create: AnyAgent["create"] = (context) => {
      if (context === latest || started.has(context)) return agent.create(context);
      started.add(latest = context);
      const patience = this.#board[BOARD.patience];
      this.promise(this.#limits.start);
      const player = agent.create(context);
      if (origin === "command") this.#programs[context.seat] = player;
      this.promise(patience);
      return player;
    };
    return Object.create(agent, { create: { value: create } });
  }

  /** The table already notes whom to blame for a throw; this passes each such note on. */
  #follow(table: Table): void {
    let acting = table.acting;
    Object.defineProperty(table, "acting", {
      get: (): number => acting,
      set: (seat: number): void => {
        this.#announce(acting, seat);
        acting = seat;
      },
    });
  }

  #announce(last: number, seat: number): void {
    const board = this.#board;
    if (++board[BOARD.step] >= this.#stopAt) throw new Error("this is where the round was lost");
    const { stage } = this.sitting;
    const origins = this.#origins[stage];
    if (origins[last] === "plugin" || origins[seat] === "plugin") this.#weigh(last);
    board[BOARD.stage] = stage;
    board[BOARD.seat] = seat;
    const { start, move } = this.#limits;
    const isTrusted = (origin?: Origin): boolean =>
      origin === "builtIn" && this.#recipe.limits?.move === undefined;
    this.promise(seat === NOBODY ? start : isTrusted(origins[seat]) ? Infinity : move);
  }

  /** Memory often runs out in another's turn, so its growth is put down to the seat that acted. */
  #weigh(seat: number): void {
    const board = this.#board;
    const { rss } = Deno.memoryUsage();
    if (this.#origins[this.sitting.stage][seat] === "plugin") {
      const hunger = this.#hunger[seat] = (this.#hunger[seat] ?? 0) + rss - board[BOARD.resident];
      if (hunger > board[BOARD.hunger]) board.set([seat, hunger], BOARD.hungriest);
    }
    board[BOARD.resident] = rss;
  }

  /** An outside agent keeps its own time limits, so waiting for one is no hang. */
  #vouch(): void {
    const { stage, table } = this.sitting;
    if (this.#origins[stage][table.acting] === "command") this.#write();
  }

  #write(): void {
    const board = this.#board;
    this.#programs.forEach(({ pid = 0 }, seat) => board[BOARD.programs + seat] = pid);
    board[BOARD.serial]++;
    try {
      writeSync(BOARD_DESCRIPTOR, board, 0, board.byteLength, 0);
    } catch (error) {
      // A throw from here would be taken for the acting agent's.
      console.error(`cannot write a temporary file: ${(error as Error).message}`);
      Deno.exit(1);
    }
  }
}
