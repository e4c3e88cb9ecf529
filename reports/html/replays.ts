import { deflateRawSync } from "node:zlib";
import type { ArenaInfo, Matchup } from "../../tournaments/plan.ts";
import type { Results } from "../../tournaments/results.ts";
import type { Summary } from "../../tournaments/statistics/summary.ts";
import { capsFor, packTrack, readTrack } from "../../tournaments/tracks/track.ts";
import { ByteWriter } from "../../tournaments/tracks/bytes.ts";
import type { Replayed } from "../../tournaments/execution/replay.ts";
import { keptRound, resultOf } from "../replay/result.ts";
import type { Replay, Replays, ReportData, Role } from "./data.ts";

type Choice = Pick<Replay, "round" | "roles">;

/** When not all fit, every matchup loses the last kind before any loses the one before. */
const PRIORITY: readonly Role[] = ["faulted", "typical", "first", "shortest", "longest"];

/** Played rounds as a page holds them. */
export function packReplays(
  arena: ArenaInfo,
  played: readonly (Replayed & { roles?: readonly Role[] })[],
): Replays {
  const out = new ByteWriter();
  for (const { track } of played) {
    out.block(packTrack(readTrack(track).map((scene) => ({ ...scene, counts: new Uint8Array() }))));
  }
  return {
    rounds: played.map(({ rounds, fault, roles = [] }) => (
      { round: rounds.first, roles, result: resultOf(arena, rounds), fault }
    )),
    tracks: played.length > 0 ? deflateRawSync(out.finish()).toBase64() : "",
  };
}

/** Chooses each matchup's replays, as many as fit in `bytes`. */
export function chooseReplays(
  results: Results,
  summary: Summary,
  bytes: number,
): Pick<ReportData, "replays" | "replayLimits"> {
  const { arena, matchups, rounds } = results.plan;
  const candidates = Math.min(rounds, capsFor(matchups).drawn);
  const pack = (matchup: Matchup, chosen: readonly Choice[]): Replays =>
    packReplays(
      arena,
      chosen.map(({ round, roles }) => ({ ...keptRound(results, matchup, round), roles })),
    );
  const replays = matchups.map((matchup, index) =>
    pack(matchup, choose(results, matchup, candidates, summary.matchups[index].spread?.median))
  );
  let excess = replays.reduce((sum, held) => sum + sizeOf(held), 0) - bytes;
  let leftOut = 0;
  for (const role of PRIORITY.toReversed()) {
    for (let index = matchups.length - 1; index >= 0 && excess > 0; index--) {
      const held = replays[index];
      if (held.rounds.at(-1)?.roles[0] !== role) continue;
      replays[index] = pack(matchups[index], held.rounds.slice(0, -1));
      excess -= sizeOf(held) - sizeOf(replays[index]);
      leftOut++;
    }
  }
  return { replays, replayLimits: { candidates, bytes, leftOut } };
}

function sizeOf({ rounds, tracks }: Replays): number {
  return JSON.stringify(rounds).length + tracks.length + '{"rounds":,"tracks":""},'.length;
}

/** The rounds that are worth watching, in order of priority. */
function choose(
  results: Results,
  matchup: Matchup,
  candidates: number,
  median: number | undefined,
): Choice[] {
  const { metrics, presentation } = results.plan.arena;
  const faulted = results.faults(matchup).map(({ round }) => round);
  const drawn = results.tracked(matchup)
    .filter((round) => round < candidates || round === faulted[0])
    .map((round) => ({ round, scenes: readTrack(results.track(matchup, round)) }))
    .filter(({ scenes }) => scenes[0]?.drawing);
  if (drawn.length === 0) return [];

  const column = Object.keys(metrics).indexOf(presentation.duration ?? "");
  const durations = results.read(matchup, 0, candidates).metrics[column];
  const sound = drawn.filter(({ round }) => !faulted.includes(round))
    .map(({ round, scenes }) => ({
      round,
      length: durations?.[round] ?? scenes.reduce((sum, { length }) => sum + length, 0),
    }));
  const least = (cost: (length: number) => number): number | undefined =>
    sound.toSorted((a, b) => cost(a.length) - cost(b.length))[0]?.round;
  const middle = median ??
    sound.map(({ length }) => length).sort((a, b) => a - b)[sound.length >> 1];
  const chosen: Record<Role, number | undefined> = {
    faulted: faulted[0],
    typical: least((length) => Math.abs(length - middle)),
    first: 0,
    shortest: least((length) => length),
    longest: least((length) => -length),
  };
  const rounds = [...new Set(PRIORITY.map((role) => chosen[role]))];
  return rounds.flatMap((round) =>
    drawn.some((kept) => kept.round === round)
      ? { round: round!, roles: PRIORITY.filter((role) => chosen[role] === round) }
      : []
  );
}
