import type { Dimension, Figures, Summary, Where } from "./summary.ts";

/** The same text for any two choices that pick the same matchups. */
export function keyOf(dimensions: readonly Dimension[], where: Where): string {
  return dimensions.map(({ values }, index) => values.length > 1 ? where[index] : null).join();
}

/**
 * Finds a summary's figures by entrant and varied rule. It has every matchup, and every pool that
 * fixes one or two dimensions; with at most four that have several values, it has every pool.
 *
 * ```ts
 * new Cube(summary).at({ hero: "casual", level: 3 })?.metrics.cleared;
 * ```
 */
export class Cube {
  readonly #dimensions: readonly Dimension[];
  readonly #figures = new Map<string, Figures>();

  constructor(summary: Pick<Summary, "arena" | "dimensions" | "matchups" | "pools">) {
    this.#dimensions = summary.dimensions;
    // A round robin's matchup is one seating; the pool with the same place has both.
    for (
      const figures of [...(summary.arena.roundRobin ? [] : summary.matchups), ...summary.pools]
    ) {
      this.#figures.set(keyOf(summary.dimensions, figures.where), figures);
    }
  }

  /** The figures at these indexes of values. */
  get(where: Where): Figures | undefined {
    return this.#figures.get(keyOf(this.#dimensions, where));
  }

  /** The figures where the named dimensions have these labels, with the rest pooled. */
  at(labels: Readonly<Record<string, string | number | boolean>>): Figures | undefined {
    return this.get(
      this.#dimensions.map((dimension) =>
        Object.hasOwn(labels, dimension.name)
          ? dimension.labels.indexOf(String(labels[dimension.name]))
          : null
      ),
    );
  }
}

/** A metric of some figures. `"payoff"` is that of `side`. */
export function measureOf(
  figures: Figures,
  metric: string,
  side: number = 0,
): Figures["metrics"][string] {
  return metric === "payoff" ? figures.payoffs[side] : figures.metrics[metric];
}
