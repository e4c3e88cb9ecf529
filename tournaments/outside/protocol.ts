import type { AgentContext } from "../../agents/agent.ts";
import type { View } from "../../arenas/game.ts";
import type { Note } from "../../arenas/recorder.ts";

/** An agent's answer to an `act` message. */
export interface Reply {
  readonly action: unknown;
  readonly note?: Note;
}

const LONGEST_SHOWN = 200;

/** Opens a round. A briefing's own keys, such as `map`, stand beside the others. */
export function startMessage(
  { random, briefing, seat, seats, options, rules }: AgentContext,
): string {
  const told = briefing();
  const fixed = typeof told === "object" && !Array.isArray(told) ? told : { briefing: told };
  const own = { type: "start", seed: random.bits() >>> 0, seat, seats, options, rules };
  return `${JSON.stringify({ ...own, ...fixed, ...own })}\n`;
}

/** Asks for a decision. */
export function actMessage(view: View): string {
  return `{"type":"act","view":${JSON.stringify(view)}}\n`;
}

/** Closes a round. */
export function endMessage(payoff: number): string {
  return `${JSON.stringify({ type: "end", payoff })}\n`;
}

/** Reads a line as an answer, if it is one. Whether its action is legal is the arena's to say. */
export function parseReply(line: string): Reply | undefined {
  let reply;
  try {
    reply = JSON.parse(line);
  } catch {
    return undefined;
  }
  if (reply?.action === undefined) return undefined;
  return { action: reply.action, note: reply.note ? noteOf(reply.note) : undefined };
}

/** The fault of a line that is no answer, or that nobody asked for. */
export function complaintAbout(line: string): string {
  const shown = JSON.stringify(line.slice(0, LONGEST_SHOWN));
  return parseReply(line)
    ? `wrote ${shown} without being asked; only "act" is answered, and only once`
    : `wrote ${shown}, where a line {"action": …} was due; logs belong on standard error`;
}

function noteOf({ aim, doing }: Record<string, unknown>): Note {
  const isPoint = Array.isArray(aim) && aim.length === 2 && aim.every(Number.isFinite);
  return {
    aim: isPoint ? [aim[0], aim[1]] : undefined,
    doing: typeof doing === "string" ? doing.slice(0, LONGEST_SHOWN) : undefined,
  };
}
