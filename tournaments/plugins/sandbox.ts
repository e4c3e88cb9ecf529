import type { AnyAgent } from "../../agents/agent.ts";
import type { Kit } from "../../agents/kit.ts";
import type { VerbDeclaration } from "../../agents/scripted/verb.ts";
import { DEFAULT_LIMITS, limitsOf } from "../execution/limits.ts";
import type { Recipe } from "../plan.ts";
import { shortPath } from "../read_source.ts";
import { checkDeclarations } from "./declarations.ts";
import { type Grants, sandboxFlags } from "./grants.ts";
import { GuestProcess } from "./guest_process.ts";
import { entryOf, partOf, type Plugin } from "./load.ts";
import { standInOf } from "./outline.ts";
import { type PluginReference, referencesIn } from "./references.ts";

const ERRANDS = import.meta.resolve("./errands.ts");

/**
 * Runs plug-ins' code on the main process's behalf, in a child with the permissions of a worker.
 * Its agents, kits and verbs are stand-ins: their declarations are real, and each of their functions
 * is an asynchronous call into the child, which suits those that take and give plain data.
 */
export class Sandbox implements AsyncDisposable {
  /** The files that the guest may read. It is replaced when another is needed. */
  readonly #admitted = new Map<string, PluginReference>();
  readonly #described = new Map<string, Promise<Plugin>>();
  readonly #started = new Set<string>();
  #guest?: GuestProcess;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly grants: Grants = {}) {}

  /** Whatever a plug-in holds. */
  describe(reference: PluginReference): Promise<Plugin> {
    const key = JSON.stringify(reference);
    if (!this.#described.has(key)) this.#described.set(key, this.#describe(reference));
    return this.#described.get(key)!;
  }

  async agent(reference: PluginReference): Promise<AnyAgent> {
    return partOf(await this.describe(reference), "agent", reference);
  }

  async kit(reference: PluginReference): Promise<Kit> {
    return partOf(await this.describe(reference), "kit", reference);
  }

  async verbs(reference: PluginReference): Promise<readonly VerbDeclaration[]> {
    return partOf(await this.describe(reference), "verbs", reference);
  }

  /**
   * Calls an export of one of the project's modules. Its first argument refers to the plug-ins that
   * it may load. Any failure becomes an `InputError`.
   */
  call(module: string, name: string, ...args: unknown[]): Promise<unknown> {
    const result = this.#queue.then(async () => {
      const guest = await this.#guestFor(args[0]);
      return await guest.ask({ module, name, args }, DEFAULT_LIMITS.start);
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Throws an `InputError` if one of a recipe's commands cannot start. Each is tried once. */
  async start(recipe: Recipe): Promise<void> {
    for (const reference of referencesIn(recipe.lineups)) {
      const key = JSON.stringify(reference);
      if (reference.kind !== "command" || this.#started.has(key)) continue;
      this.#started.add(key);
      await using guest = new GuestProcess(sandboxFlags([recipe], this.grants));
      const request = { module: ERRANDS, name: "tryCommand", args: [recipe, reference] };
      // The trial launches the program up to three times, and keeps its own time.
      await guest.ask(request, 4 * limitsOf(recipe).start + DEFAULT_LIMITS.start);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#guest?.[Symbol.asyncDispose]();
  }

  async #describe(reference: PluginReference): Promise<Plugin> {
    const outline = await this.call(ERRANDS, "describe", reference);
    const standIn = standInOf(
      outline,
      (...call) => this.call(ERRANDS, "invoke", reference, ...call),
    );
    return checkDeclarations(standIn, shortPath(entryOf(reference)));
  }

  async #guestFor(subject: unknown): Promise<GuestProcess> {
    const before = this.#admitted.size;
    for (const { files } of referencesIn(subject)) {
      // This guest starts no program, so a command's files are all that it needs of one.
      this.#admitted.set(JSON.stringify(files), { kind: "plugin", entry: "", files, packages: [] });
    }
    if (this.#guest?.alive && this.#admitted.size === before) return this.#guest;
    await this.#guest?.[Symbol.asyncDispose]();
    return this.#guest = new GuestProcess(sandboxFlags([...this.#admitted.values()], this.grants));
  }
}
