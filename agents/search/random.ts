import { type Agent, defineAgent } from "../agent.ts";

/** The baseline of every arena that has no `random` of its own. */
export const randomAgent: Agent = defineAgent({
  name: "random",
  description: "picks evenly among the legal actions",
  create: ({ random }) => ({ act: (view) => random.pick(view.legal), reset(): void {} }),
});
