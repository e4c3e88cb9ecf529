/** A place in a user's file. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

/** A user's mistake, as opposed to a programmer's. The command prints it and exits 2. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The cause alone, without the place or the hint. */
  readonly problem: string;
  readonly place?: Place;
  /** What to do about it. */
  readonly hint?: string;

  constructor(problem: string, { place, hint }: { place?: Place; hint?: string } = {}) {
    const where = place && [place.file, place.line, place.column].filter(Boolean).join(":");
    super(`${where ? `${where}: ` : ""}${problem}${hint ? `\n  ${hint}` : ""}`);
    this.problem = problem;
    this.place = place;
    this.hint = hint;
  }
}

/** Thrown by `Game.play` for an action that the rules do not allow. It is the seat's fault. */
export class IllegalAction extends Error {
  override readonly name = "IllegalAction";

  /** `key` says what the actions stand for, where that is not plain. */
  constructor(action: unknown, legal: readonly unknown[], key?: string) {
    const show = (value: unknown): string => Deno.inspect(value, { breakLength: Infinity });
    super(
      `answered ${show(action)}, where the legal actions were ${show(legal)}` +
        (key ? ` (${key})` : ""),
    );
  }
}
