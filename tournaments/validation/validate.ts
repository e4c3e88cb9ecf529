import { DEFAULT_ARENA } from "../../agents/catalog.ts";
import { type Breach, type Check, CHECKS } from "../../agents/conformance/breach.ts";
import { InputError } from "../../arenas/errors.ts";
import { isMapping, readDocument } from "../../arenas/files/document.ts";
import { quote } from "../../arenas/files/nearest.ts";
import { lookUp } from "../../arenas/files/values.ts";
import type { JsonObject } from "../../arenas/json.ts";
import type { Source } from "../../arenas/settings.ts";
import { openExperiment, planExperiment } from "../experiments/experiment.ts";
import { experimentSchema } from "../experiments/schema.ts";
import type { Matchup, Plan } from "../plan.ts";
import type { Grants } from "../plugins/grants.ts";
import { locatePlugin } from "../plugins/locate.ts";
import { isModulePath } from "../plugins/references.ts";
import { Sandbox } from "../plugins/sandbox.ts";
import { pathFrom, readSource, shortPath } from "../read_source.ts";
import { claimsOf } from "../statistics/claims.ts";
import { countOf } from "../statistics/wording.ts";
import { castsOf } from "../tuning/casts.ts";
import { knobsOf } from "../tuning/knobs.ts";
import { readWishes } from "../tuning/targets.ts";
import { isGrid, refuseProgram } from "./appearances.ts";
import { builtInKits, dataReaders, firstToAccept, observedReaders } from "./data_files.ts";
import { examine } from "./examine.ts";

/** How a file is tried. */
export interface ValidateOptions {
  /** The arena that it is for, where the file does not say: a built-in one, or a plug-in's path. */
  readonly arena?: string;
  /** What it is, where that cannot be told: "experiment", "entrant", or a rule such as "map". */
  readonly as?: string;
  /** How many rounds each check plays. */
  readonly rounds?: number;
  readonly grants?: Grants;
}

/** What came of trying a file that could be read. */
export interface Validation {
  readonly file: string;
  /** What it was found to be, in words. */
  readonly description: string;
  readonly valid: boolean;
  /** The checks that it passed: all of them or, if it holds nothing that plays or fails one, none. */
  readonly passed: readonly Check[];
  readonly breaches: readonly Breach[];
  readonly remarks: readonly string[];
}

/** A file that has been read, and the matchups in which its code should be seen to play. */
interface Subject {
  readonly description: string;
  readonly trials?: readonly { readonly plan: Plan; readonly matchups: readonly Matchup[] }[];
  readonly remarks?: readonly string[];
}

const DEFAULT_ROUNDS = 6;
const ENTRANT_KEYS = ["actions", "agent", "team"];
const EXPERIMENT_KEYS = Object.keys(experimentSchema.shape).filter((key) => key !== "$schema");

/**
 * Tries any file that Skirmish reads, without a run. What plays is put through the conformance
 * suite, in a sandbox. Throws an `InputError` for a file that cannot be read or loaded.
 */
export async function validate(path: string, options: ValidateOptions = {}): Promise<Validation> {
  const { rounds = DEFAULT_ROUNDS, grants } = options;
  const { description, trials = [], remarks = [] } = isModulePath(path)
    ? await pluginSubject(path, options)
    : await fileSubject(path, options);
  let breaches: Breach[] = [];
  for (const { plan, matchups } of trials) {
    if (breaches.length === 0) breaches = await examine(plan, matchups, { rounds, grants });
  }
  const valid = breaches.length === 0;
  const played = trials.some(({ matchups }) => matchups.length > 0);
  const passed = valid && played ? Object.keys(CHECKS) as Check[] : [];
  return { file: shortPath(path), description, valid, passed, breaches, remarks };
}

async function pluginSubject(path: string, options: ValidateOptions): Promise<Subject> {
  const { grants } = options;
  await using sandbox = new Sandbox(grants);
  const { agent, kit, verbs } = await sandbox.describe(await locatePlugin(path));
  if (verbs) {
    return {
      description: `the script verbs ${verbs.map(({ name }) => quote(name)).join(", ")}`,
      remarks: ["To see them played, validate a script that uses them."],
    };
  }
  if (kit) {
    const plan = await planExperiment(undefined, { arena: pathFrom(".", path), grants });
    const trials = [{ plan, matchups: showing(plan, (agent) => agent.name !== "mcts") }];
    return { description: `the arena ${quote(kit.arena.name)}`, trials };
  }
  const builtIn = (await builtInKits()).some(({ arena }) => arena.name === agent!.arena);
  if (!options.arena && agent!.arena && !builtIn) {
    throw new InputError(`it plays the arena ${quote(agent!.arena)}, which is not built in`, {
      place: { file: shortPath(path) },
      hint: "Give that arena's file with --arena.",
    });
  }
  const arena = options.arena ?? agent!.arena ?? DEFAULT_ARENA;
  const anySide = agent!.side === undefined;
  const sides = anySide
    ? Object.keys((await planExperiment(undefined, { arena, grants })).rank)
    : [];
  return await entrantSubject(path, { arena, grants }, sides);
}

