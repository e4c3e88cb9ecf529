/** How much work was done, and in how long. */
export interface Timing {
  readonly count: number;
  readonly seconds: number;
  /** Anything else worth a column, such as a win rate or the peak memory. */
  readonly note?: string;
}

/** What `skirmish` did, as one command. */
export interface CommandRun {
  readonly stdout: string;
  /** The greater of the wall time and all its processes' CPU time, for one worker; else the first. */
  readonly seconds: number;
  /** The most memory that any one of its processes held. */
  readonly megabytes: number;
}

/** A scratch folder of the row's own, and the ways to time things in it. */
export interface Bench {
  readonly folder: string;
  /** Writes a file there, as JSON unless it is a string, and returns its path. */
  write(name: string, content: unknown): string;
  /** Runs `skirmish` there, start-up included, and throws if it exits with more than 1. */
  skirmish(args: readonly string[], input?: string): Promise<CommandRun>;
  /** Warms `work` up, then repeats it for about a second. Each call returns how much it did. */
  repeat(work: () => number | Promise<number>): Promise<Timing>;
}

/** One line of the table. Each runs alone, in a fresh process. A file in `rows/` exports `rows`. */
export interface Row {
  readonly feature: string;
  readonly via: "command" | "library" | "plug-in" | "script" | "outside agent" | "page";
  /** What it is given, such as "keep, 2M rounds". */
  readonly input: string;
  /** What `count` counts, such as "rounds". Left out, the row shows its time instead of a rate. */
  readonly unit?: string;
  /** The peer's rate, or the target's, on a machine where the yardstick reads 25M. */
  readonly baseline?: { readonly name: string; readonly rate: number };
  /** True if it needs the reference maps or Chromium. It is left out without them. */
  readonly skip?: boolean;
  measure(bench: Bench): Promise<Timing>;
}
