// What a `Sandbox` has its guest do. These run plug-ins' code, and take and give plain data.
import type { AnyAgent } from "../../agents/agent.ts";
import { Table } from "../../agents/table.ts";
import { InputError } from "../../arenas/errors.ts";
import { OVER } from "../../arenas/game.ts";
import { assemble } from "../assemble.ts";
import { limitsOf } from "../execution/limits.ts";
import type { Recipe } from "../plan.ts";
import { loadPlugin } from "./load.ts";
import { outlineOf, type Route } from "./outline.ts";
import type { CommandReference, PluginReference } from "./references.ts";

/** A seat that is not asked within this many decisions is tried by the run itself. */
const DECISIONS_TO_WAIT = 10_000;

/** A plug-in's declarations, with a marker in place of each function. */
export async function describe(reference: PluginReference): Promise<unknown> {
  return outlineOf(await loadPlugin(reference));
}

/** Calls the function of a plug-in that a marker stands for. */
export async function invoke(
  reference: PluginReference,
  route: Route,
  args: unknown[],
): Promise<unknown> {
  const plugin = await loadPlugin(reference);
  const owner = route.slice(0, -1).reduce((value, key) => Reflect.get(value, key), plugin);
  return await Reflect.get(owner, route.at(-1)!).apply(owner, args);
}

/** Throws an `InputError` if this command of a recipe cannot start. */
export async function tryCommand(recipe: Recipe, reference: CommandReference): Promise<void> {
  const { actMessage, startMessage } = await import("../outside/protocol.ts");
  const { startingFault } = await import("../outside/trial.ts");
  const setup = await assemble(recipe);
  const lineups = setup.lineups.map((lineup) => ({
    ...lineup,
    members: lineup.members.map((entry) => ({ ...entry, agent: withoutMind(entry.agent) })),
  }));
  const table = new Table({ ...setup, lineups });
  const { game } = table;
  table.start(0);
  for (
    let count = 0, seat;
    count < DECISIONS_TO_WAIT && (seat = game.advance()) !== OVER;
    count++
  ) {
    const { side, member } = game.seats[seat];
    const view = game.view(seat);
    if (JSON.stringify(recipe.lineups[side].members[member].agent) !== JSON.stringify(reference)) {
      game.play(table.contexts[seat].random.pick(view.legal));
      continue;
    }
    const opening = startMessage(table.contexts[seat]) + actMessage(view);
    const fault = await startingFault(reference, opening, limitsOf(recipe));
    if (!fault) return;
    throw new InputError(`${JSON.stringify(reference.name)} cannot start: it ${fault.message}`, {
      hint: fault.stderr.replaceAll("\n", "\n  "),
    });
  }
}

function withoutMind({ name, options, body }: AnyAgent): AnyAgent {
  return { name, options, body, create: () => ({ act: () => undefined }) };
}
