import type { AnyArena } from "../../agents/kit.ts";
import { NOBODY } from "../../agents/table.ts";
import { InputError } from "../../arenas/errors.ts";
import { assemble } from "../assemble.ts";
import type { Fault } from "../results.ts";
import { TrackRecorder } from "../tracks/recorder.ts";
import type { Announcer } from "./announcer.ts";
import { verdictOn } from "./blame.ts";
import { RunError } from "./errors.ts";
import type { Batch, Job, KeptTrack } from "./job.ts";
import { limitsOf } from "./limits.ts";
import { type Doom, hasCommand, isTimed, type Order } from "./protocol.ts";
import { Sheet } from "./sheet.ts";
import { Sitting } from "./sitting.ts";

/** Reading the clock costs a twentieth of a short round, so it is read about this often. */
const CLOCK_MILLISECONDS = 0.5;

/** A matchup that is ready to play. */
interface Seated {
  readonly key: string;
  readonly announces: boolean;
  readonly sitting: Sitting;
  readonly announcer?: Announcer;
}

/** Plays jobs in a worker process, and keeps the latest matchup seated between them. */
export class BatchPlayer {
  readonly #sheet = new Sheet();
  #seated?: Seated;

  async play(order: Order): Promise<Batch> {
    const { job, doom } = order;
    const sheet = this.#sheet;
    const seated = await this.#seat(order);
    const width = seated.sitting.row.length;
    const tracks = new Map<number, KeptTrack>();
    sheet.clear(width, job.count);
    let fault = await this.#playRounds(seated, order, tracks);
    if (!fault && doom) fault = bookDoom(seated.sitting, doom);
    if (fault) {
      const { round } = fault;
      sheet.add(new Float64Array(width));
      await this.#clearUp(job);
      if ((job.traceFault || round < job.tracks.counted) && !tracks.get(round)?.drawn) {
        tracks.set(round, await this.#trace(order, round));
        await this.#clearUp(job);
      }
    }
    const { first } = job;
    return {
      first,
      count: sheet.count,
      data: sheet.pack(width),
      fault,
      tracks: [...tracks.values()],
    };
  }

  /** Plays until the job is done, its time is up, or a round ends in a fault. */
  async #playRounds(
    { sitting, announcer }: Seated,
    { job, doom, announce }: Order,
    tracks: Map<number, KeptTrack>,
  ): Promise<Fault | undefined> {
    const sheet = this.#sheet;
    const end = doom?.round ?? job.first + job.count;
    let round = job.first;
    let deadline = Infinity;
    let stride = 1;
    let before = performance.now();
    try {
      while (round < end) {
        const recorded = round < job.tracks.counted;
        if (recorded || announce) {
          announcer?.begin(round);
          const drawn = round < job.tracks.drawn;
          const recorder = recorded ? new TrackRecorder({ drawn }) : undefined;
          try {
            const waiting = sitting.play(round, recorder);
            if (waiting) await waiting;
          } finally {
            if (recorder) tracks.set(round, { round, drawn, data: recorder.pack() });
          }
          addRow(sheet, sitting);
        } else {
          const waiting = playStretch(sheet, sitting, round, Math.min(end, round + stride));
          if (waiting) await waiting;
        }
        const now = performance.now();
        // The first round does not count, since agents may take long to start.
        if (round === job.first && !doom) deadline = now + job.seconds * 1000;
        round = job.first + sheet.count;
        if (now > deadline) break;
        const isQuick = now - before < CLOCK_MILLISECONDS && !recorded;
        stride = isQuick ? Math.min(stride * 2, job.count) : stride + 1 >> 1;
        before = now;
      }
    } catch (thrown) {
      return faultOf(thrown, sitting, job, job.first + sheet.count);
    }
  }

  /** Plays a faulted round again, as far as it goes, to draw it. */
  async #trace(order: Order, round: number): Promise<KeptTrack> {
    const { sitting, announcer } = await this.#seat(order);
    const recorder = new TrackRecorder({ drawn: true });
    announcer?.begin(round, round === order.doom?.round ? order.doom.step : undefined);
    try {
      await sitting.play(round, recorder);
    } catch {
      // That is the fault, which is already booked.
    }
    return { round, drawn: true, data: recorder.pack() };
  }

  async #seat({ job, announce }: Order): Promise<Seated> {
    const { key, recipe } = job;
    if (this.#seated?.key !== key || this.#seated.announces !== announce) {
      this.#unseat();
      const setup = await assemble(recipe);
      checkVersion(setup.arena, job.version);
      const announcer = announce || isTimed(recipe)
        ? new (await import("./announcer.ts")).Announcer(setup, recipe, announce)
        : undefined;
      this.#seated = {
        key,
        announces: announce,
        sitting: announcer?.sitting ?? new Sitting(setup, recipe.stages),
        announcer,
      };
    }
    this.#seated.announcer?.promise(job.seconds + limitsOf(recipe).move);
    return this.#seated;
  }

  #unseat(): void {
    this.#seated?.announcer?.[Symbol.dispose]();
    this.#seated = undefined;
  }

  /** A round that was cut short may have left a player, a program or the game half changed. */
  async #clearUp({ recipe }: Job): Promise<void> {
    this.#unseat();
    if (hasCommand(recipe)) (await import("../outside/agent.ts")).stopPrograms();
  }
}

/** The hot loop. It stops early, with a promise for that round, when an agent makes it wait. */
function playStretch(
  sheet: Sheet,
  sitting: Sitting,
  first: number,
  end: number,
): void | Promise<void> {
  for (let round = first; round < end; round++) {
    const waiting = sitting.play(round);
    if (waiting) return waiting.then(() => addRow(sheet, sitting));
    addRow(sheet, sitting);
  }
}

function checkVersion({ name, version }: AnyArena, wanted: number): void {
  if (version === wanted) return;
  throw new InputError(
    `these rounds need version ${wanted} of the arena "${name}", and this is version ${version}`,
  );
}

function addRow(sheet: Sheet, { row, names }: Sitting): void {
  if (sheet.add(row)) return;
  const column = row.findIndex((value) => !Number.isFinite(value));
  throw new RunError(`it gave ${row[column]} for ${names[column]}`);
}

function faultOf(thrown: unknown, sitting: Sitting, job: Job, round: number): Fault {
  const { acting: seat, game } = sitting.table;
  const { cause, detail, kind } = verdictOn(thrown);
  if (seat === NOBODY) {
    const what = thrown instanceof RunError ? thrown.message : `it ${cause}\n${detail ?? ""}`;
    throw new RunError(`the arena failed in round ${round}: ${what.trim()}`);
  }
  const stage = job.recipe.stages && { stage: sitting.stage };
  return { round, seat, side: game.seats[seat].side, ...stage, kind, cause, detail };
}

function bookDoom({ tables }: Sitting, { step: _, ...fault }: Doom): Fault {
  return { ...fault, side: tables[fault.stage ?? 0].game.seats[fault.seat].side };
}
