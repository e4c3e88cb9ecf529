import type { AgentContext, AnyAgent, Player } from "../../agents/agent.ts";
import type { AgentFault } from "../../agents/fault.ts";
import type { View } from "../../arenas/game.ts";
import type { Note } from "../../arenas/recorder.ts";
import { DEFAULT_LIMITS, type Limits } from "../execution/limits.ts";
import type { CommandReference } from "../plugins/references.ts";
import { Program } from "./program.ts";
import { actMessage, complaintAbout, endMessage, parseReply, startMessage } from "./protocol.ts";

type TimeLimits = Pick<Limits, "start" | "move">;

/** One process for each command and seat, kept across rounds, batches and matchups. */
const programs = new Map<string, Program>();

/** An agent that asks a program in another language. Nothing runs before its first decision. */
export function outsideAgent(
  reference: CommandReference,
  limits: TimeLimits = DEFAULT_LIMITS,
): AnyAgent {
  return { name: reference.name, create: (context) => new Envoy(reference, limits, context) };
}

/** Ends every program that this process has started for an agent. */
export function stopPrograms(): void {
  for (const program of programs.values()) program.stop();
  programs.clear();
}

/** Sits in a seat on a program's behalf. */
class Envoy implements Player {
  readonly #key: string;
  readonly #late: string;
  /** The program, once it has been told of the round at hand. */
  #briefed?: Program;
  #note?: Note;

  constructor(
    readonly reference: CommandReference,
    readonly limits: TimeLimits,
    readonly context: AgentContext,
  ) {
    this.#key = JSON.stringify([reference, context.seat]);
    this.#late = `did not answer within ${limits.move} s`;
  }

  /** The running program's process, so that its memory can be measured. */
  get pid(): number | undefined {
    return programs.get(this.#key)?.pid;
  }

  reset(): void {
    this.#briefed = undefined;
  }

  act(view: View): unknown {
    const opening = this.#briefed ? "" : startMessage(this.context);
    const fresh = !this.#briefed && !programs.has(this.#key);
    if (fresh) programs.set(this.#key, new Program(this.reference));
    const program = this.#briefed ??= programs.get(this.#key)!;
    const unasked = program.take();
    if (unasked !== undefined) this.#fail(program.stop("garbage", complaintAbout(unasked)));

    program.send(opening + actMessage(view));
    const { start, move } = this.limits;
    const line = fresh
      ? program.nextLine(start, `did not start and give its first answer within ${start} s`)
      : program.nextLine(move, this.#late);
    return typeof line === "string"
      ? this.#actionIn(line, program)
      : line.then((line) => this.#actionIn(line, program), (fault) => this.#fail(fault));
  }

  note(): Note | undefined {
    return this.#note;
  }

  end(payoff: number): void {
    this.#briefed?.send(endMessage(payoff));
  }

  /** A program is replaced only once it has been blamed, so no exit goes unreported. */
  #fail(fault: AgentFault): never {
    programs.delete(this.#key);
    throw fault;
  }

  #actionIn(line: string, program: Program): unknown {
    const reply = parseReply(line);
    if (!reply) this.#fail(program.stop("garbage", complaintAbout(line)));
    this.#note = reply.note;
    return reply.action;
  }
}
