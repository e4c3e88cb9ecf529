/** Times this close, in seconds, are one instant. It absorbs the rounding of summed ticks. */
export const INSTANT = 1e-9;

/** The time that actions see. Whoever updates them moves it on, and stops it to pause them. */
export interface Clock {
  /** Seconds, at the start of the update at hand. */
  readonly time: number;
}

/**
 * Something that is done over several updates. An update is one turn: a tick, or a decision.
 * An action is built once and started many times, so running it allocates nothing.
 */
export interface Action {
  /** Begins afresh. The first `update` follows in the same turn. */
  start(): void;
  /**
   * Uses this turn and returns false, or returns true to report that it has finished. Finishing
   * uses no turn, so that whatever comes next gets this one.
   */
  update(): boolean;
  /** A time on its clock before which updates would do nothing, so that they may be left out. */
  quietUntil?(): number | undefined;
  /** For replays, if it is made of actions: calls `visit` with each child that is running. */
  visitRunning?(visit: (child: Action) => void): void;
  /** For replays: the point that it is heading for, in board units. */
  aim?(): readonly [x: number, y: number] | undefined;
}

/** Finishes at once. */
export const NOTHING: Action = { start: (): void => {}, update: (): boolean => true };
