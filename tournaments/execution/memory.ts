// How much memory workers and their outside agents hold. Windows has no cheap way to tell.
import { HAS_GROUPS } from "./process_group.ts";

const HAS_PROC = Deno.build.os === "linux";

/** Listing every process is slow, so one list serves all workers for this long. */
const CENSUS_MILLISECONDS = 200;

interface Listed {
  readonly parent: number;
  readonly group: number;
  /** Resident bytes, where the list gives them. */
  readonly bytes?: number;
}

let listed = new Map<number, Listed>();
let listedAt = -Infinity;

/** A process's resident bytes, or 0 if it has ended. */
export function residentBytes(pid: number): number {
  if (!HAS_PROC) return census().get(pid)?.bytes ?? 0;
  return Number(/^VmRSS:\s*(\d+)/m.exec(readProc(pid, "status"))?.[1] ?? 0) * 1024;
}

/** The other members of a leader's group, gathered by the child of it that they descend from. */
export function familiesOf(leader: number): number[][] {
  const members = new Map(
    [...census()].filter(([pid, { group }]) => group === leader && pid !== leader),
  );
  const founder = (pid: number): number => {
    const { parent } = members.get(pid)!;
    return members.has(parent) ? founder(parent) : pid;
  };
  return [...Map.groupBy(members.keys(), founder).values()];
}

function census(): ReadonlyMap<number, Listed> {
  if (HAS_GROUPS && performance.now() - listedAt > CENSUS_MILLISECONDS) {
    listed = new Map(HAS_PROC ? listFromProc() : listFromPs());
    listedAt = performance.now();
  }
  return listed;
}

function listFromProc(): [number, Listed][] {
  const pids = [...Deno.readDirSync("/proc")].map(({ name }) => Number(name)).filter(Boolean);
  return pids.map((pid) => {
    if (listed.has(pid)) return [pid, listed.get(pid)!];
    // The program's name comes first, in brackets, and may hold anything.
    const [, parent, group] = readProc(pid, "stat").replace(/^.*\) /s, "").split(" ", 3);
    return [pid, { parent: Number(parent), group: Number(group) }];
  });
}

function listFromPs(): [number, Listed][] {
  const ps = new Deno.Command("ps", { args: ["-Ao", "pid=,ppid=,pgid=,rss="] });
  return new TextDecoder().decode(ps.outputSync().stdout).trim().split("\n").map((line) => {
    const [pid, parent, group, kilobytes] = line.trim().split(/\s+/).map(Number);
    return [pid, { parent, group, bytes: kilobytes * 1024 }];
  });
}

function readProc(pid: number, file: string): string {
  try {
    return Deno.readTextFileSync(`/proc/${pid}/${file}`);
  } catch {
    return ""; // It has just ended.
  }
}
