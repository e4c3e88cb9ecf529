import type { AnyAgent } from "../../agents/agent.ts";
import { BUILT_IN_KITS } from "../../agents/catalog.ts";
import type { Kit } from "../../agents/kit.ts";
import type { Side } from "../../arenas/arena.ts";
import { lookUp } from "../../arenas/files/values.ts";
import type { JsonObject } from "../../arenas/json.ts";
import type { Settings } from "../../arenas/settings.ts";
import type { ArenaReference, Recipe } from "../plan.ts";
import type { Grants } from "../plugins/grants.ts";
import { type PluginReference, referencesIn } from "../plugins/references.ts";
import type { Sandbox } from "../plugins/sandbox.ts";
import { Files, isPath } from "./files.ts";
import type { Spot } from "./spot.ts";
import * as survey from "./survey.ts";

/** One of an experiment's lists of entrants: a side's, or a round robin's, which fills both. */
export interface List {
  readonly name: string;
  readonly side: Side;
}

/** The arena of an experiment, its files, and the sandbox in which any plug-in's code runs. */
export class Venue implements AsyncDisposable {
  readonly files: Files = new Files();
  /** A plug-in's kit is a stand-in, which has only the declarations. */
  kit!: Kit;
  reference!: ArenaReference;
  #sandbox?: Promise<Sandbox>;

  constructor(readonly grants: Grants) {}

  /** Finds the arena that is named at `spot`. */
  async enter(name: string, spot: Spot): Promise<void> {
    if (Object.hasOwn(BUILT_IN_KITS, name) || !isPath(name, spot)) {
      this.kit = await lookUp(BUILT_IN_KITS, name, "arena", spot.place)();
      this.reference = { kind: "builtIn", name };
    } else {
      this.reference = await this.locatePlugin(name, spot);
      this.kit = await (await this.sandbox()).kit(this.reference);
    }
  }

  get lists(): List[] {
    const { roundRobin, sides } = this.kit.arena;
    if (roundRobin) return [{ name: roundRobin, side: sides[0] }];
    return sides.map((side) => ({ name: side.name, side }));
  }

  /** Hashes the module that is named at `spot`, with the absolute `files` that it reads. */
  async locatePlugin(written: string, spot: Spot, files?: string[]): Promise<PluginReference> {
    const { locatePlugin } = await import("../plugins/locate.ts");
    return await locatePlugin(this.files.locate(written, spot), { files, place: spot.place });
  }

  sandbox(): Promise<Sandbox> {
    return this.#sandbox ??= import("../plugins/sandbox.ts")
      .then(({ Sandbox }) => new Sandbox(this.grants));
  }

  survey(recipe: Recipe, inspectors: readonly (readonly AnyAgent[])[]): Promise<survey.Survey> {
    return holdsPlugin(recipe)
      ? this.#inSandbox("surveyRecipe", recipe)
      : survey.surveyRecipe(recipe, inspectors);
  }

  substitutions(recipe: Recipe): Promise<survey.Substitution[]> {
    return holdsPlugin(recipe)
      ? this.#inSandbox("substitutionsOf", recipe)
      : survey.substitutionsOf(recipe);
  }

  moreRules(rules: JsonObject): Promise<Settings> {
    return this.reference.kind === "plugin"
      ? this.#inSandbox("moreRulesOf", this.reference, rules)
      : survey.moreRulesOf(this.reference, rules);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await (await this.#sandbox)?.[Symbol.asyncDispose]();
  }

  async #inSandbox<Result>(name: keyof typeof survey, ...args: unknown[]): Promise<Result> {
    const sandbox = await this.sandbox();
    return await sandbox.call(import.meta.resolve("./survey.ts"), name, ...args) as Result;
  }
}

function holdsPlugin({ arena, lineups }: Recipe): boolean {
  return referencesIn([arena, lineups.map(({ members }) => members.map(({ agent }) => agent))])
    .length > 0;
}
