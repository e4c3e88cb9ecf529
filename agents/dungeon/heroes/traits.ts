import type { Settings } from "../../../arenas/settings.ts";

/** What sets one simulated player apart from another. */
export type Traits = {
  readonly reaction: number;
  readonly slips: number;
  readonly sight: number;
  readonly foresight: number;
  readonly patience: number;
};

/** The traits as options, with one hero's values as their defaults. */
export function traitOptions(traits: Traits): Settings<Traits> {
  return {
    reaction: {
      type: "number",
      default: traits.reaction,
      min: 0,
      max: 60,
      unit: "s",
      search: [0, 2],
      description: "the mean time that he runs along a corridor before he looks again",
    },
    slips: {
      type: "number",
      default: traits.slips,
      min: 0,
      max: 1,
      search: [0, 0.4],
      description: "the chance that he takes a junction at random",
    },
    sight: {
      type: "number",
      default: traits.sight,
      min: 0,
      max: 20,
      unit: "cells",
      search: [2, 16],
      description: "how far he sees monsters, across plus down",
    },
    foresight: {
      type: "number",
      default: traits.foresight,
      min: 1,
      max: 20,
      integer: true,
      unit: "cells",
      search: [1, 14],
      description: "how far ahead he plans an escape",
    },
    patience: {
      type: "number",
      default: traits.patience,
      min: 0.1,
      max: 1000,
      unit: "s",
      search: [1, 20],
      description: "the time without a gem after which he plans one cell less",
    },
  };
}
