// Hot code copies these to constants of its own: V8 folds those, but loads and checks an import.

/** Events closer than this, in seconds, happen at one instant. */
export const INSTANT = 1e-9;

/** Places closer than this, in cells, are the same, so that rounding never decides a tie. */
export const HAIR = 1e-7;
