// Hot code copies these to constants of its own: V8 folds those, but loads and checks an import.

export { INSTANT } from "../actions/action.ts";

/** Places closer than this, in cells, are the same, so that rounding never decides a tie. */
export const HAIR = 1e-7;
