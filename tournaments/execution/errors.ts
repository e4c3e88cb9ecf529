import { InputError } from "../../arenas/errors.ts";
import type { Failure } from "./protocol.ts";

/** A run that failed for a reason other than bad input. The command prints it and exits 1. */
export class RunError extends Error {
  override readonly name = "RunError";
}

/** An error, fit to be sent to another process. */
export function failureOf(error: unknown): Failure {
  if (error instanceof InputError) {
    return { problem: error.problem, place: error.place, hint: error.hint };
  }
  if (error instanceof RunError) return { message: error.message };
  return { message: error instanceof Error ? error.stack ?? error.message : Deno.inspect(error) };
}

/** The error that another process had. */
export function errorOf(failure: Failure): InputError | RunError {
  return "problem" in failure
    ? new InputError(failure.problem, failure)
    : new RunError(failure.message);
}
