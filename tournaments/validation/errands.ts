// The conformance suite as a sandboxed process runs it, on plain data.
import type { Breach } from "../../agents/conformance/breach.ts";
import {
  checkConformance,
  type ConformanceOptions,
  transcribe,
} from "../../agents/conformance/mod.ts";
import type { Transcript } from "../../agents/conformance/transcript.ts";
import { assemble } from "../assemble.ts";
import type { Recipe } from "../plan.ts";

/** Plays some rounds of a recipe. If they cannot be played, `checkRecipe` will say why. */
export async function transcribeRecipe(recipe: Recipe, rounds: number[]): Promise<Transcript[]> {
  return await transcribe(await assemble(recipe), rounds).catch(() => []);
}

/** Runs the conformance suite on a recipe. */
export async function checkRecipe(recipe: Recipe, options: ConformanceOptions): Promise<Breach[]> {
  return await checkConformance(await assemble(recipe), options);
}
