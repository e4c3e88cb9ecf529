import { dirname, resolve } from "node:path";
import { DEFAULT_ARENA } from "../../agents/catalog.ts";
import { InputError } from "../../arenas/errors.ts";
import {
  type Document,
  documentOf,
  isMapping,
  readDocument,
  valueAt,
} from "../../arenas/files/document.ts";
import { printable, quote } from "../../arenas/files/nearest.ts";
import { checkShape } from "../../arenas/files/schema.ts";
import { lookUp } from "../../arenas/files/values.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import type { Grants } from "../plugins/grants.ts";
import { isModulePath } from "../plugins/references.ts";
import { isFile, pathFrom, readSource, shortPath } from "../read_source.ts";
import { Amended } from "./amended.ts";
import { isPath } from "./files.ts";
import { Recruiter } from "./members.ts";
import { type ExperimentFile, experimentSchema } from "./schema.ts";
import { Spot } from "./spot.ts";
import type { Venue } from "./venue.ts";

/** An experiment: its file's path, or its contents. With neither, the arena's default tournament. */
export type ExperimentInput = string | JsonObject | undefined;

/** Changes to an experiment, as the command line makes them. Paths are from the working folder. */
export interface PlanOptions {
  /** A built-in arena, or a plug-in's path. */
  readonly arena?: string;
  /** A built-in map, or a map's path. */
  readonly map?: string;
  /** Entrants to add. `side=agent` names the side for one that can play either. */
  readonly agent?: readonly string[];
  /** True if those agents take the place of their sides' other entrants. */
  readonly agentsAlone?: boolean;
  readonly rounds?: number;
  readonly seed?: number;
  /** Lists that replace the experiment's own, by side. Their paths are the experiment's. */
  readonly entrants?: JsonObject;
  readonly grants?: Grants;
  /** What the paths of an experiment that is not a file are relative to. */
  readonly folder?: string;
}

/** An experiment whose form is sound, with the options' changes made. */
export interface Input {
  readonly experiment: ExperimentFile;
  readonly root: Spot;
}

/** Reads an experiment, enters its arena in `venue`, and makes the options' changes. */
export async function readInput(
  input: ExperimentInput,
  options: PlanOptions,
  venue: Venue,
): Promise<Input> {
  const document = typeof input === "string"
    ? readExperimentFile(input)
    : documentOf(input ?? {}, input ? "the experiment" : "the default tournament");
  const folder = resolve(typeof input === "string" ? dirname(input) : options.folder ?? ".");
  const draft = new Amended(document);
  // What is left of these when all their lines have been commented out.
  for (const key of ["rules", "vary", "limits"]) {
    if (valueAt(draft.value, [key]) === null) draft.set([key], undefined);
  }
  const root = new Spot(draft, folder);
  const current = (): ExperimentFile => draft.value as ExperimentFile;
  const moved = (word: string): string =>
    isPath(word, new Spot(draft, ".")) ? pathFrom(folder, word) : word;

  if (options.arena !== undefined) draft.set(["arena"], moved(options.arena), "--arena");
  draft.fill({ arena: DEFAULT_ARENA });
  const arena = checkShape(experimentSchema.shape.arena, draft, ["arena"])!;
  await venue.enter(arena, root.at("arena"));
  refuseMisplacedKeys(root, venue);
  checkShape(experimentSchema, draft);
  const tournament = tournamentOf(venue);
  if (input === undefined) draft.fill(tournament);

  for (const key of ["rounds", "seed"] as const) {
    if (options[key] !== undefined) draft.set([key], options[key], `--${key}`);
  }
  for (const [list, entrants] of Object.entries(options.entrants ?? {})) {
    draft.set(["entrants", list], entrants!, "the entrants given");
  }
  for (const [list, entrants] of Object.entries(tournament.entrants ?? {})) {
    if (!current().entrants?.[list]) draft.set(["entrants", list], entrants);
  }
  if (options.map !== undefined) {
    if (current().stages) throw root.at("stages").keyError("--map cannot replace stages");
    if (current().vary?.map) draft.set(["vary", "map"], undefined, "--map");
    draft.set(["rules", "map"], moved(options.map), "--map");
  }
  const joined = new Set<string>();
  for (const given of options.agent ?? []) {
    const [, side, agent] = /^(?:(\w+)=)?(.*)$/s.exec(given)!;
    const word = isFile(agent) ? moved(agent) : agent.split("+").map(moved).join("+");
    const spot = new Spot(documentOf(word, `--agent ${printable(given)}`), folder);
    const list = side ?? await sideOf(word, venue, spot);
    lookUp(Object.groupBy(venue.lists, ({ name }) => name), list, "side", spot.place);
    const replaces = options.agentsAlone && !joined.has(list);
    const others = replaces ? [] : [current().entrants?.[list] ?? []].flat() as Json[];
    joined.add(list);
    draft.set(["entrants", list], [...others, word], "--agent", [others.length]);
  }
  checkShape(experimentSchema, draft);
  return { experiment: current(), root };
}

