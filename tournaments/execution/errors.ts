/** A run that failed for a reason other than bad input. The command prints it and exits 1. */
export class RunError extends Error {
  override readonly name = "RunError";
}
