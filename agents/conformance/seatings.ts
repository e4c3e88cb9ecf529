import type { AnyAgent } from "../agent.ts";
import type { AnyArena, Kit } from "../kit.ts";
import type { Entry, TableSetup } from "../table.ts";

function playsFor(agent: AnyAgent, arena: AnyArena, side: number): boolean {
  return [undefined, arena.name].includes(agent.arena) &&
    [undefined, arena.sides[side].name, arena.roundRobin].includes(agent.side);
}

/** A table for each side that an agent may play for, against the kit's first agent for the other. */
export function seatingsOf({ arena, agents }: Kit, entry: Entry): TableSetup[] {
  const sides = [...arena.sides.keys()];
  const opponentFor = (side: number): Entry => ({
    agent: agents.find((agent) => playsFor(agent, arena, side)) ?? entry.agent,
  });
  return sides.filter((own) => playsFor(entry.agent, arena, own)).map((own) => ({
    arena,
    lineups: sides.map((side) => ({ members: [side === own ? entry : opponentFor(side)] })),
  }));
}
