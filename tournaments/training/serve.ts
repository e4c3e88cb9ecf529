// The `env` protocol: one JSON request a line in, one JSON reply a line out. It runs in a sandbox.
import { Environment, type SeatChoice } from "../../agents/environment.ts";
import { IllegalAction, InputError } from "../../arenas/errors.ts";
import { assemble } from "../assemble.ts";
import { Lines, MAX_LINE_LENGTH } from "../outside/lines.ts";
import type { Matchup } from "../plan.ts";
import { withGrantAdvice } from "../plugins/grants.ts";

/** What a trainer is served. */
export interface Service {
  readonly arena: string;
  readonly choice: SeatChoice;
  /** The matchup that is played until a reset names another. */
  readonly matchup: number;
}

const REQUESTS = 'a request is {"type": "reset"}, {"type": "step", "action": …} or ' +
  '{"type": "describe"}, on one line';

/** One of a list of matchups. Throws an `InputError` if there is none at `index`. */
export function matchupAt(matchups: readonly Matchup[], index: unknown = 0): Matchup {
  if (typeof index === "number" && matchups[index]) return matchups[index];
  const last = matchups.length - 1;
  throw new InputError(`there is no matchup ${JSON.stringify(index)}; they run from 0 to ${last}`);
}

/** Answers requests until standard input ends. A bad request gets an error, and changes nothing. */
export async function serve(matchups: readonly Matchup[], service: Service): Promise<void> {
  // Standard output is the trainer's, so what plug-ins print must go elsewhere.
  console.log = console.info = console.debug = console.error;
  const session = new Session(matchups, service);
  await session.enter(service.matchup);
  const encoder = new TextEncoder();
  for (const line of inputLines()) {
    const reply = await session.answer(line).catch((error) => ({ error: messageOf(error) }));
    let bytes = encoder.encode(`${JSON.stringify(reply)}\n`);
    try {
      while (bytes.length > 0) bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
    } catch (error) {
      if (error instanceof Deno.errors.BrokenPipe) return;
      throw error;
    }
  }
}

class Session {
  readonly #environments = new Map<Matchup, Environment>();
  #current!: Environment;

  constructor(readonly matchups: readonly Matchup[], readonly service: Service) {}

  async enter(index: unknown): Promise<void> {
    const matchup = matchupAt(this.matchups, index);
    this.#current = this.#environments.get(matchup) ??
      new Environment(await assemble(matchup.recipe), this.service.choice);
    this.#environments.set(matchup, this.#current);
  }

  async answer(line: string): Promise<object> {
    const request = parse(line);
    if (request?.type === "step") return await this.#current.step(request.action);
    if (request?.type === "reset") return await this.#reset(request.round, request.matchup);
    if (request?.type !== "describe") throw new InputError(REQUESTS);
    const { seat, seats } = this.#current;
    return {
      arena: this.service.arena,
      seat,
      seats: seats.map(({ name }) => name),
      matchups: this.matchups.map(({ entrants, vary }) => ({ entrants, vary })),
    };
  }

  async #reset(round: unknown, matchup: unknown): Promise<object> {
    const before = this.#current;
    if (matchup !== undefined && matchup !== null) await this.enter(matchup);
    const environment = this.#current;
    try {
      const step = await environment.reset((round ?? before.round + 1) as number);
      return { round: environment.round, briefing: environment.briefing(), ...step };
    } catch (error) {
      if (error instanceof InputError) this.#current = before;
      throw error;
    }
  }
}

function parse(line: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function messageOf(error: unknown): string {
  if (error instanceof InputError || error instanceof IllegalAction) return error.message;
  return `the round ended in a fault: ${withGrantAdvice(String(error))}`;
}

/** Blocks for each line, which wakes sooner than the event loop does. */
function* inputLines(): Generator<string> {
  const lines = new Lines();
  const buffer = new Uint8Array(1 << 16);
  for (let size: number | null = 0; size !== null;) {
    size = Deno.stdin.readSync(buffer);
    lines.add(size === null ? new TextEncoder().encode("\n") : buffer.subarray(0, size));
    for (let line; (line = lines.take()) !== undefined;) yield line;
    if (lines.overflowing) {
      throw new InputError(`a request is longer than the limit of ${MAX_LINE_LENGTH} characters`);
    }
  }
}
