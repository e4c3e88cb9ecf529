import type { Appearance, List } from "./design.ts";
import { differenceOf, reversed } from "./intervals.ts";
import { less, type Pending, type Study } from "./study.ts";
import type { Flag } from "./summary.ts";
import { countOf, describeMatchup, formatGap, metricOf } from "./wording.ts";

/** Flags each rung of a ladder where the entrant that is meant to be weaker is shown to do better. */
export function surveyLadder(study: Study, list: List): Pending<Flag[]> {
  const { ladders, arena } = study.plan;
  const ladder = Object.hasOwn(ladders, list.name) ? ladders[list.name] : [];
  const { labels } = study.dimensions[list.dimension];
  const lines = ladder.length > 1 ? study.lines(list.dimension, study.appearances) : [];
  const rungs = ladder.slice(1).map((stronger, rung) => {
    const weaker = ladder[rung];
    const pairs = lines.map((line) =>
      [weaker, stronger].map((name) =>
        line.filter(({ where }) => labels[where[list.dimension]] === name)
      )
    ).filter((pair) => pair.every((own) => own.length > 0 && study.sound(own)));
    const tests = [...pairs, ...(pairs.length > 1 ? [overall(pairs)] : [])].map((
      [weak, strong],
    ) => ({
      weak,
      matchups: [...weak, ...strong].map(({ index }) => index),
      sample: study.survey.pool(less(study.scores(list, weak), study.scores(list, strong)))[0],
    }));
    return { weaker, stronger, tests, settings: pairs.length };
  });
  const family = rungs.reduce((sum, { tests }) => sum + tests.length, 0);
  const metric = metricOf(arena, list.ranking.metric);
  return () =>
    rungs.flatMap(({ weaker, stronger, tests, settings }): Flag[] => {
      const upsets = tests.map((test, at) => {
        const difference = differenceOf(test.sample, metric.kind, family);
        const lead = list.ranking.better === "higher" ? difference : reversed(difference);
        return { ...test, lead, pooled: at === settings };
      }).filter(({ lead }) => lead.decided && lead.mean > 0);
      if (upsets.length === 0) return [];
      const worst = upsets.reduce((a, b) => b.lead.mean > a.lead.mean ? b : a);
      const count = upsets.filter(({ pooled }) => !pooled).length;
      const place = worst.pooled
        ? "over all matchups"
        : `in ${describeMatchup(worst.weak[0].matchup)}`;
      const extent = count > 1 ? ` It does in ${count} of ${countOf(settings, "setting")}.` : "";
      return [{
        kind: "ladder",
        text: `Out of order: ${weaker} is meant to be weaker than ${stronger}, but does better ` +
          `${place}, by ${formatGap(worst.lead, metric)} of ${metric.label}.${extent}`,
        matchups: [...new Set(upsets.flatMap(({ matchups }) => matchups))].sort((a, b) => a - b),
      }];
    });
}

function overall(pairs: readonly Appearance[][][]): Appearance[][] {
  return [0, 1].map((rung) => pairs.flatMap((pair) => pair[rung]));
}
