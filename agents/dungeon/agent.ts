import type { JsonObject } from "../../arenas/json.ts";
import type { DungeonView } from "../../arenas/dungeon/view.ts";
import type { Agent, Player } from "../agent.ts";

export type DungeonAgent<Options = JsonObject> = Agent<DungeonView, Options>;
export type DungeonPlayer = Player<DungeonView>;

/** The `reset` of a player with no memory: it lets the table keep the player between rounds. */
export function nothingToForget(): void {}
