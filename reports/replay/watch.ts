import { InputError } from "../../arenas/errors.ts";
import { printable, quote, suggest } from "../../arenas/files/nearest.ts";
import type { PoolOptions } from "../../tournaments/execution/pool.ts";
import type { Replayed } from "../../tournaments/execution/replay.ts";
import type { Matchup, Plan } from "../../tournaments/plan.ts";
import type { Results } from "../../tournaments/results.ts";
import { countOf, describeMatchup, labelOf } from "../../tournaments/statistics/wording.ts";
import { readTrack } from "../../tournaments/tracks/track.ts";
import { paragraph, styled, terminalOf, type TerminalOptions } from "../terminal/text.ts";
import { Film } from "./film.ts";
import { describeResult, keptRound, resultOf } from "./result.ts";
import { frameText } from "./terminal.ts";

const MOST_LISTED = 8;

/** One round of a run, ready to be shown. */
export interface Watched extends Replayed {
  readonly matchup: Matchup;
  readonly film: Film;
  /** True if it was played again, and false if the run had kept its track. */
  readonly playedAgain: boolean;
}

function settingsOf({ entrants, vary }: Matchup): string[] {
  return Object.entries({ ...entrants, ...vary }).map(([name, value]) =>
    `${name}=${labelOf(value)}`
  );
}

/** The words that can pick a matchup out. */
function wordsOf(matchup: Matchup): string[] {
  return [...Object.values(matchup.entrants), ...settingsOf(matchup)];
}

/**
 * The one matchup that `wanted` picks out: its number, counted from 0, or words such as
 * `"casual,monsters=classic,level=3"`. It may be left out if there is only one.
 */
export function findMatchup({ matchups }: Plan, wanted: string | number = ""): Matchup {
  const text = String(wanted).trim();
  if (/^\d+$/.test(text)) {
    if (matchups[Number(text)]) return matchups[Number(text)];
    throw new InputError(`the run has no matchup ${text}`, {
      hint: `Its matchups are numbered from 0 to ${matchups.length - 1}.`,
    });
  }
  const known = new Set(matchups.flatMap(wordsOf));
  const words = known.has(text)
    ? [text]
    : text.split(",").map((word) => word.trim()).filter(Boolean);
  const unknown = words.find((word) => !known.has(word));
  if (unknown !== undefined) {
    throw new InputError(`no matchup has ${quote(unknown)}`, { hint: suggest(unknown, known) });
  }
  const fitting = matchups.filter((matchup) =>
    words.every((word) => wordsOf(matchup).includes(word))
  );
  if (fitting.length === 1) return fitting[0];
  if (fitting.length === 0) throw new InputError(`no matchup has all of ${quote(text)}`);
  const listed = fitting.slice(0, MOST_LISTED)
    .map((matchup) => `${matchups.indexOf(matchup)}: ${printable(describeMatchup(matchup))}`);
  const advice = `Choose one with --matchup, by its number or as ${
    quote(settingsOf(fitting[0]).join())
  }.`;
  throw new InputError(
    `the run has ${countOf(fitting.length, "matchup")}${text && ` with ${quote(text)}`}`,
    {
      hint: [advice, ...listed, ...fitting.length > listed.length ? ["…"] : []].join("\n  "),
    },
  );
}

/** A stored round: from its kept track if it has one, unless `again` is set; otherwise played anew. */
export async function watchRound(
  run: Results,
  matchup: Matchup,
  round: number,
  { again, ...options }: Omit<PoolOptions, "workers"> & { again?: boolean } = {},
): Promise<Watched> {
  const kept = !again && run.tracked(matchup).includes(round) && keptRound(run, matchup, round);
  const playedAgain = !kept || !readTrack(kept.track)[0]?.drawing;
  const { replayRound } = await import("../../tournaments/execution/replay.ts");
  const played = playedAgain ? await replayRound(run, matchup, round, options) : kept as Replayed;
  return { ...played, matchup, film: new Film(played.track), playedAgain };
}

/** What `skirmish replay --json` prints. */
export function roundFacts({ arena }: Plan, watched: Watched): object {
  const { matchup: { entrants, vary, seats }, rounds, fault, film, playedAgain } = watched;
  return {
    entrants,
    vary,
    round: rounds.first,
    playedAgain,
    metrics: resultOf(arena, rounds),
    payoffs: rounds.payoffs.map(([payoff]) => payoff),
    fault: fault && { ...fault, seatName: seats[fault.seat].name },
    events: film.captions.map(({ time, value }) => ({ time, text: value })),
  };
}

/** A round as text: its frame at a time, by default its last, its events so far, and its result. */
export function roundText(
  { arena }: Plan,
  { matchup, film, rounds, fault, playedAgain }: Watched,
  { at = Infinity, ...options }: TerminalOptions & { at?: number } = {},
): string {
  const terminal = terminalOf(options);
  const origin = playedAgain ? "played again" : "as it was recorded";
  const title = printable(`${describeMatchup(matchup)}: round ${rounds.first}, ${origin}`);
  const events = film.captions.filter(({ time }) => time <= at)
    .map(({ time, value }) =>
      paragraph(value, terminal.width, `${time.toFixed(1).padStart(6)} s  `)
    );
  const result = describeResult(arena, matchup, { result: resultOf(arena, rounds), fault });
  return [
    styled(title, "bold", terminal.color),
    events.join("\n"),
    film.stages > 0 ? frameText(film, at, matchup.seats, terminal) : "",
    paragraph(result, terminal.width, "Result: "),
    fault?.detail?.split("\n").map(printable).join("\n"),
  ].filter(Boolean).join("\n\n");
}
