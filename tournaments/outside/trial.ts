import { AgentFault } from "../../agents/fault.ts";
import type { Limits } from "../execution/limits.ts";
import type { CommandReference } from "../plugins/references.ts";
import { Program } from "./program.ts";
import { complaintAbout, endMessage, parseReply } from "./protocol.ts";

const SILENT = Symbol("silent");
/** Seconds for which a program is watched for what it should not do, and at least for an exit. */
const QUIET = 0.1;
const LEAST_PATIENCE = 0.5;

/**
 * Sends a command its `opening` messages, and returns the fault if it cannot start. A program that
 * reads them and then fails has started: that is a fault in play, and the run goes on.
 */
export async function startingFault(
  reference: CommandReference,
  opening: string,
  { start }: Pick<Limits, "start">,
): Promise<AgentFault | undefined> {
  using launched = new DisposableStack();
  const newProgram = (): Program => launched.adopt(new Program(reference), (it) => it.stop());
  const launch = (
    input: string,
    then: "wait" | "close",
    program = newProgram(),
  ): Promise<unknown> => {
    program.send(input);
    if (then === "close") program.closeInput();
    const late = `did not start and read its input within ${start} s`;
    return Promise.resolve(program.nextLine(start, late)).catch((fault) => fault);
  };
  const within = (seconds: number, work: Promise<unknown>): Promise<unknown> =>
    Promise.race([
      work,
      new Promise((resolve) =>
        launched.adopt(setTimeout(resolve, seconds * 1000, SILENT), clearTimeout)
      ),
    ]);
  const began = performance.now();
  const patience = (): number => LEAST_PATIENCE + 2 * (performance.now() - began) / 1000;

  const program = newProgram();
  const first = launch(opening, "wait", program);
  if (await within(Math.min(2, start / 4), first) === SILENT) {
    // Output that is never flushed comes out only when the program ends, as a twin soon does.
    const twinAnswered = launch(opening, "close").then((line) =>
      typeof line === "string" ? within(patience() / 4, first) : first
    );
    if (await Promise.race([first, twinAnswered]) === SILENT) {
      return new AgentFault(
        "timeout",
        "answers only when it exits; flush after each line",
      );
    }
  }

  const outcome = await first;
  if (typeof outcome === "string" && parseReply(outcome)) {
    // In a run this would spoil whichever round came next, and that depends on the batches.
    const next = launch("", "wait", program);
    if (await within(QUIET, next) !== SILENT) return undefined;
    program.send(endMessage(0));
    return faultAfterEnd(await within(QUIET, next));
  }
  if (!(outcome instanceof AgentFault) || outcome.kind === "garbage") return undefined;
  if (outcome.kind === "exit") {
    const unprompted = await within(patience(), launch("", "wait"));
    return unprompted instanceof AgentFault && unprompted.kind === "exit" ? outcome : undefined;
  }
  const dismissed = await launch("", "close");
  return dismissed instanceof AgentFault && dismissed.kind === "timeout" ? dismissed : undefined;
}

function faultAfterEnd(heard: unknown): AgentFault | undefined {
  if (typeof heard === "string") {
    return new AgentFault("garbage", `heard "end" and ${complaintAbout(heard)}`);
  }
  if (!(heard instanceof AgentFault) || heard.kind !== "exit") return undefined;
  const message = `heard "end" and ${heard.message}, but one process has to play many rounds`;
  return new AgentFault("exit", message, heard.stderr);
}
