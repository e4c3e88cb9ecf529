import type { Matchup } from "../../tournaments/plan.ts";
import type { Results } from "../../tournaments/results.ts";
import { Counter, type Counts, NO_SEAT, readCounts } from "../../tournaments/tracks/counts.ts";
import { readDrawing } from "../../tournaments/tracks/drawing.ts";
import { readTrack, type Scene } from "../../tournaments/tracks/track.ts";
import type { Scenery, Totals } from "./data.ts";

/** More than the eye tells apart, and few enough that most weights take one byte. */
const SHADES = 200;
const NO_BOARD = { width: 1, height: 1, left: 0, top: 0, square: 1 };

/** Adds up each matchup's heat and tallies, and collects the boards that they belong on. */
export function totalsOf(results: Results): { sceneries: Scenery[]; totals: Totals[][] } {
  const { heatMaps } = results.plan.arena.presentation;
  const sceneries: Scenery[] = [];
  const sceneryOfLayout = new Map<number, number>();

  function sceneryFor(scenes: readonly Scene[], counts: readonly Counts[]): number | undefined {
    const { layout } = counts[0];
    if (!heatMaps || counts.some((other) => other.layout !== layout)) return undefined;
    const drawing = scenes.find((scene) => scene.drawing)?.drawing;
    if (drawing && !sceneryOfLayout.has(layout)) {
      const { board, actors } = readDrawing(drawing);
      const walls = actors.map(({ looks }) => looks[0].value).filter(({ tone }) => tone === "wall");
      sceneryOfLayout.set(layout, sceneries.push({ board, walls }) - 1);
    }
    return sceneryOfLayout.get(layout);
  }

  const totals = results.plan.matchups.map((matchup) =>
    scenesByStage(results, matchup).map((scenes): Totals => {
      const counts = scenes.map((scene) => readCounts(scene.counts));
      const scenery = sceneryFor(scenes, counts);
      const sum = addUp(counts, matchup, scenery === undefined ? undefined : sceneries[scenery]);
      return { rounds: scenes.length, scenery, counts: sum.toBase64() };
    })
  );
  return { sceneries, totals };
}

/** A round that a fault cut short is left out, as it is of every metric. */
function scenesByStage(results: Results, matchup: Matchup): Scene[][] {
  const faulted = new Set(results.faults(matchup).map(({ round }) => round));
  const stages: Scene[][] = [];
  for (const round of results.tracked(matchup).filter((round) => !faulted.has(round))) {
    readTrack(results.track(matchup, round)).forEach((scene, stage) => {
      (stages[stage] ??= []).push(scene);
    });
  }
  return stages;
}

function addUp(rounds: readonly Counts[], { seats }: Matchup, scenery?: Scenery): Uint8Array {
  const counter = new Counter(scenery?.board ?? NO_BOARD);
  const firstLike = seats.map(({ side, agent }) =>
    seats.findIndex((other) => other.side === side && other.agent === agent)
  );
  for (const { addHeat, tallies } of rounds) {
    for (const { name, label, count } of tallies) counter.tally(name, label, count);
    if (scenery) addHeat((map, seat) => counter.layer(map, firstLike[seat] ?? NO_SEAT));
  }
  return counter.finish(SHADES);
}
