import { deflateRawSync } from "node:zlib";
import type { ArenaInfo, Matchup } from "../../tournaments/plan.ts";
import type { Fault, Results, Rounds } from "../../tournaments/results.ts";
import type { Summary } from "../../tournaments/statistics/summary.ts";
import { packTrack, readTrack, trackCaps } from "../../tournaments/tracks/track.ts";
import type { Replay, ReportData, Role } from "./data.ts";

/** When not all fit, every matchup gets one kind before any gets the next. */
const PRIORITY: readonly Role[] = ["faulted", "typical", "first", "shortest", "longest"];
/** About what a replay takes beside its track. */
const OVERHEAD_BYTES = 200;

/** A played round as a page holds it. `rounds` holds that round alone. */
export function replayOf(
  arena: ArenaInfo,
  { track, rounds, fault }: { track: Uint8Array; rounds: Rounds; fault?: Fault },
  roles: readonly Role[] = [],
): Replay {
  const scenes = readTrack(track).map((scene) => ({ ...scene, counts: new Uint8Array() }));
  const values = rounds.metrics.map(([value]) => Number.isNaN(value) ? null : value);
  return {
    round: rounds.first,
    roles,
    track: deflateRawSync(packTrack(scenes), { level: 4 }).toBase64(),
    result: Object.fromEntries(Object.keys(arena.metrics).map((name, at) => [name, values[at]])),
    fault,
  };
}

/** Chooses each matchup's replays, as many as fit in `bytes`. */
export function chooseReplays(
  results: Results,
  summary: Summary,
  bytes: number,
): Pick<ReportData, "replays" | "replayLimits"> {
  const { arena, matchups, rounds: played } = results.plan;
  const candidates = Math.min(played, trackCaps(matchups.length).drawn);
  const wanted = matchups.map((matchup, index) =>
    rolesOf(results, matchup, candidates, summary.matchups[index].spread?.median)
  );
  const replays: Replay[][] = matchups.map(() => []);
  let room = bytes;
  let leftOut = 0;
  for (const role of PRIORITY) {
    matchups.forEach((matchup, index) => {
      for (const [round, roles] of wanted[index]) {
        if (roles[0] !== role) continue;
        if (room > 0) {
          const fault = results.faults(matchup).find((fault) => fault.round === round);
          const [track, rounds] = [results.track(matchup, round), results.read(matchup, round, 1)];
          const replay = replayOf(arena, { track, rounds, fault }, roles);
          room -= replay.track.length + OVERHEAD_BYTES;
          if (room >= 0) {
            replays[index].push(replay);
            continue;
          }
        }
        leftOut++;
      }
    });
  }
  return { replays, replayLimits: { candidates, bytes, leftOut } };
}

/** The rounds that are worth watching, each with its roles in order of priority. */
function rolesOf(
  results: Results,
  matchup: Matchup,
  candidates: number,
  median: number | undefined,
): Map<number, Role[]> {
  const { metrics, presentation } = results.plan.arena;
  const faulted = results.faults(matchup).map(({ round }) => round);
  const drawn = results.tracked(matchup)
    .filter((round) => round < candidates || round === faulted[0])
    .map((round) => ({ round, scenes: readTrack(results.track(matchup, round)) }))
    .filter(({ scenes }) => scenes[0]?.drawing);
  if (drawn.length === 0) return new Map();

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
  return new Map(
    drawn.map(({ round }) => [round, PRIORITY.filter((role) => chosen[role] === round)]),
  );
}
