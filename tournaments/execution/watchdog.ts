import { NOBODY } from "../../agents/table.ts";
import type { Recipe } from "../plan.ts";
import { type Limits, limitsOf, MEGABYTE } from "./limits.ts";
import { familiesOf, residentBytes } from "./memory.ts";
import { BOARD, type Doom, hasCommand, isTimed } from "./protocol.ts";

/** How often a busy worker is looked at. */
export const LOOK_SECONDS = 0.05;

/** Why a worker was killed or died. Its seat is `NOBODY` unless the worker was announcing. */
export type Loss = Doom;

/** Holds one worker to the time and memory limits, for the length of one job. */
export class Watchdog {
  readonly #pid: number;
  readonly #readBoard: () => Float64Array;
  readonly #recipe: Recipe;
  readonly #limits: Limits;
  readonly #hasPrograms: boolean;
  /** The time allowed until the worker first writes on its board. */
  readonly #patience: number;
  #serial = 0;
  #silentLooks = 0;

  constructor(pid: number, recipe: Recipe, readBoard: () => Float64Array) {
    this.#pid = pid;
    this.#readBoard = readBoard;
    this.#recipe = recipe;
    this.#limits = limitsOf(recipe);
    this.#hasPrograms = hasCommand(recipe);
    this.#patience = isTimed(recipe) ? this.#limits.start : Infinity;
  }

  /** Call it every `LOOK_SECONDS`. Time is counted in looks, so a machine that slept loses none. */
  look(): Loss | undefined {
    const allowed = this.#limits.memory * MEGABYTE;
    const own = residentBytes(this.#pid);
    if (own > allowed) return this.outOfMemory(own);

    const board = this.#readBoard();
    for (const family of this.#hasPrograms ? familiesOf(this.#pid) : []) {
      if (family.reduce((sum, pid) => sum + residentBytes(pid), 0) <= allowed) continue;
      const seat = board.subarray(BOARD.programs).findIndex((pid) => family.includes(pid));
      return this.#overMemory(board, seat < 0 ? undefined : seat);
    }

    const serial = board[BOARD.serial] ?? 0;
    this.#silentLooks = serial === this.#serial ? this.#silentLooks + 1 : 0;
    this.#serial = serial;
    const patience = board[BOARD.patience] ?? this.#patience;
    if (this.#silentLooks * LOOK_SECONDS <= patience) return undefined;
    return this.#loss(board, "timeout", `did not answer within ${patience} s`);
  }

  /** Blames the seat that grew the worker most, be it in this turn or over earlier ones. */
  outOfMemory(resident: number = this.#limits.memory * MEGABYTE): Loss {
    const board = this.#readBoard();
    const isEarlier = board[BOARD.hunger] > resident - board[BOARD.resident];
    return this.#overMemory(board, isEarlier ? board[BOARD.hungriest] : undefined);
  }

  /** The worker ended by itself. */
  exited(cause: string, detail: string): Loss {
    return { ...this.#loss(this.#readBoard(), "exit", cause), ...detail && { detail } };
  }

  #overMemory(board: Float64Array, seat: number | undefined): Loss {
    const loss = this.#loss(board, "memory", `used more than ${this.#limits.memory} MB of memory`);
    return { ...loss, seat: seat ?? loss.seat };
  }

  #loss(board: Float64Array, kind: Loss["kind"], cause: string): Loss {
    return {
      round: board[BOARD.round],
      seat: board[BOARD.seat] ?? NOBODY,
      ...this.#recipe.stages && { stage: board[BOARD.stage] },
      step: board[BOARD.step] ?? 0,
      kind,
      cause,
    };
  }
}
