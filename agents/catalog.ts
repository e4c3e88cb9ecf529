import type { Kit } from "./kit.ts";
import { mcts } from "./search/mcts.ts";
import { randomAgent } from "./search/random.ts";

/** Adds the agents that play any arena, except where the kit has its own of the same name. */
export function withGeneralAgents(kit: Kit): Kit {
  const taken = new Set(kit.agents.map((agent) => agent.name));
  const general = [randomAgent, mcts].filter((agent) => !taken.has(agent.name));
  return { ...kit, agents: [...kit.agents, ...general] };
}

/** The built-in arenas. Each loads on demand, so that a worker pays only for the one it plays. */
export const BUILT_IN_KITS: Readonly<Record<string, () => Promise<Kit>>> = {
  dungeon: async () => withGeneralAgents((await import("./dungeon/kit.ts")).dungeonKit),
  field: async () => withGeneralAgents((await import("./field/kit.ts")).fieldKit),
  cards: async () => withGeneralAgents((await import("./cards/kit.ts")).cardsKit),
  river: async () => withGeneralAgents((await import("./river/kit.ts")).riverKit),
};

/** The arena that is played when the user names none. */
export const DEFAULT_ARENA = "dungeon";
