import process from "node:process";

/** Windows has no process groups; there the system ends a process's children with it. */
export const HAS_GROUPS: boolean = Deno.build.os !== "windows";

/** A process, and its resident bytes. */
export interface Resident {
  readonly pid: number;
  readonly parent: number;
  readonly bytes: number;
}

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

/** The memory of a group's leader, and with `everyone` of all its members. */
export function residentsOf(leader: number, everyone: boolean): Resident[] {
  if (Deno.build.os === "linux") {
    if (!everyone) return [{ pid: leader, parent: Deno.pid, bytes: residentBytes(leader) }];
    return [...Deno.readDirSync("/proc")].map(({ name }) => Number(name)).filter(Boolean)
      .flatMap((pid) => {
        // The program's name comes first, in brackets, and may hold anything.
        const [, parent, group] = readProc(pid, "stat").replace(/^.*\) /s, "").split(" ", 3);
        return +group === leader ? { pid, parent: +parent, bytes: residentBytes(pid) } : [];
      });
  }
  if (!HAS_GROUPS) return [];
  const { stdout } = new Deno.Command("ps", { args: ["-Ao", "pgid=,pid=,ppid=,rss="] })
    .outputSync();
  return new TextDecoder().decode(stdout).split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([group]) => group === leader)
    .map(([, pid, parent, kilobytes]) => ({ pid, parent, bytes: kilobytes * 1024 }));
}

/** Gathers a group's other members under the child of the leader that they descend from. */
export function familiesOf(leader: number, residents: readonly Resident[]): Resident[][] {
  const parents = new Map(residents.map(({ pid, parent }) => [pid, parent]));
  parents.delete(leader);
  const founder = (pid: number): number =>
    parents.has(parents.get(pid)!) ? founder(parents.get(pid)!) : pid;
  const others = residents.filter(({ pid }) => pid !== leader);
  return [...Map.groupBy(others, ({ pid }) => founder(pid)).values()];
}

function residentBytes(pid: number): number {
  return Number(/^VmRSS:\s*(\d+)/m.exec(readProc(pid, "status"))?.[1] ?? 0) * 1024;
}

function readProc(pid: number, file: string): string {
  try {
    return Deno.readTextFileSync(`/proc/${pid}/${file}`);
  } catch {
    return ""; // It has just ended.
  }
}
