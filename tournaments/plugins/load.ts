import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { AnyAgent } from "../../agents/agent.ts";
import { withGeneralAgents } from "../../agents/catalog.ts";
import type { Kit } from "../../agents/kit.ts";
import type { AnyVerb } from "../../agents/scripted/verb.ts";
import { InputError, type Place } from "../../arenas/errors.ts";
import type { Limits } from "../execution/limits.ts";
import { withGrantAdvice } from "./grants.ts";
import { verifyFiles } from "./hashing.ts";
import { type CommandReference, pathsOf, type PluginReference } from "./references.ts";

/** What a plug-in holds: exactly one of these. */
export interface Plugin {
  readonly agent?: AnyAgent;
  readonly kit?: Kit;
  readonly verbs?: readonly AnyVerb[];
}

/** Where a plug-in's module lies on this machine. */
export function entryOf({ files, entry }: PluginReference): string {
  return join(files.folder, entry);
}

/** Runs a plug-in's module in this process, and tells what it is by its default export. */
export async function loadPlugin(reference: PluginReference): Promise<Plugin> {
  verifyFiles(reference.files);
  const file = entryOf(reference);
  const module = await import(pathToFileURL(file).href).catch((error) => {
    const problem = `it failed to load: ${
      withGrantAdvice(String(error)).replace(/ at file:\S+$/, "")
    }`;
    throw new InputError(problem, { place: placeOfThrow(error, [reference]) ?? { file } });
  });
  const { default: main, agents = [], teams, ladder, tournament, dialect } = module;
  if (typeof main !== "object" || main === null) {
    throw new InputError("its default export must be an agent, an arena or a list of verbs", {
      place: { file },
      hint: '"skirmish init agent" and "skirmish init arena" write files to start from.',
    });
  }
  if (Array.isArray(main)) return { verbs: main };
  if (!("sides" in main || "metrics" in main)) return { agent: main };
  if (!Array.isArray(agents)) throw new InputError('"agents" must be a list', { place: { file } });
  return { kit: withGeneralAgents({ arena: main, agents, teams, ladder, tournament, dialect }) };
}

/** The part of a plug-in that the caller needs. Throws an `InputError` if it is something else. */
export function partOf<Part extends keyof Plugin>(
  plugin: Plugin,
  part: Part,
  reference: PluginReference,
): NonNullable<Plugin[Part]> {
  const names = { agent: "an agent", kit: "an arena", verbs: "a list of verbs" };
  const held = Object.keys(plugin)[0] as keyof Plugin;
  if (plugin[part]) return plugin[part];
  throw new InputError(`its default export is ${names[held]}, where ${names[part]} is needed`, {
    place: { file: entryOf(reference) },
  });
}

/** A plug-in's agent, or one that speaks for a command. */
export async function loadAgent(
  reference: PluginReference | CommandReference,
  limits?: Pick<Limits, "start" | "move">,
): Promise<AnyAgent> {
  if (reference.kind === "plugin") {
    return insistingOnAct(
      partOf(await loadPlugin(reference), "agent", reference),
      entryOf(reference),
    );
  }
  verifyFiles(reference.files);
  return (await import("../outside/agent.ts")).outsideAgent(reference, limits);
}

/** Planning creates each agent once, so this makes a player with no `act` an error before any round. */
function insistingOnAct(agent: AnyAgent, file: string): AnyAgent {
  const { name, options, body } = agent;
  const create: AnyAgent["create"] = (context) => {
    const player = agent.create(context);
    if (typeof player?.act === "function") return player;
    throw new InputError('"create" must return an object with an "act" method', {
      place: { file },
      hint: player instanceof Promise ? "It cannot be async: await at the top of the module." : "",
    });
  };
  const bound = typeof body === "function" ? body.bind(agent) : body;
  return { name, options, body: bound, create, inspect: agent.inspect?.bind(agent) };
}

/** A plug-in's arena, with its own agents and those that play any arena. */
export async function loadKit(reference: PluginReference): Promise<Kit> {
  return partOf(await loadPlugin(reference), "kit", reference);
}

/** A plug-in's script verbs. */
export async function loadVerbs(reference: PluginReference): Promise<readonly AnyVerb[]> {
  return partOf(await loadPlugin(reference), "verbs", reference);
}

/** The innermost place in a plug-in's own files from which an error was thrown. */
export function placeOfThrow(
  error: unknown,
  references: readonly (PluginReference | CommandReference)[],
): Place | undefined {
  const own = references.flatMap(({ files }) => pathsOf(files).map((path) => join(path)));
  for (const frame of String(Object(error).stack).split("\n")) {
    const [, where, line, column] = /(file:.*):(\d+):(\d+)\)?$/.exec(frame) ?? [];
    // A frame spells its URL out, and a message leaves it encoded.
    const file = own.find((path) => {
      const { href } = pathToFileURL(path);
      return where === href || where === decodeURI(href) || where === decodeURIComponent(href);
    });
    if (file) return { file, line: Number(line), column: Number(column) };
  }
}
