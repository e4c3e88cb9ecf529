import type { Settings } from "../settings.ts";
import { MAX_BOAT } from "./position.ts";

export type RiverRules = {
  readonly pairs: number;
  readonly boat: number;
  readonly moveLimit: number;
  readonly walkSpeed: number;
  readonly boatSpeed: number;
};

export const RIVER_RULES: Settings<RiverRules> = {
  pairs: {
    type: "number",
    description: "priests, and as many devils",
    default: 3,
    min: 1,
    max: 100,
    integer: true,
    search: [1, 8],
  },
  boat: {
    type: "number",
    description: "the passengers that the boat holds",
    default: 2,
    min: 1,
    max: MAX_BOAT,
    integer: true,
    search: [2, 6],
  },
  moveLimit: {
    type: "number",
    description: "crossings before the round times out",
    default: 200,
    min: 1,
    max: 100_000,
    integer: true,
    search: [5, 200],
  },
  walkSpeed: {
    type: "number",
    description: "how fast a passenger boards and lands",
    default: 8,
    min: 0.1,
    max: 1000,
    unit: "paces/s",
    search: [1, 20],
  },
  boatSpeed: {
    type: "number",
    description: "how fast the boat crosses its 6 paces",
    default: 5,
    min: 0.1,
    max: 1000,
    unit: "paces/s",
    search: [1, 20],
  },
};
