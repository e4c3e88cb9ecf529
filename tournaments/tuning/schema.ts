import { z } from "zod";

/** The `tune` block of an experiment. */
export const tuneSchema = z.strictObject({
  metric: z.string().optional()
    .describe("The metric that the targets are for. By default, the one that ranks the player."),
  rules: z.array(z.string()).min(1).optional()
    .describe("The numeric rules or agent options to fit, named as in `vary`."),
  targets: z.record(z.string(), z.number()).optional()
    .describe("The wanted value of the metric, by level."),
  target: z.number().optional()
    .describe("The wanted value for a game without levels, or for a whole campaign."),
  observed: z.union([z.string(), z.record(z.string(), z.number())]).optional()
    .describe("What real players did, by level or as a spreadsheet. Fits the player's traits."),
  tolerance: z.number().positive().optional()
    .describe("How far a level may be from its target: 0.02 for a rate, else 2% of the largest."),
  bounds: z.record(z.string(), z.tuple([z.number(), z.number()])).optional()
    .describe("The lowest and highest value to try, for any of the fitted rules."),
  entrant: z.string().optional()
    .describe("In a round robin, whose results the target is for. By default, the first entrant."),
  saveAs: z.string().min(1).optional()
    .describe("The name of the calibrated player. By default, `calibrated`."),
});

/** The `tune` block of an experiment, once checked. */
export type TuneBlock = z.infer<typeof tuneSchema>;
