// What a worker process and its parent say to each other.
import type { Place } from "../../arenas/errors.ts";
import type { Recipe } from "../plan.ts";
import { referencesIn } from "../plugins/references.ts";
import type { Fault } from "../results.ts";
import type { Batch, Job } from "./job.ts";

/** A fault that killed an earlier worker. The next plays up to `step`, and books it there. */
export interface Doom extends Omit<Fault, "side"> {
  readonly step: number;
}

/** A job, and how to play it. */
export interface Order {
  readonly job: Job;
  /** True to put every change of seat on the board, which is slower. */
  readonly announce: boolean;
  readonly doom?: Doom;
}

/** An error as plain data. It is the user's mistake if it has a `problem`. */
export type Failure =
  | { readonly problem: string; readonly place?: Place; readonly hint?: string }
  | { readonly message: string };

/** The answer to a job. */
export type Answer = { readonly batch: Batch } | { readonly failure: Failure };

/**
 * The board is a small file in which a worker writes what it is about to do. Unlike a message, the
 * write is complete before an agent can hang or exit. These are the places of its numbers.
 */
export const BOARD = {
  /** Changes with every write. */
  serial: 0,
  /** Seconds that may pass before the next write. */
  patience: 1,
  round: 2,
  stage: 3,
  seat: 4,
  /** How many changes of seat the round has had. */
  step: 5,
  /** The worker's resident bytes. */
  resident: 6,
  /** The seat whose code has added most to them, and how much. */
  hungriest: 7,
  hunger: 8,
  /** From here on, the process id of each seat's outside agent, or 0. */
  programs: 9,
} as const;

/** The file descriptor under which a worker inherits its board. */
export const BOARD_DESCRIPTOR = 4;

/** Built-in code is not timed unless the experiment asks, so that it never depends on a clock. */
export function isTimed(recipe: Recipe): boolean {
  return recipe.limits?.move !== undefined || usersCodeIn(recipe).length > 0;
}

/** The plug-ins and commands of a recipe. Rules hold none, and can be large. */
export function usersCodeIn({ arena, lineups }: Recipe): ReturnType<typeof referencesIn> {
  return referencesIn([arena, lineups.map(({ members }) => members.map(({ agent }) => agent))]);
}

/** False if a command lists no files, so that nothing says whether its program has changed. */
export function isHashed(recipe: Recipe): boolean {
  return usersCodeIn(recipe).every(({ files }) => Object.keys(files.hashes).length > 0);
}

/** True if some seat is played by a program in another language. */
export function hasCommand(recipe: Recipe): boolean {
  return usersCodeIn(recipe).some(({ kind }) => kind === "command");
}