/** The words of the command that plays an experiment again. */
export function commandOf(input: ExperimentInput, options: PlanOptions): string[] {
  const { arena, map, agent = [], rounds, seed, grants } = options;
  const flag = (name: string, value: unknown): string[] =>
    value === undefined ? [] : [`--${name}`, String(value)];
  const granted = [
    ...grants?.exec ? ["--allow-exec"] : [],
    ...flag("grant", grants?.plugins?.join(",") || undefined),
  ];
  // What no flag can say is played again from the experiment that the report shows.
  if (isMapping(input) || options.entrants) {
    return ["skirmish", "run", "experiment.yaml", ...granted];
  }
  return [
    ...["skirmish", "run", ...input === undefined ? [] : [shortPath(input)]],
    ...[...flag("arena", arena), ...flag("map", map)],
    ...agent.flatMap((each) => flag("agent", each)),
    ...[...flag("rounds", rounds), ...flag("seed", seed), ...granted],
  ];
}

/** Reads an experiment's file, and sees that it is not one of the other kinds. */
function readExperimentFile(path: string): Document {
  const source = readSource(path);
  const document = isModulePath(path) ? undefined : readDocument(source);
  if (document?.value === null) {
    throw new InputError("the file is empty", { place: { file: source.name } });
  }
  if (isMapping(document?.value) && !document.value.actions) return document;
  throw new InputError('this is not an experiment, which has keys such as "entrants"', {
    place: { file: source.name },
    hint:
      "An agent or a script is given with --agent, a map with --map, and an arena with --arena.",
  });
}

function refuseMisplacedKeys(root: Spot, { kit, lists }: Venue): void {
  for (const key of Object.keys(root.document.value!)) {
    if (Object.hasOwn(experimentSchema.shape, key)) continue;
    const home = Object.hasOwn(kit.arena.rules, key)
      ? '"rules" or "vary"'
      : lists.some(({ name }) => name === key) && '"entrants"';
    if (home) throw root.at(key).keyError(`unknown key ${quote(key)}`, `It belongs under ${home}.`);
  }
}

/** The kit's own tournament, or else every agent that it has, against every other. */
function tournamentOf({ kit, lists }: Venue): JsonObject {
  const everyone = lists.map(({ name }) => [
    name,
    kit.agents.filter(({ side = name }) => side === name).map((agent) => agent.name),
  ]);
  return { entrants: Object.fromEntries(everyone), ...kit.tournament };
}

async function sideOf(word: string, venue: Venue, spot: Spot): Promise<string> {
  const { lists } = venue;
  if (lists.length === 1) return lists[0].name;
  const { members } = await new Recruiter(venue).squadOf(word, spot);
  const side = members.find(({ agent }) => agent.side !== undefined)?.agent.side;
  if (side !== undefined) return side;
  throw new InputError(`${quote(word)} can play either side`, {
    place: spot.place,
    hint: `Say which: ${lists.map(({ name }) => `--agent ${name}=${word}`).join(" or ")}.`,
  });
}
