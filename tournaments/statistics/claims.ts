import type { Ranking } from "../../arenas/arena.ts";
import type { InputError } from "../../arenas/errors.ts";
import { quote, suggest } from "../../arenas/files/nearest.ts";
import type { Plan } from "../plan.ts";
import type { Expectation } from "./check_schema.ts";
import { type Appearance, Design, type List, usualDirection } from "./design.ts";
import { formatGap, formatValue, labelOf, meanLabel, metricOf } from "./wording.ts";

/** One statement that the rounds can bear out or refute. An expectation may make several. */
export interface Claim {
  readonly text: string;
  /** The list whose entrant's view is taken. */
  readonly list: List;
  readonly ranking: Ranking;
  readonly of: readonly Appearance[];
  /** If given, the figure is by how much `of` does better than these. */
  readonly over?: readonly Appearance[];
  readonly min: number;
  readonly max: number;
}

/** Makes the error for the value at a path within an expectation. */
type Blame = (path: readonly string[], problem: string, hint?: string) => InputError;

/** The matchups that a claim is about, and the words for them. */
interface Scope {
  readonly appearances: readonly Appearance[];
  readonly fixed: readonly number[];
  readonly words: readonly string[];
}

const FORMS = "Give one of: min or max (or both); harder; or entrant with above.";

/** Resolves an experiment's `check` against its plan. Throws an `InputError` for a wrong name. */
export function claimsOf(
  plan: Plan,
  error: (path: readonly PropertyKey[], problem: string, hint?: string) => InputError,
): Claim[] {
  const design = new Design(plan);
  const expectations = (plan.experiment.check ?? []) as readonly Expectation[];
  return expectations.flatMap((expectation, index) => {
    const blame: Blame = (path, ...rest) => error(["check", index, ...path], ...rest);
    return new ClaimReader(plan, design, expectation, blame).claims();
  });
}

class ClaimReader {
  constructor(
    private readonly plan: Plan,
    private readonly design: Design,
    private readonly given: Expectation,
    private readonly blame: Blame,
  ) {}

