import { listOf } from "../../tournaments/statistics/wording.ts";
import { gridOf, readCounts } from "../../tournaments/tracks/counts.ts";
import type { Point } from "../../tournaments/tracks/drawing.ts";
import type { Scenery } from "../html/data.ts";
import { bytesOf } from "../page/bytes.ts";
import { roundTime } from "../replay/film.ts";
import { loadFilms } from "../replay/load.ts";
import type { Exploration } from "./exploration.ts";

/** How long before something happens its replay starts, in seconds. */
const LEAD_IN = 2;

/** One heat map, or one agent's share of it. */
export interface Heat {
  readonly map: string;
  readonly agent?: string;
  readonly side: number;
  /** How many recorded rounds it could have come from. */
  readonly rounds: number;
  /** For each square, per round; an agent's are per seat too. */
  readonly weights: Float64Array;
}

/** The heat on one board. */
export interface BoardHeat {
  readonly label: string;
  readonly scenery: Scenery;
  readonly rounds: number;
  readonly heat: readonly Heat[];
  /** The matchups, and stages of them, that were played on it. */
  readonly sources: readonly { readonly matchup: number; readonly stage: number }[];
}

/** How often something happened in a round, or, if its label is an agent, in one of its seats. */
export interface Tally {
  readonly name: string;
  readonly label: string;
  readonly isAgent: boolean;
  readonly perRound: number;
}

interface Part {
  readonly matchup: number;
  readonly stage: number;
  readonly rounds: number;
  readonly scenery?: number;
  readonly seats: readonly { side: number; agent: string }[];
  readonly counts: ReturnType<typeof readCounts>;
}

/** Adds up the recorded rounds of the matchups in view. `unmapped` of the `rounds` have no board. */
export function addUp(
  at: Exploration,
): { boards: BoardHeat[]; tallies: Tally[]; rounds: number; unmapped: number } {
  const { totals, sceneries, seatings, seatingOf } = at.report;
  const parts = at.matchupsIn(at.where).flatMap((matchup) =>
    totals[matchup].map((total, stage): Part => ({
      ...total,
      matchup,
      stage,
      seats: seatings[seatingOf[matchup]],
      counts: readCounts(bytesOf(total.counts)),
    }))
  );
  const mapped = Map.groupBy(
    parts.filter(({ scenery }) => scenery !== undefined),
    ({ scenery }) => scenery!,
  );
  const boards = [...mapped].map(([scenery, parts], index) => ({
    label: labelOf(at, parts) || `board ${index + 1}`,
    scenery: sceneries[scenery],
    rounds: roundsIn(parts),
    sources: parts,
    heat: heatOf(parts, sceneries[scenery]),
  }));
  const starts = parts.filter(({ stage }) => stage === 0);
  const unmapped = roundsIn(starts.filter(({ scenery }) => scenery === undefined));
  return { boards, tallies: talliesOf(parts, starts), rounds: roundsIn(starts), unmapped };
}

/** Opens the replay in which a heat map gets heat nearest to a place. False if it does in none. */
export async function watchNear(
  at: Exploration,
  { sources, scenery }: BoardHeat,
  map: string,
  [x, y]: Point,
): Promise<boolean> {
  let best = { distance: Infinity, matchup: 0, round: 0, time: 0 };
  for (const { matchup, stage } of sources) {
    const { rounds, tracks } = at.report.replays[matchup];
    for (const [index, film] of (rounds.length > 0 ? await loadFilms(tracks) : []).entries()) {
      for (const { time, value } of film.spots(map, stage)) {
        const distance = Math.max(Math.abs(value[0] - x), Math.abs(value[1] - y));
        if (distance < best.distance) {
          best = { distance, matchup, round: rounds[index].round, time };
        }
      }
    }
    if (best.distance <= gridOf(scenery.board).square / 2) break;
  }
  if (best.distance === Infinity) return false;
  at.watch(best.matchup, best.round, roundTime(Math.max(0, best.time - LEAD_IN)));
  return true;
}

/** With an agent, each round counts once for each seat that the agent fills. */
function roundsIn(parts: readonly Part[], agent?: string): number {
  const weightOf = ({ seats }: Part): number =>
    agent === undefined ? 1 : seats.filter((seat) => seat.agent === agent).length;
  return parts.reduce((sum, part) => sum + part.rounds * weightOf(part), 0);
}

function heatOf(parts: readonly Part[], { board }: Scenery): Heat[] {
  const { columns, rows } = gridOf(board);
  const layers = new Map<string, Omit<Heat, "rounds" | "weights"> & { weights: Float32Array }>();
  for (const { counts, seats } of parts) {
    counts.addHeat((map, seat) => {
      const { agent, side = -1 } = seats[seat] ?? {};
      const key = JSON.stringify([map, agent]);
      if (!layers.has(key)) {
        layers.set(key, { map, agent, side, weights: new Float32Array(columns * rows) });
      }
      return layers.get(key)!.weights;
    });
  }
  return [...layers.values()].sort((a, b) => a.side - b.side).map((layer) => {
    const chances = roundsIn(parts, layer.agent);
    return {
      ...layer,
      rounds: roundsIn(parts.filter((part) => roundsIn([part], layer.agent) > 0)),
      weights: Float64Array.from(layer.weights, (weight) => weight / chances),
    };
  });
}

function talliesOf(parts: readonly Part[], starts: readonly Part[]): Tally[] {
  const all = parts.flatMap(({ counts }) => counts.tallies);
  const agents = new Set(starts.flatMap(({ seats }) => seats.map(({ agent }) => agent)));
  const others = new Set(all.filter(({ label }) => !agents.has(label)).map(({ name }) => name));
  return [...Map.groupBy(all, ({ name, label }) => JSON.stringify([name, label])).values()].map(
    (group) => {
      const { name, label } = group[0];
      const isAgent = !others.has(name);
      const count = group.reduce((sum, { count }) => sum + count, 0);
      return {
        name,
        label,
        isAgent,
        perRound: count / roundsIn(starts, isAgent ? label : undefined),
      };
    },
  );
}

/** What the matchups on one board have in common: their stage, or the values of varied rules. */
function labelOf({ summary, free }: Exploration, parts: readonly Part[]): string {
  const { dimensions, matchups } = summary;
  const distinct = <Value>(of: (part: Part) => Value): Value[] => [...new Set(parts.map(of))];
  const rules = free.filter((index) => dimensions[index].kind === "vary").flatMap((index) => {
    const { name, labels } = dimensions[index];
    const values = distinct(({ matchup }) => labels[matchups[matchup].where[index]!]);
    return values.length < labels.length ? `${name} ${listOf(values)}` : [];
  });
  const stages = matchups[0].stages
    ? [`stage ${listOf(distinct(({ stage }) => `${stage + 1}`))}`]
    : [];
  return [...stages, ...rules].join(", ");
}
