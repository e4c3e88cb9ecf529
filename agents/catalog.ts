import type { Kit } from "./kit.ts";

/** The built-in arenas. Each loads on demand, so that a worker pays only for the one it plays. */
export const BUILT_IN_KITS: Readonly<Record<string, () => Promise<Kit>>> = {
  dungeon: async () => (await import("./dungeon/kit.ts")).dungeonKit,
};

/** The arena that is played when the user names none. */
export const DEFAULT_ARENA = "dungeon";
