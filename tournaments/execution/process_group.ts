import process from "node:process";

/** Windows has no process groups; there the system ends a process's children with it. */
export const HAS_GROUPS: boolean = Deno.build.os !== "windows";

/**
 * Has a group killed as soon as `release` is called or this process ends, however it ends. A worker
 * that is stuck in an agent's loop cannot notice either, so a shell waits for its input to close.
 */
export function guardGroup(leader: number): { release(): Promise<void> } {
  if (!HAS_GROUPS) return { release: () => Promise.resolve() };
  const warden = new Deno.Command("/bin/sh", {
    args: ["-c", 'read _; kill -s KILL -- "-$0"', String(leader)],
    stdin: "piped",
    stdout: "null",
    stderr: "null",
    detached: true,
  }).spawn();
  return { release: () => warden.stdin.close().then(() => warden.status).then(() => {}) };
}

/** Kills a process and all that it has started. */
export function killGroup(leader: number): void {
  try {
    process.kill(HAS_GROUPS ? -leader : leader, "SIGKILL");
  } catch {
    // They have all ended already.
  }
}
