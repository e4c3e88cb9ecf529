import type { Game } from "../../arenas/game.ts";
import { Random } from "../../arenas/random.ts";
import type { TableSetup } from "../table.ts";
import { type Breach, Breached, type Check } from "./breach.ts";
import { copyProbe, imagineProbe, playOut, refusalProbe } from "./probes.ts";
import { demandSoundResult } from "./results.ts";
import { StrictRecorder } from "./strict_recorder.ts";
import { type TranscribeOptions, Transcriber, type Transcript } from "./transcript.ts";

/** How hard the suite looks. */
export interface ConformanceOptions {
  /** How many rounds each check plays. The default is 6. */
  readonly rounds?: number;
  /**
   * Some of those rounds, as `transcribe` gave them with the same code freshly loaded and another
   * round first. Only these can show up a module that remembers the first round that it saw.
   */
  readonly elsewhere?: readonly Transcript[];
}

/** Plays the given rounds in order at one table. */
export async function transcribe(
  setup: TableSetup,
  rounds: readonly number[],
): Promise<Transcript[]> {
  const transcriber = new Transcriber(setup);
  const transcripts: Transcript[] = [];
  for (const round of rounds) transcripts.push(await transcriber.play(round, "plays"));
  return transcripts;
}

/**
 * Checks an arena and the agents seated in it against the contract. Returns the first breach of
 * each check, so an empty list is a pass.
 */
export async function checkConformance(
  setup: TableSetup,
  { rounds = 6, elsewhere = [] }: ConformanceOptions = {},
): Promise<Breach[]> {
  const breaches = new Map<Check, Breach>();
  const attempt = async (check: Check, work: () => Promise<void>): Promise<void> => {
    try {
      await work();
    } catch (error) {
      const breach = error instanceof Breached ? error.breach : { check, problem: String(error) };
      if (!breaches.has(breach.check)) breaches.set(breach.check, breach);
    }
  };

  const known: Transcript[] = [];
  await attempt("plays", async () => {
    for (let round = 0; round < rounds; round++) known.push(await playFirst(setup, round));
  });
  // Every other check compares rounds, which says nothing until rounds repeat.
  if (!breaches.size) await attempt("seeded", () => checkRepeats(setup, known));
  if (!breaches.size) await attempt("forgets", () => checkForgets(setup, known, elsewhere));
  if (breaches.size) return [...breaches.values()];

  const probed: [Check, (setup: TableSetup, round: Transcript) => Promise<void>][] = [
    ["views", checkReplay],
    ["refuses", checkRefusals],
    ["copies", checkCopies],
    ["imagines", checkImagining],
    ["records", checkRecording],
  ];
  for (const [check, checkRound] of probed) {
    for (const round of known) await attempt(check, () => checkRound(setup, round));
    if (breaches.has("views")) break;
  }
  return [...breaches.values()];
}

/** Plays a round at a new table, with `Math.random` trapped: one rare call is enough to tell. */
async function playFirst(setup: TableSetup, round: number): Promise<Transcript> {
  const transcriber = new Transcriber(setup);
  const original = Math.random;
  let unseeded: Breach | undefined;
  Math.random = () => {
    const problem = "it called Math.random(); draw from the `random` that it is given";
    unseeded ??= { check: "seeded", round, problem, agent: transcriber.running };
    return original();
  };
  const transcript = await transcriber.play(round, "plays").finally(() => Math.random = original);
  if (unseeded) throw new Breached(unseeded);
  demandSoundResult(setup.arena, transcript, "results");
  return transcript;
}

async function checkRepeats(setup: TableSetup, known: Transcript[]): Promise<void> {
  const when = "played again with new players; look for a clock, or for state in a module";
  for (const round of known) await demandSame(new Transcriber(setup), round, "seeded", when);
}

async function checkForgets(
  setup: TableSetup,
  known: Transcript[],
  elsewhere: readonly Transcript[],
): Promise<void> {
  const transcriber = new Transcriber(setup);
  const backward = known.toReversed();
  for (const round of [...backward, ...known]) {
    await demandSame(transcriber, round, "forgets", "played after other rounds");
  }
  // A fault leaves a round unfinished, and the table plays on.
  const [first] = known;
  const probe = (_game: unknown, _seat: number, index: number): void => {
    if (index >= first.steps.length >> 1) throw new Error("abandoned");
  };
  await transcriber.play(first.round, "forgets", { probe }).catch(() => {});
  await demandSame(transcriber, backward[0], "forgets", "played after an unfinished round");

  const when = "played in another process; look for state in a module";
  for (const other of elsewhere) {
    demandAlike(transcriber, known[other.round], other, "forgets", when);
  }
}

async function checkReplay(setup: TableSetup, replay: Transcript): Promise<void> {
  const when = "played with each action sent through JSON, as another language would send it";
  await demandSame(new Transcriber(setup), replay, "views", when, { replay }).catch((error) => {
    const { breach, cause } = error as Breached;
    throw cause ? new Breached({ ...breach, problem: `${breach.problem}, when ${when}` }) : error;
  });
}

function checkRefusals(setup: TableSetup, replay: Transcript): Promise<void> {
  const options = { replay, probe: refusalProbe(replay) };
  return demandSame(new Transcriber(setup), replay, "refuses", "offered illegal actions", options);
}

async function checkCopies(setup: TableSetup, replay: Transcript): Promise<void> {
  const transcriber = new Transcriber(setup);
  const { probe, finish } = copyProbe(replay, setup);
  await demandSame(transcriber, replay, "copies", "its copies were played", { replay, probe });
  transcriber.table.start(replay.round + 1);
  finish();
}

function checkImagining(setup: TableSetup, replay: Transcript): Promise<void> {
  const options = { replay, probe: imagineProbe(replay, setup) };
  const when = "imagined games were played";
  return demandSame(new Transcriber(setup), replay, "imagines", when, options);
}

async function checkRecording(setup: TableSetup, known: Transcript): Promise<void> {
  const transcriber = new Transcriber(setup);
  const recorder = new StrictRecorder(setup.arena);
  let copy: Game | undefined;
  const probe = (game: Game): void => void (copy ??= game.copy());
  await demandSame(transcriber, known, "records", "recorded", { recorder, probe });
  recorder.close(known);
  if (copy) playOut(copy, setup, new Random(), "records");
  await demandSame(transcriber, known, "records", "played after a recorded round", {
    replay: known,
  });
}

async function demandSame(
  transcriber: Transcriber,
  known: Transcript,
  check: Check,
  when: string,
  options?: TranscribeOptions,
): Promise<void> {
  demandAlike(transcriber, known, await transcriber.play(known.round, check, options), check, when);
}

function demandAlike(
  transcriber: Transcriber,
  known: Transcript,
  again: Transcript,
  check: Check,
  when: string,
): void {
  const found = transcriber.difference(known, again);
  if (found) throw new Breached({ ...found, check, problem: `${found.problem}, when ${when}` });
}
