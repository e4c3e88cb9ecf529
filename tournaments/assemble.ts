import type { AnyAgent } from "../agents/agent.ts";
import { BUILT_IN_KITS } from "../agents/catalog.ts";
import type { Kit } from "../agents/kit.ts";
import type { Script } from "../agents/scripted/script.ts";
import type { TableSetup } from "../agents/table.ts";
import { InputError } from "../arenas/errors.ts";
import { limitsOf } from "./execution/limits.ts";
import type { AgentReference, ArenaReference, Recipe } from "./plan.ts";

/** Loads an arena's code. For a plug-in, call this only inside a sandbox. */
export async function kitOf(reference: ArenaReference): Promise<Kit> {
  if (reference.kind === "builtIn") return await BUILT_IN_KITS[reference.name]();
  return await (await import("./plugins/load.ts")).loadKit(reference);
}

/** Loads the code that a recipe names, ready for a `Table`. */
export async function assemble(recipe: Recipe): Promise<TableSetup> {
  const kit = await kitOf(recipe.arena);
  const lineups = recipe.lineups.map(async (lineup) => ({
    ...lineup,
    members: await Promise.all(lineup.members.map(async (member) => ({
      ...member,
      agent: await agentOf(member.agent, kit, recipe),
    }))),
  }));
  const { rules, seed } = recipe;
  return { arena: kit.arena, rules, seed, lineups: await Promise.all(lineups) };
}

async function agentOf(reference: AgentReference, kit: Kit, recipe: Recipe): Promise<AnyAgent> {
  if (reference.kind === "builtIn") {
    const agent = kit.agents.find(({ name }) => name === reference.name);
    if (!agent) throw new InputError(`${kit.arena.name} no longer has the agent ${reference.name}`);
    return agent;
  }
  if (reference.kind === "script") {
    const { scriptAgent } = await import("../agents/scripted/agent.ts");
    const verbs = reference.verbs &&
      await (await import("./plugins/load.ts")).loadVerbs(reference.verbs);
    return scriptAgent(reference.script as unknown as Script, kit, { verbs });
  }
  const { loadAgent } = await import("./plugins/load.ts");
  return await loadAgent(reference, limitsOf(recipe));
}
