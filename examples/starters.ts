import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, parse, resolve } from "node:path";
import { Document, visit } from "yaml";
import { InputError } from "../arenas/errors.ts";
import { quote } from "../arenas/files/nearest.ts";
import { lookUp } from "../arenas/files/values.ts";
import type { JsonObject } from "../arenas/json.ts";
import { type Experiment, openExperiment } from "../tournaments/experiments/experiment.ts";
import { pathFrom } from "../tournaments/read_source.ts";
import bot from "./agents/bot.py" with { type: "text" };
import sampler from "./agents/sampler.ts" with { type: "text" };
import stalker from "./agents/stalker.ts" with { type: "text" };
import tightrope from "./arenas/tightrope.ts" with { type: "text" };

/** Where a starter goes, and what it is for. */
export interface StarterOptions {
  /** By default, a name that suits its kind, in the working folder. */
  readonly file?: string;
  /** A built-in arena, or a plug-in's path. */
  readonly arena?: string;
}

/** What was written, and the commands that try it. */
export interface Started {
  readonly files: readonly string[];
  readonly next: readonly string[];
}

/** What a starter is made from. `arenaFlag` goes at the end of a command. */
interface Order {
  readonly file: string;
  readonly tournament: Experiment;
  readonly arenaFlag: string;
}

interface Starter {
  /** The default name, and any other extensions that will do. */
  readonly names: readonly [string, ...string[]];
  make(order: Order): { texts: Record<string, string>; next: string[] };
}

const STARTERS: Readonly<Record<string, Starter>> = {
  experiment: {
    names: ["experiment.yaml", ".yml", ".json"],
    make: ({ file, tournament }) => ({
      texts: { [file]: experimentText(tournament.withValues({}, dirname(file)), file) },
      next: [`skirmish run ${word(file)}`],
    }),
  },
  agent: {
    names: ["my_agent.ts"],
    make: (order) => ({ texts: { [order.file]: agentText(order) }, next: entering(order) }),
  },
  arena: {
    names: ["my_arena.ts"],
    make: ({ file }) => ({
      texts: { [file]: named(tightrope, "tightrope", file) },
      next: [
        `skirmish validate ${word(file)}`,
        `skirmish run --arena ${word(pathFrom(".", file))}`,
      ],
    }),
  },
  script: {
    names: ["my_script.yaml", ".yml"],
    make(order) {
      const { arena, dialect } = order.tournament.kit;
      if (!dialect) throw new InputError(`the arena ${quote(arena.name)} has no scripts`);
      const text = dialect.starter.replace(/^name: .*\n/m, "");
      return { texts: { [order.file]: text }, next: entering(order) };
    },
  },
  python: {
    names: ["bot.py"],
    make({ file, tournament }) {
      const { dir, name, base } = parse(file);
      const path = join(dir, `${name}.yaml`);
      const { arena, entrants, rules } = tournament.withValues({}, dir);
      const list = listOf(tournament);
      const lists = Object.entries(entrants as JsonObject).map(([key, given]) => {
        const [first] = [given].flat();
        const own = { name, command: ["python3", base], files: [base] };
        return [key, key === list ? [first, own] : [first]];
      });
      const experiment = { arena, rounds: 100, entrants: Object.fromEntries(lists), rules };
      return {
        texts: { [file]: bot, [path]: experimentText(experiment, path) },
        next: ["validate", "run"].map((verb) => `skirmish ${verb} ${word(path)} --allow-exec`),
      };
    },
  },
};

/**
 * Writes an experiment, agent, arena, script or Python agent that works as it is. It overwrites
 * nothing: a file that exists is an `InputError`.
 */
export async function writeStarter(kind: string, options: StarterOptions = {}): Promise<Started> {
  const { names, make } = lookUp(STARTERS, kind, "starter");
  const extensions = names.map((name) => extname(name) || name);
  const given = options.file ?? names[0];
  const file = extname(given) ? given : given + extensions[0];
  if (!extensions.includes(extname(file).toLowerCase())) {
    throw new InputError(`its name must end in ${extensions.join(" or ")}`, { place: { file } });
  }
  await using tournament = await openExperiment(undefined, { arena: options.arena });
  const arenaFlag = options.arena === undefined ? "" : ` --arena ${word(options.arena)}`;
  const { texts, next } = make({ file, tournament, arenaFlag });
  const files = Object.keys(texts);
  const taken = files.find((path) => existsSync(path));
  if (taken) {
    const hint = `Give another name: skirmish init ${kind} other${extensions[0]}`;
    throw new InputError("the file exists already", { place: { file: taken }, hint });
  }
  mkdirSync(dirname(resolve(file)), { recursive: true });
  for (const path of files) writeFileSync(path, texts[path], { flag: "wx" });
  return { files, next };
}

function agentText({ file, tournament }: Order): string {
  const arena = tournament.kit.arena.name;
  if (arena === "dungeon") return named(stalker, "stalker", file);
  const home = `  arena: ${JSON.stringify(arena)},\n  side: ${
    JSON.stringify(listOf(tournament))
  },\n`;
  return named(sampler, "sampler", file).replace("  options: {", () => `${home}  options: {`);
}

/** The list that a newcomer joins: the player's, or else the only one. */
function listOf({ kit: { arena } }: Experiment): string {
  return arena.roundRobin ?? arena.player ?? arena.sides[0].name;
}

function named(source: string, name: string, file: string): string {
  const stem = basename(file, extname(file));
  return source.replace(`name: "${name}"`, () => `name: ${JSON.stringify(stem)}`);
}

function entering({ file, arenaFlag }: Order): string[] {
  return [`skirmish validate ${word(file)}`, `skirmish run --agent ${word(file)}`]
    .map((command) => command + arenaFlag);
}

function experimentText({ arena, ...rest }: JsonObject, file: string): string {
  if (/\.json$/i.test(file)) return `${JSON.stringify({ arena, ...rest }, null, 2)}\n`;
  const document = new Document({ arena, ...rest });
  document.commentBefore = ' Every combination of entrants, and of the values under "vary", is ' +
    'played.\n "skirmish list" shows the agents and rules. Paths are relative to this file.';
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every((item) => "value" in Object(item));
    },
  });
  return document.toString({ flowCollectionPadding: false, lineWidth: 100 });
}

/** A path as a shell takes it. */
function word(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
