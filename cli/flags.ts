import { Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import type { PlanOptions } from "../tournaments/experiments/input.ts";
import { type Grants, type Permission, PERMISSIONS } from "../tournaments/plugins/grants.ts";

/** Parses a flag's value as a whole number of at least `least`. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    const number = text.trim() === "" ? NaN : Number(text.replaceAll("_", ""));
    if (Number.isSafeInteger(number) && number >= least) return number;
    throw new InvalidArgumentError(`Expected a whole number of at least ${least}.`);
  };
}

/** Parses a flag that may be given several times. */
export function repeated(value: string, earlier: string[] | undefined): string[] {
  return [...earlier ?? [], value];
}

function permissions(list: string, earlier: Permission[] | undefined): Permission[] {
  const named = list.split(",").map((name) => name.trim() as Permission);
  if (named.every((name) => PERMISSIONS.includes(name))) return [...earlier ?? [], ...named];
  throw new InvalidArgumentError(`Choose from ${PERMISSIONS.join(", ")}.`);
}

/** The flags that several commands take. Their values are named as the library's options are. */
export const flags = {
  out: new Option("--out <dir>", "the folder for the report and the store")
    .default("skirmish-out"),
  workers: new Option("--workers <n>", "processes that play (default: one for each core)")
    .argParser(wholeNumber(1)),
  rounds: new Option("--rounds <n>", "rounds for each matchup").argParser(wholeNumber(1)),
  seed: new Option("--seed <n>", "the seed of all luck").argParser(wholeNumber(0)),
  json: new Option("--json", "print one JSON document and nothing else"),
  arena: new Option("--arena <name>", "a built-in arena, or an arena's file"),
  map: new Option("--map <file>", "play on this map"),
  agent: new Option("--agent <file>", "add an entrant; may be repeated").argParser(repeated),
  allowExec: new Option("--allow-exec", "let an entrant's command run, with no sandbox"),
  grant: new Option("--grant <list>", "permissions for plug-ins, such as net,write")
    .argParser(permissions),
  queue: new Option("--queue <url>", "play through the Redis queue at this address"),
};

/** A command that plays rounds, with the flags that all such commands take. */
export function playingCommand(name: string) {
  return new Command(name)
    .addOption(flags.seed)
    .addOption(flags.out)
    .addOption(flags.json)
    .addOption(flags.workers)
    .addOption(flags.allowExec)
    .addOption(flags.grant)
    .addOption(flags.queue);
}

/** The values of the flags that grant permissions. */
export interface GrantFlags {
  readonly allowExec?: boolean;
  readonly grant?: readonly Permission[];
}

/** What `--allow-exec` and `--grant` allow. */
export function grantsOf({ allowExec, grant }: GrantFlags): Grants {
  return { exec: allowExec, plugins: grant };
}

/** The changes that flags make to an experiment. */
export function planOptions(given: GrantFlags & PlanOptions): PlanOptions & { grants: Grants } {
  const { arena, map, agent, rounds, seed } = given;
  return { arena, map, agent, rounds, seed, grants: grantsOf(given) };
}
