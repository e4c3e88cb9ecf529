import type { Json, JsonObject } from "../../arenas/json.ts";
import type { ArenaInfo, Matchup, Plan } from "../plan.ts";
import type { RunChanges } from "./summary.ts";
import {
  countOf,
  formatDifference,
  formatValue,
  labelOf,
  listOf,
  meanLabel,
  metricOf,
} from "./wording.ts";

/** A longer value, such as a whole map, is shown as the experiment wrote it. */
const LONGEST_VALUE = 40;

/** The rules that differ in every pair of matchups. Those that are varied have no one value. */
export function changedRules(
  before: Plan,
  after: Plan,
  pairs: readonly (readonly [Matchup, Matchup])[],
): RunChanges["rules"] {
  // Matchups share their large values, so each is turned into text once.
  const texts = new Map<Json | undefined, string>();
  const textOf = (plan: Plan, { recipe }: Matchup, name: string): string => {
    const value = recipe.rules[name] ?? plan.arena.rules[name]?.default;
    if (!texts.has(value)) texts.set(value, value === undefined ? "the default" : labelOf(value));
    return texts.get(value)!;
  };
  const names = new Set(pairs[0].flatMap(({ recipe }) => Object.keys(recipe.rules)));
  return [...names].flatMap((name) => {
    if (pairs.some(([then, now]) => textOf(before, then, name) === textOf(after, now, name))) {
      return [];
    }
    const [then, now] = [before, after].map((plan, run) => {
      const [text, ...others] = new Set(pairs.map((pair) => textOf(plan, pair[run], name)));
      if (others.length > 0) return "several values";
      const written = (plan.experiment.rules as JsonObject | undefined)?.[name];
      return text.length > LONGEST_VALUE ? labelOf(written ?? "a file") : text;
    });
    return [{ name, before: then, after: now === then ? `${now}, edited` : now }];
  });
}

/** What changed between two runs, in sentences. */
export function changeFindings(
  facts: Omit<RunChanges, "findings">,
  arena: ArenaInfo,
  faults: number,
): string[] {
  const { headline, overall, matchups, rules, paired, onlyBefore, onlyAfter } = facts;
  const metric = metricOf(arena, headline);
  const findings: string[] = [];

  const { before, after, difference } = overall.changes[headline];
  const scope = matchups.length > 1
    ? `Over ${matchups.length} shared matchups`
    : `In ${matchups[0].label}`;
  if (difference) {
    const verb = !difference.decided ? "went" : difference.mean > 0 ? "rose" : "fell";
    findings.push(
      `${scope}, the ${meanLabel(metric)} ${verb} from ${formatValue(before.mean, metric)} to ` +
        `${formatValue(after.mean, metric)}: ${formatDifference(difference, metric)}` +
        (difference.decided ? "." : ", which is within the noise."),
    );
  }
  const moved = matchups.flatMap(({ label, changes }) => {
    const { difference } = changes[headline];
    return difference?.decided ? [{ label, difference }] : [];
  }).sort((a, b) => Math.abs(b.difference.mean) - Math.abs(a.difference.mean));
  if (matchups.length > 1 && moved.length > 0) {
    findings.push(
      `A change is shown in ${moved.length} of them. The largest measured is in ` +
        `${moved[0].label}: ${formatDifference(moved[0].difference, metric)}.`,
    );
  }
  if (rules.length > 0) {
    const edits = rules.map(({ name, before, after }) => `${name} from ${before} to ${after}`);
    findings.push(`The rules changed: ${listOf(edits, 6)}.`);
  }
  if (!paired) {
    findings.push(
      "The runs have different seeds, so their rounds are not paired and intervals are wider.",
    );
  }
  if (faults > 0) {
    findings.push(
      `The two runs had ${countOf(faults, "fault")}. Forfeited rounds count in the win rate alone.`,
    );
  }
  const unmatched = onlyBefore.length + onlyAfter.length;
  if (unmatched > 0) {
    findings.push(`Left out, for being in one run only: ${countOf(unmatched, "matchup")}.`);
  }
  return findings;
}
