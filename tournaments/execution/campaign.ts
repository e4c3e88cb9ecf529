import type { Metric } from "../../arenas/arena.ts";

/**
 * The columns that a campaign adds after the arena's own metrics. Stage `k`, counted from 1, was
 * reached if `stagesPassed >= k - 1`, and passed if `stagesPassed >= k`.
 */
export function campaignMetrics(): Record<string, Metric> {
  return {
    stagesPassed: {
      kind: "count",
      label: "stages passed",
      description: "How many stages of the campaign were passed.",
    },
  };
}
