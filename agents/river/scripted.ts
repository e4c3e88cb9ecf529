import { OVER } from "../../arenas/game.ts";
import { describeCrossing, GIVE_UP } from "../../arenas/river/position.ts";
import type { RiverView } from "../../arenas/river/river.ts";
import { type Agent, defineAgent } from "../agent.ts";

/** `"classic"`, or a user's crossings as actions. */
type Options = { readonly crossings: string | readonly number[] };

/** The well-known solution for three pairs and a boat for two. */
const CLASSIC: readonly number[] = [2, 1, 2, 1, 20, 11, 20, 1, 2, 1, 2];

function listOf({ crossings }: Options): readonly number[] {
  return typeof crossings === "string" ? CLASSIC : crossings;
}

/** Makes the crossings of a list, and gives up when it ends or asks for what cannot be done. */
export const scripted: Agent<RiverView, Options> = defineAgent<RiverView, Options>({
  name: "scripted",
  description: "follows a written list of crossings",
  arena: "river",
  options: {
    crossings: {
      type: "file",
      description: "the priests and devils in each crossing, as YAML, JSON or a spreadsheet",
      default: "classic",
      builtIn: ["classic"],
      read: async (source) => (await import("./crossings_file.ts")).readCrossings(source),
    },
  },
  create({ options }) {
    const list = listOf(options);
    return {
      act: ({ legal, crossings }) => legal.includes(list[crossings]) ? list[crossings] : GIVE_UP,
      reset(): void {},
    };
  },
  inspect({ options }, game) {
    const trial = game.copy();
    for (const [index, crossing] of listOf(options).entries()) {
      if (trial.advance() === OVER) return undefined;
      if (!trial.view(0).legal.includes(crossing)) {
        return `Crossing ${index + 1} of the script, ${
          describeCrossing(crossing)
        }, cannot be made, so it gives up there.`;
      }
      trial.play(crossing);
    }
    return trial.advance() === OVER
      ? undefined
      : "The script ends before everyone is across, so it gives up there.";
  },
});
