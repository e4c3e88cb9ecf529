import { join } from "node:path";
import { dungeonKit } from "../../agents/dungeon/kit.ts";
import { Table } from "../../agents/table.ts";
import { readMap } from "../../arenas/dungeon/map_file.ts";
import { reference } from "./needs.ts";

function entryOf(agent) {
  return {
    agent: typeof agent === "string" ? dungeonKit.agents.find((a) => a.name === agent) : agent,
  };
}

/** A table for a hero against "classic" or a list of monsters, each a name or an agent. */
export function dungeonTable(hero, monsters, rules = {}, seed = 1) {
  const team = monsters === "classic"
    ? { byNumber: true, members: dungeonKit.teams[0].members.map(entryOf) }
    : { members: monsters.map(entryOf) };
  const lineups = [{ members: [entryOf(hero)] }, team];
  return new Table({ arena: dungeonKit.arena, rules, seed, lineups });
}

/** Plays a round, and returns its metrics by name. */
export function playRound(table, round = 0, options = undefined) {
  table.play(round, options);
  return metricsOf(table.game);
}

export function metricsOf(game) {
  const names = Object.keys(dungeonKit.arena.metrics);
  const values = new Float64Array(names.length);
  game.measure(values);
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}

/** A map from rows of DungeonEater symbols, written without commas. */
export function mapOf(...rows) {
  const lines = [`${rows[0].length},${rows.length}`, ...rows.map((row) => [...row].join(","))];
  return readMap({ name: "map.csv", text: lines.join("\n") });
}

export function referenceMap(name) {
  return readMap({ name, text: Deno.readTextFileSync(join(reference, "maps", name)) });
}
