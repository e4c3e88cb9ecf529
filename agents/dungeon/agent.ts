import type { JsonObject } from "../../arenas/json.ts";
import type { DungeonView } from "../../arenas/dungeon/view.ts";
import type { Agent, Player } from "../agent.ts";

export type DungeonAgent<Options = JsonObject> = Agent<DungeonView, Options>;
export type DungeonPlayer = Player<DungeonView>;