  claims(): Claim[] {
    const { name, min, max, harder, entrant, above, by } = this.given;
    const [isRange, isHarder, isAbove] = [min ?? max, harder, entrant ?? above]
      .map((value) => value !== undefined);
    const forms = +isRange + +isHarder + +isAbove;
    if (forms !== 1) {
      throw this.blame([], `this expects ${forms ? "more than one thing" : "nothing"}`, FORMS);
    }
    if (isRange && by !== undefined) throw this.blame(["by"], `"by" goes with harder or above`);
    return this.#scopes().flatMap((scope) => {
      const claims = isRange
        ? this.#range(scope)
        : isHarder
        ? this.#harder(scope)
        : this.#above(scope);
      const within = scope.words.length > 0 ? ` (${scope.words.join(", ")})` : "";
      return claims.map((claim) => ({
        ...claim,
        text: `${name === undefined ? "" : `${name}: `}${claim.text}${within}`,
      }));
    });
  }

  #scopes(): Scope[] {
    const { design, given: { where = {}, each = [] } } = this;
    const narrowed = (scope: Scope, dimension: number, value: number): Scope => {
      const { name, labels } = design.dimensions[dimension];
      return {
        appearances: scope.appearances.filter((seen) => seen.where[dimension] === value),
        fixed: [...scope.fixed, dimension],
        words: [...scope.words, `${name} ${labels[value]}`],
      };
    };
    let chosen: Scope = { appearances: design.appearances, fixed: [], words: [] };
    for (const [name, value] of Object.entries(where)) {
      const dimension = this.#dimension(name, ["where", name]);
      chosen = narrowed(chosen, dimension, this.#value(dimension, labelOf(value), ["where", name]));
    }
    let scopes = [chosen];
    for (const name of [each].flat()) {
      const dimension = this.#dimension(name, ["each"]);
      const { labels } = design.dimensions[dimension];
      scopes = scopes.flatMap((scope) =>
        labels.map((_, value) => narrowed(scope, dimension, value))
      );
    }
    const possible = scopes.filter(({ appearances }) => appearances.length > 0);
    if (possible.length === 0) throw this.blame(["where"], "no matchup is like this");
    return possible;
  }

  #range(scope: Scope): Claim[] {
    const { min = -Infinity, max = Infinity } = this.given;
    const list = this.design.player;
    const metric = this.#metric(list);
    const scale = metricOf(this.plan.arena, metric);
    if (min > max) throw this.blame(["min"], `min ${min} is above max ${max}`);
    const [least, most] = (["min", "max"] as const).map((end) => {
      this.#checkRate(end, metric);
      return this.given[end] === undefined ? "" : formatValue(this.given[end], scale);
    });
    const range = !most
      ? `at least ${least}`
      : !least
      ? `at most ${most}`
      : [...new Set([least, most])].join(" to ");
    const ranking: Ranking = { metric, better: "higher" };
    return [{
      text: `${meanLabel(scale)} is ${range}`,
      list,
      ranking,
      of: this.#seen(scope),
      min,
      max,
    }];
  }

  #harder(scope: Scope): Claim[] {
    const { design, given } = this;
    const dimension = this.#dimension(given.harder!, ["harder"]);
    const { name, kind, labels, values } = design.dimensions[dimension];
    if (kind !== "vary" || labels.length < 2 || scope.fixed.includes(dimension)) {
      throw this.blame(
        ["harder"],
        `${quote(name)} has to be a varied rule with several values here`,
      );
    }
    const order = [...values.keys()];
    if (values.every((value) => typeof value === "number")) {
      order.sort((a, b) => values[a] - values[b]);
    }
    const groups = design.along(dimension, this.#seen(scope));
    return order.slice(1).map((next, step) =>
      this.#lead(
        `${name} ${labels[next]} is harder than ${name} ${labels[order[step]]}`,
        design.player,
        [groups[order[step]], groups[next]],
      )
    );
  }

  #above({ appearances, fixed }: Scope): Claim[] {
    const { design, given: { entrant, above } } = this;
    if (entrant === undefined || above === undefined || entrant === above) {
      throw this.blame([], "entrant and above have to name two different entrants");
    }
    const open = design.lists.filter(({ dimension }) => !fixed.includes(dimension));
    const has = (name: string) => (list: List): boolean =>
      list.entrants.some((each) => each.name === name);
    const lists = open.filter(has(entrant));
    if (lists.length === 0) {
      const names = open.flatMap(({ entrants }) => entrants.map(({ name }) => name));
      throw design.lists.some(has(entrant))
        ? this.blame(["entrant"], `where or each has already fixed the side of ${quote(entrant)}`)
        : this.blame(["entrant"], `unknown entrant ${quote(entrant)}`, suggest(entrant, names));
    }
    const [list = lists[0], other] = lists.filter(has(above));
    if (other) {
      throw this.blame(
        ["entrant"],
        "both sides have these entrants",
        "Fix the other side in where.",
      );
    }
    const groups = design.along(list.dimension, appearances);
    const [ahead, behind] = [entrant, above]
      .map((name) => groups[this.#value(list.dimension, name, ["above"])]);
    if (ahead.length * behind.length === 0) throw this.blame(["where"], "no matchup is like this");
    return [this.#lead(`${entrant} is above ${above}`, list, [ahead, behind])];
  }

  #lead(text: string, list: List, [of, over]: readonly (readonly Appearance[])[]): Claim {
    const metric = this.#metric(list);
    const { by = 0, better = usualDirection(list.ranking, metric) } = this.given;
    if (better === undefined) {
      throw this.blame(
        ["metric"],
        `is a higher or a lower ${quote(metric)} better for ${quote(list.name)}?`,
        'Add "better: higher" or "better: lower".',
      );
    }
    this.#checkRate("by", metric);
    const gap = formatGap({ mean: by, low: null, high: null }, metricOf(this.plan.arena, metric));
    const claimed = by > 0 ? `${text} by ${gap}` : text;
    // A lead of exactly 0 is no lead.
    const min = Math.max(by, Number.MIN_VALUE);
    return { text: claimed, list, ranking: { metric, better }, of, over, min, max: Infinity };
  }

  /** A round robin's matchup counts from both seats only where an entrant is named. */
  #seen({ appearances, fixed }: Scope): readonly Appearance[] {
    const named = fixed.some((dimension) => this.design.dimensions[dimension].kind !== "vary");
    return named ? appearances : appearances.filter(({ swapped }) => !swapped);
  }

  #metric(list: List): string {
    const { metric = list.ranking.metric } = this.given;
    const names = [...Object.keys(this.plan.arena.metrics), "payoff"];
    if (names.includes(metric)) return metric;
    throw this.blame(["metric"], `unknown metric ${quote(metric)}`, suggest(metric, names));
  }

  #checkRate(key: "min" | "max" | "by", metric: string): void {
    const value = this.given[key] ?? 0;
    if (metricOf(this.plan.arena, metric).kind !== "rate" || (value >= 0 && value <= 1)) return;
    throw this.blame([key], `${quote(metric)} is a rate from 0 to 1, not ${value}`, "80% is 0.8.");
  }

  #dimension(name: string, path: readonly string[]): number {
    const names = this.design.dimensions.map((dimension) => dimension.name);
    if (names.includes(name)) return names.indexOf(name);
    throw this.blame(path, `${quote(name)} is no side or varied rule`, suggest(name, names));
  }

  #value(dimension: number, label: string, path: readonly string[]): number {
    const { name, labels } = this.design.dimensions[dimension];
    if (labels.includes(label)) return labels.indexOf(label);
    throw this.blame(path, `${quote(name)} has no ${quote(label)} here`, suggest(label, labels));
  }
}
