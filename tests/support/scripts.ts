import { readScript } from "../../agents/scripted/read.ts";

/** The agent of a script, given as YAML text or as data. */
export async function agentFrom(kit, script, options) {
  const text = typeof script === "string" ? script : JSON.stringify(script);
  return (await readScript({ name: "test.yaml", text }, kit, options)).agent;
}

/** An agent that answers with `act(view)`. */
export function playing(act, body) {
  return { name: "tester", body, create: () => ({ act }) };
}

/** `agent`, which also calls `watch(view, action, note)` after each of its decisions. */
export function watched(agent, watch) {
  return {
    ...agent,
    create(context) {
      const player = agent.create(context);
      return {
        act(view) {
          const action = player.act(view);
          watch(view, action, player.note?.(view));
          return action;
        },
      };
    },
  };
}

/** The lineups of one hero and a team. Each is an agent, or `{ agent, options }`. */
export function lineupsOf(hero, ...monsters) {
  const entryOf = (each) => each.agent ? each : { agent: each };
  return [{ members: [entryOf(hero)] }, { members: monsters.map(entryOf) }];
}
