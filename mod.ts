/**
 * Skirmish plays agents against each other over thousands of seeded rounds, and says which is
 * stronger, how hard each level is, and how sure that is.
 *
 * @module
 */

// Writing an agent
export { defineAgent } from "./agents/agent.ts";
export type { ActionOf, Agent, AgentContext, Player, Seating } from "./agents/agent.ts";
export { Random } from "./arenas/random.ts";
export type { Setting, Settings, Source } from "./arenas/settings.ts";

// Writing an arena
export { defineArena } from "./arenas/arena.ts";
export type { Arena, Body, Lineup, Member, Metric, Side } from "./arenas/arena.ts";
export { IllegalAction, InputError } from "./arenas/errors.ts";
export { OVER } from "./arenas/game.ts";
export type { Carried, Game, Seat, View } from "./arenas/game.ts";
export type { Json, JsonObject } from "./arenas/json.ts";
export type { Figure, Look, Note, Recorder, Tone } from "./arenas/recorder.ts";

// Playing single rounds
export { Table } from "./agents/table.ts";
export type { Entry, TableSetup } from "./agents/table.ts";
