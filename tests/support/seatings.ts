function playsFor(agent, arena, side) {
  return [undefined, arena.name].includes(agent.arena) &&
    [undefined, arena.sides[side].name, arena.roundRobin].includes(agent.side);
}

/** A table's setup for each side that an entry may play, against the kit's first agent for the other. */
export function seatingsOf({ arena, agents }, entry) {
  const sides = [...arena.sides.keys()];
  const opponentFor = (side) => ({ agent: agents.find((agent) => playsFor(agent, arena, side)) });
  return sides.filter((own) => playsFor(entry.agent, arena, own)).map((own) => ({
    arena,
    lineups: sides.map((side) => ({ members: [side === own ? entry : opponentFor(side)] })),
  }));
}