/** Enters a file in an arena's default tournament: on each of `sides`, or else on its own. */
async function entrantSubject(
  path: string,
  { arena, grants }: ValidateOptions,
  sides: readonly string[] = [],
): Promise<Subject> {
  const trials = [];
  for (const prefix of sides.length > 0 ? sides.map((side) => `${side}=`) : [""]) {
    const agent = [prefix + pathFrom(".", path)];
    const [without, plan] = [
      await planExperiment(undefined, { arena, grants }),
      await planExperiment(undefined, { arena, grants, agent }),
    ];
    const known = new Set(without.entrants.map(({ list, name }) => `${list} ${name}`));
    const entrant = plan.entrants.find(({ list, name }) => !known.has(`${list} ${name}`))!;
    const own = plan.matchups.filter(({ entrants }) =>
      (entrants[entrant.list] ?? Object.values(entrants)[0]) === entrant.name
    );
    trials.push({ plan, entrant, matchups: [own[Math.floor((own.length - 1) / 2)]] });
  }
  const [{ plan, entrant }] = trials;
  const lists = trials.map(({ entrant }) => quote(entrant.list)).join(" and ");
  const description = `the agent ${quote(entrant.name)}, for ${lists} in ${quote(plan.arena.name)}`;
  return { description, trials };
}

async function experimentSubject(path: string, options: ValidateOptions): Promise<Subject> {
  await using experiment = await openExperiment(path, {
    arena: options.arena,
    grants: options.grants,
  });
  const { plan } = experiment;
  if (plan.experiment.check) claimsOf(plan, (...fault) => experiment.error(...fault));
  if (plan.experiment.tune) {
    const wishes = await readWishes(experiment);
    for (const { parts } of castsOf(experiment, wishes)) {
      knobsOf(experiment, wishes, parts[0][0].matchup);
    }
  }
  const size = countOf(plan.matchups.length, "matchup");
  const ownArena = plan.matchups[0].recipe.arena.kind === "plugin";
  const matchups = showing(
    plan,
    ({ kind, name }) => ownArena ? name !== "mcts" : kind !== "builtIn",
  );
  return {
    description: `an experiment of ${size} in ${quote(plan.arena.name)}`,
    trials: [{ plan, matchups }],
    remarks: plan.remarks,
  };
}

/** Few enough matchups, in which each agent that is `wanted` sits at least once. */
function showing(
  plan: Plan,
  wanted: (agent: { kind: string; name?: string }) => boolean,
): Matchup[] {
  const seen = new Set<string>();
  return plan.matchups.filter(({ recipe }) => {
    const before = seen.size;
    for (const { agent } of recipe.lineups.flatMap(({ members }) => members)) {
      if (wanted(agent)) seen.add(JSON.stringify(agent));
    }
    return seen.size > before;
  });
}

/** Reads a file that is not a module as whatever it seems, or is said, to be. */
async function fileSubject(path: string, options: ValidateOptions): Promise<Subject> {
  const { arena, grants } = options;
  if (options.as === undefined) refuseProgram(shortPath(path));
  const source = readSource(path);
  const top = topLevelOf(source);
  const has = (keys: string[]): boolean => keys.some((key) => Object.hasOwn(top, key));
  const kind = options.as ??
    (has(ENTRANT_KEYS) ? "entrant" : has(EXPERIMENT_KEYS) ? "experiment" : "");
  if (kind === "experiment") return await experimentSubject(path, options);

  await using chosen = arena ? await openExperiment(undefined, { arena, grants }) : undefined;
  const kits = chosen ? [chosen.kit] : await builtInKits();
  const named = arena ?? top.arena as string | undefined;
  const entrants = (named ? [named] : kits.map(({ arena }) => arena.name)).map((arena) => (
    { kind: "entrant", read: () => entrantSubject(path, { arena, grants }) }
  ));
  const data = [...dataReaders(source, kits), ...observedReaders(source, kits)].map((
    { kind, read },
  ) => (
    { kind, read: async () => ({ description: await read() }) }
  ));
  if (!kind && data.length === 0) return await experimentSubject(path, options);
  const byKind = { experiment: [], ...Object.groupBy([...entrants, ...data], ({ kind }) => kind) };
  const readers = kind ? lookUp(byKind, kind, "kind of file")! : data;
  return await firstToAccept<Subject>(readers, isGrid(source) ? "map" : undefined);
}

/** The keys of a YAML or JSON file. Any other file has none. */
function topLevelOf(source: Source): JsonObject {
  if (!/\.(ya?ml|json)$/i.test(source.name)) return {};
  const { value } = readDocument(source);
  return isMapping(value) ? value : {};
}
