/** Thrown for an agent in another process that hung, exited or wrote something other than an answer. */
export class AgentFault extends Error {
  override readonly name = "AgentFault";

  /** `stderr` is the last of what the agent wrote to standard error. */
  constructor(
    readonly kind: "timeout" | "exit" | "garbage",
    message: string,
    readonly stderr: string = "",
  ) {
    super(message);
  }
}
