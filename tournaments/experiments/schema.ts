import { z } from "zod";
import type { JsonObject } from "../../arenas/json.ts";
import { checkSchema } from "../statistics/check_schema.ts";
import { tuneSchema } from "../tuning/schema.ts";

/** The most rounds of one matchup. */
export const MAX_ROUNDS = 2_000_000_000;
/** The most characters in an entrant's name. */
export const MAX_NAME_LENGTH = 200;
/** The most stages in an experiment. */
export const MAX_STAGES = 250;

/** Values by name. Which names there are, and what each takes, the arena or the agent declares. */
const values = z.record(z.string(), z.unknown()) as z.ZodType<JsonObject>;
const text = z.string().min(1);

const agentName = text.describe(
  "A built-in agent or team, a plug-in's or script's path, or several of these joined by +.",
);

const memberShape = {
  name: text.max(MAX_NAME_LENGTH).optional().describe("What the standings call it."),
  agent: agentName.optional(),
  command: z.array(z.union([z.string(), z.number()])).min(1).optional()
    .describe("A program and its arguments. It runs only with --allow-exec."),
  directory: text.optional().describe("Where the command runs. By default, beside this file."),
  files: z.array(text).optional()
    .describe("The files that a command or a plug-in reads. An edit to one plays it afresh."),
  options: values.optional().describe("The agent's options; in a team, those of its members."),
};

/** An entrant in its long form. Any further key is equipment, such as a deck. */
export const entrantSchema = z.looseObject({
  ...memberShape,
  team: z.array(z.union([agentName, z.strictObject(memberShape)])).min(1).optional()
    .describe("Agents that are dealt to the side's seats in turn."),
  weight: z.number().positive().optional().describe("Its share of a mixed audience."),
});

const rankingSchema = z.strictObject({
  metric: text.describe('One of the arena\'s metrics, or "payoff".'),
  better: z.enum(["higher", "lower"]),
});

const stageSchema = z.strictObject({
  map: text.optional().describe("The stage's map."),
  rules: values.optional().describe("Rules for this stage alone."),
  target: z.number().optional().describe("The value that `tune` aims for on this stage."),
});

/** The form of an experiment. Names of agents, rules and metrics are checked against the arena. */
export const experimentSchema = z.strictObject({
  $schema: z.string().optional(),
  arena: text.optional().describe("A built-in arena, or a plug-in's path. By default, dungeon."),
  seed: z.int().min(0).optional().describe("The seed of all luck. By default, 1."),
  rounds: z.int().min(1).max(MAX_ROUNDS).optional()
    .describe("Rounds for each matchup. By default, 1000."),
  entrants: z.record(
    z.string(),
    z.union([agentName, z.array(z.union([agentName, entrantSchema])).min(1), entrantSchema]),
  ).optional().describe("Who plays, by side. Every combination of sides is played."),
  rules: values.optional().describe("Rules, or agents' options, that are fixed."),
  vary: z.record(z.string(), z.array(z.unknown()).min(1)).optional()
    .describe("Values for any rule or agent's option. Every combination is played."),
  stages: z.array(stageSchema).min(1).max(MAX_STAGES).optional()
    .describe("Level 1, level 2 and on, each with its own map and rules."),
  campaign: z.boolean().optional().describe("True to play the stages in a row, as one game."),
  variants: z.union([z.boolean(), z.array(text)]).optional()
    .describe("Plays the arena's variant matchups, for all entrants or among those listed."),
  rank: z.union([rankingSchema, z.record(z.string(), rankingSchema)]).optional()
    .describe("How the standings are ordered: one ranking, or one for each side."),
  limits: z.strictObject({
    start: z.number().positive().max(86_400).optional().describe("Seconds to start up."),
    move: z.number().positive().max(86_400).optional().describe("Seconds for one decision."),
    memory: z.int().min(128).optional().describe("Megabytes for a process."),
    faults: z.int().min(1).max(1000).optional().describe("Faults that withdraw an entrant."),
  }).optional().describe("What an agent may use before it has a fault."),
  tune: tuneSchema.optional().describe("What `skirmish tune` fits, and to what."),
  check: checkSchema.optional().describe("What `skirmish check` expects."),
});

/** An experiment whose form has been checked. */
export type ExperimentFile = z.infer<typeof experimentSchema>;

/** An entrant, or a member of a team, in its long form. */
export type EntrantBlock = z.infer<typeof entrantSchema>;
