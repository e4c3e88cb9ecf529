import type { VNode } from "preact";
import type { ArenaInfo, Matchup } from "../../tournaments/plan.ts";
import type { Where } from "../../tournaments/statistics/summary.ts";
import {
  capitalized,
  countOf,
  describeMatchup,
  formatNumber,
  listOf,
} from "../../tournaments/statistics/wording.ts";
import type { Replay, Replays, ReportData } from "../html/data.ts";
import { Select } from "../page/controls.tsx";
import { describeResult } from "../replay/result.ts";
import { Player } from "../replay/player.tsx";
import type { Reel } from "../replay/screen.tsx";
import type { Colours } from "./colours.ts";
import { type Exploration, type Exploring, sentences } from "./exploration.ts";
import { replayCommand } from "./matchups.tsx";

export function reelOf(
  arena: ArenaInfo,
  colours: Colours,
  matchup: Pick<Matchup, "entrants" | "vary" | "seats">,
  { rounds, tracks }: Replays,
  round: number,
): Reel {
  const index = rounds.findIndex((replay) => replay.round === round);
  const inks = colours.ofSeats(arena, matchup);
  return {
    title: describeMatchup(matchup),
    tracks,
    index,
    seats: matchup.seats.map((seat, index) => ({ ...seat, colour: inks[index] })),
    result: describeResult(arena, matchup, rounds[index]),
  };
}

function differences(a: Where, b: Where): number {
  return a.filter((value, index) => value !== b[index]).length;
}

/** The matchup that the view names under `key`, if it is one. */
function chosen({ view, summary }: Exploration, key: string): number | undefined {
  const index = Number(view.get(key) || NaN);
  return summary.matchups[index] ? index : undefined;
}

/** The replay viewer, with the choice of a matchup, a round and another matchup to set beside it. */
export function ReplaysSection({ at }: Exploring): VNode {
  const { replays, replayLimits, colours, seatings, seatingOf } = at.report;
  const { arena, matchups, dimensions } = at.summary;
  const held = replays.reduce((sum, { rounds }) => sum + rounds.length, 0);

  const matchup = chosen(at, "matchup") ?? at.exampleOf(at.where) ?? 0;
  const { where } = matchups[matchup];
  const sharedWith = (other: number): Replay[] =>
    replays[matchup].rounds.filter(({ round }) =>
      replays[other].rounds.some((replay) => replay.round === round)
    );
  const neighbours = [...matchups.keys()].filter((other) =>
    differences(where, matchups[other].where) === 1 && sharedWith(other).length > 0
  );
  const beside = neighbours.find((other) => other === chosen(at, "beside"));
  const choices = sharedWith(beside ?? matchup);
  const replay = choices.find(({ round }) => `${round}` === at.view.get("round")) ?? choices[0];
  const reelAt = (index: number): Reel => {
    const seated = { ...matchups[index], seats: seatings[seatingOf[index]] };
    return reelOf(arena, colours, seated, replays[index], replay.round);
  };
  const watched = beside === undefined ? [matchup] : [matchup, beside];

  const switchTo = (dimension: number, value: number): void => {
    const distance = (index: number): number => differences(where, matchups[index].where);
    const having = [...matchups.keys()].filter((at) => matchups[at].where[dimension] === value);
    const [nearest] = having.sort((a, b) => distance(a) - distance(b));
    at.view.set({ matchup: nearest, round: undefined, time: undefined });
  };
  const besideLabel = (other: number): string => {
    const dimension = where.findIndex((value, index) => value !== matchups[other].where[index]);
    const label = dimensions[dimension].labels[matchups[other].where[dimension]!];
    return `${nameOf(dimension)} ${label}`;
  };
  // A round robin's matchup is one seating, so its lists go by the seats' names.
  const nameOf = (dimension: number): string =>
    arena.roundRobin && dimension < 2 ? arena.sides[dimension] : dimensions[dimension].name;
  return (
    <>
      <div class="controls">
        {at.varied.map((index) => (
          <Select
            key={index}
            label={capitalized(nameOf(index))}
            value={`${where[index]}`}
            options={dimensions[index].labels.map((label, value) => [`${value}`, label])}
            onChange={(value) => switchTo(index, Number(value))}
          />
        ))}
        {replay && (
          <Select
            label="Round"
            value={`${replay.round}`}
            options={choices.map(({ round, roles }) => [`${round}`, `${round}: ${listOf(roles)}`])}
            onChange={(round) => at.view.set({ matchup, round, time: undefined })}
          />
        )}
        {neighbours.length > 0 && (
          <Select
            label="Beside it"
            value={`${beside ?? ""}`}
            options={[
              ["", "nothing"],
              ...neighbours.map((other) => [`${other}`, besideLabel(other)] as const),
            ]}
            onChange={(other) =>
              at.view.set({ matchup, beside: other || undefined, time: undefined })}
          />
        )}
      </div>
      {replay
        ? <Player key={[matchup, beside, replay.round].join()} reels={watched.map(reelAt)} />
        : <p>This report holds no replay of {describeMatchup(matchups[matchup])}.</p>}
      <p class="note">
        {describeHolding(held, replayLimits)} For any other round:{" "}
        <code>{replayCommand(matchup, replay?.round ?? 0)} --page replay.html</code>
      </p>
    </>
  );
}

function describeHolding(held: number, limits: ReportData["replayLimits"]): string {
  const cap = `${formatNumber(limits.bytes / 1e6, 1)} MB`;
  const first = countOf(limits.candidates, "round");
  return sentences(
    `This report holds ${countOf(held, "replay")}, as they were recorded, up to a cap of ${cap}.`,
    limits.leftOut > 0 && `That left ${formatNumber(limits.leftOut)} out.`,
    `Shortest and longest are among each matchup's first ${first}, and typical is the one of`,
    "those that is nearest to the median length.",
  );
}
