import { AgentFault } from "../../agents/fault.ts";
import { IllegalAction } from "../../arenas/errors.ts";
import { withGrantAdvice } from "../plugins/grants.ts";
import type { Fault } from "../results.ts";

/** Characters that are kept of a fault's cause, and of its detail. */
const LONGEST_CAUSE = 400;
const LONGEST_DETAIL = 4000;

/** What kind of fault it is that a seat threw this. */
export function verdictOn(thrown: unknown): Pick<Fault, "kind" | "cause" | "detail"> {
  try {
    const { kind, cause, detail } = describe(thrown);
    const short = cause.length > LONGEST_CAUSE ? `${cause.slice(0, LONGEST_CAUSE)}…` : cause;
    return { kind, cause: short, ...detail && { detail } };
  } catch {
    return { kind: "throw", cause: "threw something that cannot be shown" };
  }
}

function describe(thrown: unknown): Pick<Fault, "kind" | "cause" | "detail"> {
  if (thrown instanceof AgentFault) {
    const detail = thrown.stderr?.slice(-LONGEST_DETAIL);
    return { kind: thrown.kind, cause: thrown.message, detail };
  }
  if (thrown instanceof IllegalAction) return { kind: "illegal", cause: thrown.message };
  if (!(thrown instanceof Error)) return { kind: "throw", cause: `threw ${Deno.inspect(thrown)}` };
  return {
    kind: thrown.message === "Array buffer allocation failed" ? "memory" : "throw",
    cause: `threw ${thrown.name}: ${withGrantAdvice(String(thrown.message))}`,
    detail: agentsFrames(thrown.stack),
  };
}

/** A stack's frames, down to where the table called the agent, without this machine's folders. */
function agentsFrames(stack: unknown): string {
  const frames = String(stack).split("\n").filter((line) => line.startsWith("    at "));
  const harness = frames.findIndex((frame) => /\/(agents\/table|execution\/\w+)\.ts:/.test(frame));
  return frames.slice(0, harness < 0 ? undefined : harness).map((frame) =>
    frame.trim().replace(/file:\/\/.*\//, "")
  )
    .join("\n").slice(0, LONGEST_DETAIL);
}
