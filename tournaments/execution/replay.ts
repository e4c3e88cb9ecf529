import { InputError } from "../../arenas/errors.ts";
import type { Matchup } from "../plan.ts";
import { dependsOnMachine, type Fault, type Results, type Rounds } from "../results.ts";
import { joinPieces, unpackColumns } from "../store/columns.ts";
import { roundsOf } from "../store/forfeits.ts";
import { packRounds } from "../store/stored_results.ts";
import { Pool, type PoolOptions } from "./pool.ts";

/** A stored round, played again. */
export interface Replayed {
  /** For `readTrack`. It ends where a fault came. */
  readonly track: Uint8Array;
  /** The round's results. */
  readonly rounds: Rounds;
  readonly fault?: Fault;
}

/**
 * Plays one round of a run again in a sandboxed worker, and records it. Throws an `InputError` if
 * the code that played it has changed, or if the round does not come out as it was stored.
 */
export async function replayRound(
  run: Results,
  matchup: Matchup,
  round: number,
  options: Omit<PoolOptions, "workers"> = {},
): Promise<Replayed> {
  checkPlayed(run, matchup, round);
  await using pool = new Pool(options);
  const { key, recipe } = matchup;
  const span = { first: round, count: 1 };
  const tracks = { counted: Infinity, drawn: Infinity };
  const job = { key, recipe, version: run.plan.arena.version, ...span, seconds: 0, tracks };
  const batch = await pool.play({ ...job, traceFault: true });

  const { fault } = batch;
  const columns = unpackColumns(batch.data, 1);
  const joined = joinPieces([{ columns, skip: 0, count: 1 }], columns.length, 1);
  const rounds = roundsOf(run.plan.arena, span, joined, { faults: fault ? [fault] : [] });
  const storedFault = run.faults(matchup).find((stored) => stored.round === round);
  if (sketch(rounds, fault) !== sketch(run.read(matchup, round, 1), storedFault)) {
    const machine = [fault, storedFault].some((either) => either && dependsOnMachine(either));
    throw new InputError(`round ${round} does not come out as it was stored`, {
      hint: machine
        ? "A time or memory fault came once and not the other time. Those depend on the machine."
        : "The code that played it has changed, or an agent remembers earlier rounds or uses " +
          'randomness that is not seeded. "skirmish validate" checks an agent for both.',
    });
  }
  return { track: batch.tracks[0].data, rounds, fault };
}

function checkPlayed(run: Results, matchup: Matchup, round: number): void {
  const { plan } = run;
  if (!Number.isInteger(round) || round < 0 || round >= plan.rounds) {
    throw new InputError(`the run has no round ${round}`, {
      hint: `Its rounds are numbered from 0 to ${plan.rounds - 1}.`,
    });
  }
  const withdrawal = run.withdrawal(matchup);
  if (withdrawal && round > withdrawal.round) {
    throw new InputError(`round ${round} was forfeited, and never played`, {
      hint: `An entrant was withdrawn after its fault in round ${withdrawal.round}.`,
    });
  }
}

function sketch(rounds: Rounds, fault?: Fault): string {
  return [packRounds(rounds), fault?.seat, fault?.kind].join();
}
