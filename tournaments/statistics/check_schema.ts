import { z } from "zod";

const value = z.union([z.string(), z.number(), z.boolean(), z.array(z.number())]);

const expectationSchema = z.strictObject({
  name: z.string().optional().describe("What the output calls it"),
  metric: z.string().optional().describe("What is measured; by default, what standings rank by"),
  where: z.record(z.string(), value).optional()
    .describe("The entrants and varied values that it is about; the rest are pooled"),
  each: z.union([z.string(), z.array(z.string())]).optional()
    .describe("Sides or varied rules that are checked one value at a time instead of pooled"),
  min: z.number().optional().describe("The least that the mean may be"),
  max: z.number().optional().describe("The most that the mean may be"),
  harder: z.string().optional()
    .describe("A varied rule, such as level: each value is harder for the player than the last"),
  entrant: z.string().optional().describe("The entrant that has to be the better one"),
  above: z.string().optional().describe("The entrant that has to be the worse one"),
  better: z.enum(["higher", "lower"]).optional()
    .describe("For `harder` and `above` with a metric that the side is not ranked by"),
  by: z.number().min(0).optional().describe("The least gap that `harder` or `above` has to show"),
});

/** An experiment's `check`: what `skirmish check` expects of the balance. */
export const checkSchema = z.array(expectationSchema).min(1);

/** One entry of `check`: a range (`min`, `max`), `harder`, or `entrant` with `above`. */
export type Expectation = z.infer<typeof expectationSchema>;
