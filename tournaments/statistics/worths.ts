import type { Variant } from "../plan.ts";
import { differenceOf } from "./intervals.ts";
import { payoffReading } from "./readings.ts";
import { less, type Pending, type Study } from "./study.ts";
import type { Flag, Worth } from "./summary.ts";
import { countOf } from "./wording.ts";

/**
 * What each part of an entrant's equipment is worth: its payoff with the part less its payoff
 * without, on the same luck, over every opponent and seating. Pairs with a fault are left out.
 */
export function surveyWorths(study: Study): Pending<Worth[]> {
  const { variants, matchups, arena } = study.plan;
  const payoffs = arena.sides.map((_, side) => [payoffReading(side)]);
  const entrantOf = ({ entrants, side }: Variant): string => entrants[arena.sides[side]];
  const groups = Map.groupBy(
    variants.filter((matchup) => study.sound([{ matchup }, { matchup: matchups[matchup.base] }])),
    (variant) => JSON.stringify([entrantOf(variant), variant.label]),
  );
  const samples = [...groups.values()].map((group) => {
    const without = group.map((variant) => ({
      source: variant,
      weight: study.matchups[variant.base].weight,
      readings: payoffs[variant.side],
    }));
    const whole = without.map((part) => ({ ...part, source: matchups[part.source.base] }));
    return { variant: group[0], sample: study.survey.pool(less(whole, without))[0] };
  });
  return () =>
    samples.map(({ variant, sample }) => ({
      entrant: entrantOf(variant),
      label: variant.label,
      ...differenceOf(sample, "rate", samples.length),
    })).sort((a, b) => b.mean - a.mean);
}

/** Variants are no part of the standings, so their faults would otherwise go unseen. */
export function variantFlags(study: Study): Flag[] {
  const faulty = study.plan.variants.filter((matchup) => !study.sound([{ matchup }]));
  if (faulty.length === 0) return [];
  const text = `There were faults in ${countOf(faulty.length, "variant matchup")}, first without ` +
    `${faulty[0].label}. Worths leave those matchups out.`;
  return [{ kind: "faults", text, matchups: [...new Set(faulty.map(({ base }) => base))] }];
}
