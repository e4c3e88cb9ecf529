import { AgentFault } from "../../agents/fault.ts";
import type { Limits } from "../execution/limits.ts";
import type { CommandReference } from "../plugins/references.ts";
import { Program } from "./program.ts";

const SILENT = Symbol("silent");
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
  const launch = (input: string, then: "wait" | "close"): Promise<unknown> => {
    const program = launched.adopt(new Program(reference), (program) => program.stop());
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

  const first = launch(opening, "wait");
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
  if (!(outcome instanceof AgentFault) || outcome.kind === "garbage") return undefined;
  if (outcome.kind === "exit") {
    const unprompted = await within(patience(), launch("", "wait"));
    return unprompted instanceof AgentFault && unprompted.kind === "exit" ? outcome : undefined;
  }
  const dismissed = await launch("", "close");
  return dismissed instanceof AgentFault && dismissed.kind === "timeout" ? dismissed : undefined;
}
